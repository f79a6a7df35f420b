"""Turn noisy readings into the words that a good OCR gives, and add that OCR's own slips."""

import re
import string
from collections.abc import Container, Sequence
from random import Random
from typing import Any

from rapidfuzz import fuzz

from modeling_ektvqa.entities import name_key

Row = dict[str, Any]

_LOOK_ALIKES = dict(zip("oilesbgcnmuvrtahdfp", "01icehqemnvunfonotr", strict=True))
_SHORT_WORDS = frozenset(
    re.findall(r"\w+", "a i & of to in on at is it by no my we be or up us st de la el le co go ml")
)


def cleaned(row: Row, known_words: Container[str], rng: Random) -> list[str]:
    """A TextVQA row's words without duplicates and most junk."""
    both_read = set(row.get("weak_ocr_tokens", ())) if row.get("ocr_source") == "rosetta" else ()
    kept: dict[str, str] = {}
    for word in " ".join(row["ocr_tokens"]).split():
        plain = name_key(word)
        if plain.isdigit():
            chance = 0.9 if len(plain) > 1 else 0.35
        elif len(plain) < 3:
            chance = 0.9 if plain in _SHORT_WORDS and len(plain) == 2 else 0.1 * len(plain)
        elif plain in both_read or (plain in known_words and len(plain) > 3):
            chance = 1.0
        else:
            # Some unknown words stay, or being unknown would mark a name as the answer.
            chance = 0.6 if plain in known_words else 0.25
        if rng.random() < chance:
            kept.setdefault(plain, word)
    return list(kept.values())


def split_around(words: Sequence[str], answer: str, rng: Random) -> tuple[list[str], list[str]]:
    """The words before and after the answer, less every reading or fragment of the answer."""
    parts = [name_key(part) for part in [answer, *answer.split()] if name_key(part)]
    hits = [index for index, word in enumerate(words) if _reads_as(name_key(word), parts)]
    cut = hits[0] if hits else rng.randint(0, len(words))
    return list(words[:cut]), [words[i] for i in range(cut, len(words)) if i not in hits]


def _reads_as(word: str, parts: Sequence[str]) -> bool:
    return any(
        fuzz.ratio(word, part) >= 72
        or (min(len(word), len(part)) >= 4 and (word in part or part in word))
        for part in parts
    )


def random_case(rng: Random) -> str:
    return rng.choices(["upper", "title", "lower"], [55, 35, 10])[0]


def case_of(word: str) -> str:
    return "upper" if word.isupper() else "lower" if word.islower() else "title"


def in_case(word: str, case: str) -> str:
    if case == "upper":
        return word.upper()
    if case == "lower" or word.lower().startswith(("www", "http")):
        return word.lower()
    return string.capwords(word)


def with_slip(words: Sequence[str], rng: Random) -> list[str]:
    """The line with two words run together, stray punctuation or one misread letter."""
    words = list(words)
    index = rng.randrange(len(words))
    word = words[index]
    kind = rng.random()
    if kind < 0.45 and len(words) > 1:
        index = min(index, len(words) - 2)
        words[index : index + 2] = [words[index] + words[index + 1]]
    elif kind < 0.75 and len(word) > 4 and word.isalpha():
        at = rng.randrange(len(word))
        letter = _LOOK_ALIKES.get(word[at].lower(), "") if rng.random() < 0.7 else ""
        words[index] = word[:at] + (letter.upper() if word.isupper() else letter) + word[at + 1 :]
    elif rng.random() < 0.7:
        words[index] = word + rng.choice(".,:!®™-)")
    else:
        words[index] = rng.choice('·-"(←*') + word
    return words
