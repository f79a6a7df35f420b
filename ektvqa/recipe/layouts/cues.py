"""What a question's wording says about where its answer stands."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from modeling_ektvqa.entities import name_key

_SIDES = {
    "left": r"\bleft(most)?\b(?! (on|in|of)\b)|\bleft (side|of the (image|photo|picture))",
    "right": r"(?<!copy )\bright(most)?\b(?! (of|above|below|under|next|after|before|now)\b)",
    "top": r"(?<!on )\btop(most)?\b|\bupper\b|\bhighest\b|\bon top\W*$|\bheading\b|\bheadline\b",
    "bottom": r"\bbottom\b|\blower\b(?! ?case)|\blowest\b",
}
_RELATIONS = {
    "above": "above|over|on top of",
    "below": "below|under|underneath|beneath",
    "before": "before|left of|precedes|preceding",
    "after": "after|right of|follows|following",
    "beside": "next to|beside",
}
_RANKS = {"first": 0, "1st": 0, "second": 1, "2nd": 1, "third": 2, "3rd": 2, "last": -1}
_PROMINENT = (
    r"brand|name|title|\bsays?\b|written|company|store|called|\bmakes?\b|\bmade\b|logo|advertis"
    r"|\bword\b|\btext\b|\bread\b|manufactur|airline|product|team"
)
_CREDIT = r"photographer|copy ?right|water ?mark|(took|owns|taken) th\w+ (photo|pic|image)|credit"
_FILLERS = frozenset(
    re.findall(
        r"\w+",
        "the a an of on in at to is are it its this that these those his her their what which "
        "and for with by from i s word words number numbers letter letters text name sign says "
        "say does who where how written",
    )
)


@dataclass(frozen=True, slots=True)
class Cues:
    sides: tuple[str, ...] = ()
    size: str | None = None  # "large" or "small"
    rank: int | None = None  # -1 is the last
    ranks_lines: bool = False
    relation: str | None = None
    anchor: tuple[str, ...] = ()  # the printed words that the relation refers to
    quoted: tuple[str, ...] = ()  # other printed words that the question names
    central: bool = False
    prominent: bool = False
    credit: bool = False


def read_cues(question: str, printed: Collection[str] = ()) -> Cues:
    """Find the cues. `printed` holds the keys of words known to be in the photo."""
    text = question.lower()
    relation, anchor = _relation(question, printed)
    rank = re.search(
        rf"\b({'|'.join(_RANKS)}) (?:\w+ )?(word|number|line|row|item|title|thing)", text
    )
    size = None
    if re.search(r"\b(large|big|bigge|bold|main|huge)(r|st)?\b", text):
        size = "large"
    elif re.search(r"\b(small(er|est)?|tiny|fine print)\b", text):
        size = "small"
    return Cues(
        sides=tuple(side for side, pattern in _SIDES.items() if re.search(pattern, text)),
        size=size,
        rank=_RANKS[rank[1]] if rank else None,
        ranks_lines=bool(rank and rank[2] not in ("word", "number")),
        relation=relation,
        anchor=anchor,
        quoted=tuple(
            word for word in _named(question) if name_key(word) not in map(name_key, anchor)
        ),
        central=bool(re.search(r"\b(middle|center|centre)\b", text)),
        prominent=bool(re.search(_PROMINENT, text)),
        credit=bool(re.search(_CREDIT, text))
        or bool(re.search(r"web ?site|url|corner", text) and re.search("bottom|corner", text)),
    )


def _named(question: str) -> list[str]:
    """Words that quotation marks, "the word", digits or a capital mark as printed."""
    quoted = re.search(r"(?:^|\s)[\"'“]([^\"“”]+?)[\"'”](?:\W|$)", question)
    if quoted:
        return quoted[1].split()[:5]
    words = [word.strip("?.,!\"'") for word in question.split()]
    capitals_count = sum(word[:1].islower() for word in words) > len(words) / 2
    return [
        word.removesuffix("'s")
        for previous, word in zip(words, words[1:], strict=False)
        if name_key(word)
        and name_key(word) not in _FILLERS
        and (
            (capitals_count and word[0].isupper())
            or word.lstrip("#$").isdigit()
            or (
                previous.lower() == "word"
                and re.search(rf"(?i)(?<!is )the word {name_key(word)}", question)
            )
        )
    ][:4]


def _relation(question: str, printed: Collection[str]) -> tuple[str | None, tuple[str, ...]]:
    named = set(map(name_key, _named(question)))
    for relation, pattern in _RELATIONS.items():
        match = re.search(
            rf"(?i)\b(?:{pattern}) (the )?(words? |numbers? |name |letters? )?(.+)", question
        )
        if not match:
            continue
        # Without an article, or after "the word", the next word is printed text, not a thing.
        is_text = bool(match[2]) or not match[1]
        anchor: list[str] = []
        for word in (word.strip("?.,!\"'“”") for word in match[3].split()[:4]):
            plain = name_key(word)
            is_content = plain and plain not in _FILLERS
            if plain in named or (is_content and (plain in printed or (is_text and not anchor))):
                anchor.append(word)
            else:
                break
        if anchor:
            return relation, tuple(anchor)
    return None, ()
