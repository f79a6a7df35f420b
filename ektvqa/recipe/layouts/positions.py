"""Questions that only geometry decides, asked where the answer is beyond doubt."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from modeling_ektvqa.entities import name_key

from .geometry import Word, as_row, in_reading_order
from .wordings import wording
from .words import Row, case_of, in_case

# What is asked for ("word", "text" or "number"), its place, the anchor word if any, the answer.
Finding = tuple[str, str, str, str]


@dataclass(frozen=True, slots=True)
class _Item:
    text: str
    left: float
    top: float
    right: float
    bottom: float
    height: float

    @classmethod
    def of(cls, words: Sequence[Word]) -> "_Item":
        lefts, tops, rights, bottoms = zip(*(box for _, box in words), strict=True)
        height = min(box[3] - box[1] for _, box in words)
        text = " ".join(text for text, _ in words)
        return cls(text, min(lefts), min(tops), max(rights), max(bottoms), height)

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def letter(self) -> float:
        return (self.right - self.left) / len(self.text)

    def off(self, x: float, y: float) -> float:
        return abs(self.x - x) + abs(self.y - y)


def _nearer(x: float, y: float, reach: float) -> Callable[[_Item, _Item], bool]:
    return lambda a, b: a.off(x, y) < min(reach, b.off(x, y) - 0.12)


# Whether the first item clearly beats the second.
_BEATS: dict[str, Callable[[_Item, _Item], bool]] = {
    "left": lambda a, b: a.x < min(0.55, b.x - 0.06) and a.left < b.left - 0.04,
    "right": lambda a, b: a.x > max(0.45, b.x + 0.06) and a.right > b.right + 0.04,
    "top": lambda a, b: a.y < min(0.6, b.top) and a.bottom < b.y,
    "bottom": lambda a, b: a.y > max(0.4, b.bottom) and a.top > b.y,
    "largest": lambda a, b: a.height > 1.3 * b.height and a.letter > 1.1 * b.letter,
    "smallest": lambda a, b: b.height > 1.3 * a.height and b.letter > 1.1 * a.letter,
    "middle": _nearer(0.5, 0.5, 0.2),
    "top left": _nearer(0, 0, 0.5),
    "top right": _nearer(1, 0, 0.5),
    "bottom left": _nearer(0, 1, 0.5),
    "bottom right": _nearer(1, 1, 0.5),
}


def position_questions(
    layouts: Sequence[Row], scenes: Sequence[Row], count: int, rng: Random
) -> list[Row]:
    """Up to `count` questions: half on real `layouts`, reframed and reworded, half on `scenes`."""
    layouts, scenes = (
        [row for row in rows if len(row["ocr_tokens"]) > 1] for rows in (layouts, scenes)
    )
    by_length = defaultdict(list)
    for row in scenes or layouts:
        for word in " ".join(row["ocr_tokens"]).split():
            by_length[len(word)].append(word)
    results: list[Row] = []
    for _ in range(count * 20 if layouts or scenes else 0):
        if len(results) == count:
            break
        is_real = not scenes or (bool(layouts) and len(results) % 2 == 0)
        source = rng.choice(layouts if is_real else scenes)
        lines = lines_of(source)
        lines = _reworded(_reframed(lines, rng), by_length, rng) if is_real else lines
        lines = in_reading_order(_with_numbers(lines, rng) if rng.random() < 0.2 else lines)
        by_place = defaultdict(list)
        for finding in _findings(lines):
            if name_key(finding[3]):
                by_place[finding[1]].append(finding)
        if not by_place:
            continue
        places = list(by_place)
        place = rng.choices(places, [3 if place in _BEATS else 1 for place in places])[0]
        unit, _, anchor, answer = rng.choice(by_place[place])
        answer = answer.strip(".,:·*←®™") or answer
        row = {"question": wording(unit, place, anchor, rng), "answers": [answer], **as_row(lines)}
        results.append(row | {name: source[name] for name in ["image_id"] if name in source})
    return results


def lines_of(row: Row) -> list[list[Word]]:
    """A row's words, split at spaces and grouped into lines by their boxes."""
    words: list[Word] = []
    for text, (left, top, right, bottom) in zip(row["ocr_tokens"], row["ocr_boxes"], strict=True):
        letter = (right - left) / max(len(text), 1)
        for part in re.finditer(r"\S+", text):
            box = [left + letter * part.start(), top, left + letter * part.end(), bottom]
            words.append((part[0], box))
    lines: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word[1][0]):
        line = next((line for line in lines if _continues(line[-1], word)), None)
        if line:
            line.append(word)
        else:
            lines.append([word])
    return lines


