"""Which words of one text another lacks, whatever their endings."""

import re
from collections.abc import Iterable
from decimal import Decimal

from .selection import word_keys
from .spelling import FUNCTION_WORDS

NEGATIONS = frozenset(("no", "not"))
_FILLERS = FUNCTION_WORDS - NEGATIONS | {"one"}
_FIGURE = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
_SHORTEST_STEM = _LONGEST_ENDING = 3


def words_in(text: str) -> list[str]:
    return word_keys(re.sub("n['’]t", " not", text, flags=re.IGNORECASE))


def content_in(text: str) -> list[str]:
    return [word for word in words_in(text) if word not in _FILLERS]


def figures_in(text: str) -> set[Decimal]:
    return {Decimal(figure.replace(",", "")) for figure in _FIGURE.findall(text)}


def unmatched(words: Iterable[str], others: Iterable[str]) -> list[str]:
    stems = {stem for other in others for stem in _stems(other)}
    return [word for word in words if stems.isdisjoint(_stems(word))]


def _stems(word: str) -> list[str]:
    shortest = max(len(word) - _LONGEST_ENDING, _SHORTEST_STEM)
    return [word, *(word[:end] for end in range(shortest, len(word)) if word.isalpha())]
