"""Lay an answer out among other words, following the noisy regularities of real photos."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random

from .cues import Cues
from .geometry import Line, Panel, apart, photograph, stack
from .words import Row, case_of, in_case, random_case, with_slip

CUE_HOLDS = 0.85
SLIP_CHANCE = 0.1
_MARK_CHANCE = 0.1
_MARKS = (
    "©{name}",
    "© {year} {name}",
    "{name} Photography",
    "www.{site}.com",
    "{site}.com",
    "Photo by {name}",
    "©{year}",
    "{year}/{month:02}/{day:02}",
    "{name} {year}",
)


@dataclass(slots=True)
class Script:
    """The words of a scene. Those in `before` and `after` are in reading order."""

    answer: list[str]
    before: list[str]
    after: list[str]
    phrases: list[list[str]] = field(default_factory=list)  # further lines, set anywhere
    signature: str = "Studio"  # whom a watermark names
    keep_case: bool = False


def compose(script: Script, cues: Cues, rng: Random) -> Row:
    """The `ocr_tokens` and `ocr_boxes` of one photo of the script."""
    if rng.random() > CUE_HOLDS:
        unplaced = [list(cues.anchor)] if cues.anchor else []
        script = replace(script, phrases=script.phrases + unplaced)
        cues = Cues(prominent=cues.prominent)
    before, after = list(script.before), list(script.after)
    as_mark = cues.credit and bool(script.answer)
    own, answer_lines = _answer_block([] if as_mark else script.answer, before, after, cues, rng)
    above, below = _into_lines(before, rng), _into_lines(after, rng)
    for phrase in script.phrases:
        others = rng.choice([above, below])
        others.insert(rng.randint(0, len(others)), Line(list(phrase)))
    if cues.rank is not None and rng.random() < 0.75:
        above, below = (above + below, []) if cues.rank < 0 else ([], above + below)
    if cues.rank and cues.rank > 0 and cues.ranks_lines:
        own, below = below[: cues.rank] + own, below[cues.rank :]
    # Neighbours in reading order are often on the answer's own sign.
    shares = bool(own) and {"left", "right"}.isdisjoint(cues.sides)
    while shares and above and cues.rank in (None, -1) and "top" not in cues.sides and _often(rng):
        own.insert(0, above.pop())
    while shares and below and cues.rank != -1 and "bottom" not in cues.sides and _often(rng):
        own.append(below.pop(0))

    blocks = [*_into_blocks(above, rng), own, *_into_blocks(below, rng)]
    lines = [line for block in blocks for line in block]
    mark = _watermark(script, as_mark, rng)
    _style(blocks, rng)
    _size_answer(answer_lines, lines, cues, rng)
    _spell([*lines, *([mark] if mark else [])], answer_lines, script.keep_case, rng)
    drawn = cues.sides or cues.central or cues.prominent
    return photograph(
        _arrange([block for block in blocks if block], own, cues, rng),
        mark,
        rng,
        focus=answer_lines[0] if answer_lines and drawn else None,
        sides=cues.sides,
        mark_sides=cues.sides if as_mark else (),
    )


def _often(rng: Random) -> bool:
    return rng.random() < 0.5


def _answer_block(
    answer: Sequence[str], before: list[str], after: list[str], cues: Cues, rng: Random
) -> tuple[list[Line], list[Line]]:
    """The lines tied to the answer, and those of them that hold it. Uses up neighbouring words."""
    if not answer:
        return [], []
    form = rng.random()
    parts = [list(answer)]
    if len(answer) > 1 and (form < 0.25 or (len(answer) > 4 and form < 0.7)):
        count = min(len(answer) - 1, rng.choice([1, 1, 2]) + len(answer) // 7)
        cuts = sorted(rng.sample(range(1, len(answer)), count))
        parts = [list(answer[a:b]) for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
    lines = [Line(part) for part in parts]
    first, last = lines[0].words, lines[-1].words
    relation = rng.choice(["before", "after"]) if cues.relation == "beside" else cues.relation
    if relation == "after":
        first[:0] = cues.anchor
    elif relation == "before":
        last.extend(cues.anchor)
    elif cues.rank is not None and not cues.ranks_lines:
        for _ in range(cues.rank if cues.rank >= 0 else rng.randint(0, 2)):
            if before or after:
                first.insert(0, before.pop() if before else after.pop())
        for _ in range(rng.randint(0, 2) if cues.rank >= 0 else 0):
            if before or after:
                last.append(after.pop(0) if after else before.pop(0))
    elif form > (0.9 if len(answer) > 1 else 0.8 if cues.prominent else 0.62):
        for _ in range(rng.choice([1, 1, 2, 3])):
            if before and "left" not in cues.sides and _often(rng):
                first.insert(0, before.pop())
            elif after and "right" not in cues.sides:
                last.append(after.pop(0))
    anchor = Line(list(cues.anchor))
    block = {"above": [*lines, anchor], "below": [anchor, *lines]}.get(relation or "", list(lines))
    return block, lines


def _into_lines(words: Sequence[str], rng: Random) -> list[Line]:
    lines: list[Line] = []
    room = 0
    for word in words:
        if not room or (case_of(word) != case_of(lines[-1].words[-1]) and _often(rng)):
            lines.append(Line([]))
            room = rng.choices([1, 2, 3, 4], [42, 32, 16, 10])[0]
        lines[-1].words.append(word)
        room -= 1
    return lines


def _into_blocks(lines: Sequence[Line], rng: Random) -> list[list[Line]]:
    blocks: list[list[Line]] = []
    for line in lines:
        if not blocks or _often(rng):
            blocks.append([])
        blocks[-1].append(line)
    return blocks


def _watermark(script: Script, is_answer: bool, rng: Random) -> Line | None:
    if is_answer:
        leads = [[], ["©"], ["©", str(rng.randint(2003, 2018))], ["Photo", "by"], ["Copyright"]]
        words = rng.choices(leads, [8, 4, 2, 1, 1])[0] + script.answer
        if words[0] == "©" and len(words) > 1 and _often(rng):
            words[:2] = [words[0] + words[1]]
        return Line(words + (["Photography"] if rng.random() < 0.15 else []))
    if rng.random() > _MARK_CHANCE:
        return None
    text = rng.choice(_MARKS).format(
        name=script.signature,
        site=script.signature.replace(" ", ""),
        year=rng.randint(2003, 2018),
        month=rng.randint(1, 12),
        day=rng.randint(1, 28),
    )
    return Line(text.split())


def _style(blocks: Sequence[Sequence[Line]], rng: Random) -> None:
    for block in blocks:
        height, stretch = rng.lognormvariate(0, 0.4), rng.uniform(0.38, 0.75)
        for line in block:
            if rng.random() < 0.65:
                height *= rng.lognormvariate(0, 0.35)
            line.height = height * rng.uniform(0.94, 1.06) / len(line.words) ** 0.2
            line.stretch = stretch * rng.uniform(0.88, 1.12)


def _size_answer(answer: Sequence[Line], lines: Sequence[Line], cues: Cues, rng: Random) -> None:
    if not answer:
        return
    others = [line.height for line in lines if not any(line is own for own in answer)] or [1.0]
    height = answer[0].height
    if cues.size == "small":
        height = min(others) * rng.uniform(0.55, 0.9)
    elif cues.size == "large":
        height = max(others) * rng.uniform(1.15, 2.2)
    elif rng.random() < (0.5 if cues.prominent else 0.12):  # chance alone supplies the rest
        height = max(others) * rng.uniform(1.03, 1.9)
    for line in answer:
        line.height = height * rng.uniform(0.9, 1.1)


def _spell(lines: Sequence[Line], answer: Sequence[Line], keep_case: bool, rng: Random) -> None:
    """Case and slips fall on all lines alike, so that neither marks the answer."""
    case = random_case(rng)
    for line in lines:
        if not any(line is own for own in answer[1:]) and rng.random() < 0.4:
            case = random_case(rng)
        if not keep_case:
            line.words = [in_case(word, case) for word in line.words]
        if rng.random() < SLIP_CHANCE:
            line.words = with_slip(line.words, rng)


def _arrange(blocks: list[list[Line]], own: list[Line], cues: Cues, rng: Random) -> Panel | None:
    if not blocks:
        return None
    if own and cues.central:
        blocks = [block for block in blocks if block is not own]
        blocks.insert((len(blocks) + rng.randint(0, 1)) // 2, own)
    set_aside = bool(own and cues.sides and len(blocks) > 1)
    panels = [stack(block, rng) for block in blocks if not (set_aside and block is own)]
    while len(panels) > 1:
        at = rng.randrange(len(panels) - 1)
        panels[at : at + 2] = [apart(panels[at], panels[at + 1], rng, stacked=rng.random() < 0.78)]
    if not set_aside:
        return panels[0]
    side = cues.sides[-1]
    pair = [stack(own, rng), panels[0]]
    first, second = pair if side in ("left", "top") else reversed(pair)
    if len(cues.sides) > 1:  # a corner
        outer, inner = (pair[1], pair[0]) if "left" in cues.sides else pair
        shift = inner.width * rng.uniform(0.6, 1.3)
        outer.move(shift, 0)
        outer.width += shift
        inner.width = outer.width
    return apart(first, second, rng, stacked=side in ("top", "bottom"))