def _continues(previous: Word, word: Word) -> bool:
    (left, top, right, bottom), (start, high, end, low) = previous[1], word[1]
    letter = max((right - left) / len(previous[0]), (end - start) / len(word[0]))
    overlap = min(bottom, low) - max(top, high)
    return overlap > 0.5 * max(bottom - top, low - high) and -1.5 < (start - right) / letter < 2


def _reframed(lines: list[list[Word]], rng: Random) -> list[list[Word]]:
    """Zoom toward the text, sometimes leaving lines out."""
    if len(lines) > 3 and rng.random() < 0.5:
        lines = rng.sample(lines, rng.randint(2, len(lines)))
    text = _Item.of([word for line in lines for word in line])
    width, height = text.right - text.left, text.bottom - text.top
    window = rng.uniform(min(max(width, height) * 1.05, 1), 1) ** rng.choice([1, 2])
    across = max(window * rng.choice([1, 0.75, 0.56]), width * 1.03)
    down = max(window, height * 1.03)
    left = text.left - rng.random() * (across - width)
    top = text.top - rng.random() * (down - height)
    origin, size = (left, top) * 2, (across, down) * 2
    return [
        [(word, [(box[i] - origin[i]) / size[i] for i in range(4)]) for word, box in line]
        for line in lines
    ]


def _reworded(
    lines: list[list[Word]], by_length: dict[int, list[str]], rng: Random
) -> list[list[Word]]:
    def swapped(word: str) -> str:
        return in_case(rng.choice(by_length.get(len(word)) or [word]), case_of(word))

    return [
        [(swapped(word), box) for word, box in line] if rng.random() < 0.75 else line
        for line in lines
    ]


def _with_numbers(lines: list[list[Word]], rng: Random) -> list[list[Word]]:
    def number(word: str) -> str:
        return str(rng.randrange(10 ** (len(word) - 1), 10 ** len(word)))

    return [
        [
            (number(word) if len(word) < 6 and rng.random() < 0.6 else word, box)
            for word, box in line
        ]
        for line in lines
    ]


def _findings(lines: Sequence[list[Word]]) -> Iterator[Finding]:
    words = [_Item.of([word]) for line in lines for word in line]
    texts = [_Item.of(line) for line in lines]
    numbers = [word for word in words if word.text.isdigit()]
    for unit, items in (("word", words), ("text", texts), ("number", numbers)):
        for place, beats in _BEATS.items():
            # "The largest number" would be about its value.
            if len(items) < 2 or (unit == "number" and place in ("largest", "smallest")):
                continue
            for item in items:
                if all(other is item or beats(item, other) for other in items):
                    yield unit, place, "", item.text
    yield from _ranked(lines, texts)
    yield from _related(lines, texts, [name_key(word.text) for word in words])


def _ranked(lines: Sequence[list[Word]], texts: Sequence[_Item]) -> Iterator[Finding]:
    if any(a.y > b.top or a.bottom > b.y for a, b in zip(texts, texts[1:], strict=False)):
        return  # lines side by side have no agreed order
    words = [word for line in lines for word, _ in line]
    for unit, items in (("word", words), ("text", [text.text for text in texts])):
        if len(items) > 1:
            for place, item in zip(("first", "second", "third"), items, strict=False):
                yield unit, place, "", item
            yield unit, "last", "", items[-1]
    for name, line in (("top", lines[0]), ("bottom", lines[-1])):
        if len(lines) > 1 and len(line) > 1:
            yield "word", "first of", name, line[0][0]
            yield "word", "last of", name, line[-1][0]


def _related(
    lines: Sequence[list[Word]], texts: Sequence[_Item], keys: Sequence[str]
) -> Iterator[Finding]:
    def can_anchor(text: str) -> bool:
        return len(name_key(text)) > 1 and all(
            keys.count(name_key(word)) == 1 for word in text.split()
        )

    for line, text in zip(lines, texts, strict=True):
        for (first, _), (second, _) in zip(line, line[1:], strict=False):
            if can_anchor(first):
                yield _unit(second), "after", first, second
            if can_anchor(second):
                yield _unit(first), "before", second, first
        if len(line) > 3 or not can_anchor(text.text):
            continue
        for place, sign in (("below", 1), ("above", -1)):
            near = [
                other
                for other in texts
                if 0.35 < sign * (other.y - text.y) / (text.height + other.height) < 1.1
                and other.left < text.right
                and text.left < other.right
            ]
            if len(near) == 1:
                yield _unit(near[0].text), place, text.text, near[0].text


def _unit(text: str) -> str:
    return "number" if text.isdigit() else "text" if " " in text else "word"
