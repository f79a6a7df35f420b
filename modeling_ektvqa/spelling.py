"""Other ways to spell a word that was read: its parts, its words set apart, its corrections."""

import re
import unicodedata
from collections.abc import Container, Iterable
from functools import cached_property, lru_cache

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Levenshtein

from .entities import fold
from .limits import REMEMBERED_TEXTS

FUNCTION_WORDS = frozenset(
    "a an and are as at be by can did do does for from had has have he her his how i in "
    "is it its me my no not of on or our s she so that the their them there these they "
    "this those to was we were what when where which who whose why will with you your".split()
)

_ATOM = re.compile(r"\d+(?:[.,]\d+)*|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\d_]+")
_AMOUNT = re.compile(r"[$€£¥#]\d+(?:[.,]\d+)*|\d+(?:[.,]\d+)*%|\d+:\d\d")
_STRAY_MARKS = set(',;:"“”«»|•·*_~=<> ')
_MOST_PARTS = 8
_LEAST_LIKENESS = 66
_LONGEST_ANALYSED = 40


def tidy(word: str) -> str:
    """The word without pictograms and stray marks at its ends."""
    start, end = 0, len(word)
    while start < end and _is_stray(word[start]):
        start += 1
    while start < end and _is_stray(word[end - 1]):
        end -= 1
    return word[start:end] or word


def _is_stray(character: str) -> bool:
    if character.isascii() or character in "°№":
        return character in _STRAY_MARKS
    return character in _STRAY_MARKS or unicodedata.category(character) in ("So", "Sm")


def parts(word: str) -> list[str]:
    """What can be taken from a word: `FOR$128NETT` gives `$128`, `FOR`, `128` and more."""
    is_plain = word.isalpha() and word.isascii() and (word.isupper() or word[1:].islower())
    if is_plain or len(word) > 2 * _LONGEST_ANALYSED:
        return []
    atoms = list(_ATOM.finditer(word))
    found = [*_AMOUNT.findall(word), *(atom[0] for atom in atoms)]
    if len(atoms) > 2:
        found += [word[: atoms[-2].end()], word[atoms[1].start() :]]
    useful = (p for p in found if p != word and (len(p) > 1 or p.isdigit()))
    return list(dict.fromkeys(useful))[:_MOST_PARTS]


class Dictionary:
    """Common words, commonest first. The few `likely` ones are found from further away.

    Words that are `also_right` are neither corrected nor offered as corrections.
    """

    def __init__(
        self, words: Iterable[str], likely: Iterable[str] = (), also_right: Container[str] = ()
    ):
        self._also_right = also_right
        # By first and by last letter: few misreadings spoil both, and far fewer words are compared.
        self._starting: dict[str, list[str]] = {}
        self._ending: dict[str, list[str]] = {}
        for word in likely:
            if len(word) > 3 and word.isalpha():
                self._starting.setdefault(word[0], []).append(word)
                self._ending.setdefault(word[-1], []).append(word)
        ordinary = dict.fromkeys(word for word in words if word.isalpha() and word.isascii())
        self._rank = {word: rank for rank, word in enumerate(ordinary)}

    def __contains__(self, word: object) -> bool:
        return word in self._rank

    def corrections(self, word: str) -> tuple[str, str]:
        """The nearest word that an unknown word is a misreading of, and a second guess, or ""."""
        key = fold(word)
        if not 3 <= len(key) <= _LONGEST_ANALYSED or key in self._rank or key in self._also_right:
            return "", ""
        if 2 * sum(map(str.isalpha, key)) <= len(key) + 1:
            return "", ""
        near = {match for form in _shortened(key) for match in self._by_shortened.get(form, ())}
        ranked = sorted(
            (Levenshtein.distance(key, match), self._rank[match], match) for match in near
        )
        close = [match for distance, _, match in ranked[:2] if distance == 1 or len(key) >= 6]
        first, second, *_ = *close, "", ""
        if not second and len(key) > 3:
            likely = self._starting.get(key[0], []) + self._ending.get(key[-1], [])
            far = process.extractOne(key, likely, scorer=fuzz.ratio, score_cutoff=_LEAST_LIKENESS)
            second = far[0] if far and far[0] != first else ""
        return first, second

    def split(self, word: str) -> list[str]:
        """Two or three words that an unknown word is run together from, as they were read."""
        key = word.lower()
        if not (5 <= len(key) <= _LONGEST_ANALYSED and word.isascii()) or key in self._rank:
            return []
        cuts = [cut for cut in range(2, len(key) - 1) if self._stands_alone(key[:cut])]
        options: list[tuple[int, ...]]
        options = [(0, cut, len(key)) for cut in cuts if self._stands_alone(key[cut:])] or [
            (0, first, second, len(key))
            for first in cuts
            for second in range(first + 2, len(key) - 1)
            if self._stands_alone(key[first:second]) and self._stands_alone(key[second:])
        ]
        splits = [[word[a:b] for a, b in zip(cut, cut[1:], strict=False)] for cut in options]
        return min(splits, key=lambda s: max(self._rank[p.lower()] for p in s), default=[])

    def _stands_alone(self, piece: str) -> bool:
        return piece in self._rank and (len(piece) > 2 or piece in FUNCTION_WORDS)

    @cached_property
    def _by_shortened(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for word in self._rank:
            if len(word) >= 4:
                for form in _shortened(word):
                    index.setdefault(form, []).append(word)
        return index


def _shortened(word: str) -> list[str]:
    return [word, *[word[:cut] + word[cut + 1 :] for cut in range(len(word))]]


_SEPARATORS = re.compile(r"""[\s;/\[\]"“”{}()=+\\_\-><@`!?]+""")
_IGNORED_MARKS = re.compile(r",|\.(?!\d)")


@lru_cache(REMEMBERED_TEXTS)
def plain_words(text: str) -> tuple[str, ...]:
    """The words of an answer, without the case and marks that do not make it another answer."""
    unmarked = _IGNORED_MARKS.sub("", text.lower().replace("’", "'"))
    return tuple(_SEPARATORS.sub(" ", unmarked).split()) or tuple(text.split())


@lru_cache(REMEMBERED_TEXTS)
def m4c_words(text: str) -> tuple[str, ...]:
    """The words of an answer after M4C's light clean-up."""
    return tuple(text.lower().replace(",", "").replace("?", "").replace("'s", " 's").split())
