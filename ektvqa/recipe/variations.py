"""Variations on training rows, so that seeing a question again teaches more than its answer."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from random import Random

from modeling_ektvqa.entities import name_key
from modeling_ektvqa.selection import content_keys

from . import catalogues
from .layouts.geometry import Line, apart, photograph, stack
from .layouts.words import Row, case_of, in_case

_GENERAL = frozenset("author wrote title word written say city state country team player".split())


def with_boxes(row: Row, rng: Random) -> Row:
    """The row's words in order, set as lines of a sign, so that boxes alone mark no row."""
    words, lines = list(row["ocr_tokens"]), []
    while words:
        count = rng.choices([1, 2, 3, 4], [35, 35, 20, 10])[0]
        lines.append(Line(words[:count], rng.lognormvariate(0, 0.4)))
        del words[:count]
    if not lines:
        return row
    cut = rng.randrange(len(lines))
    signs = [stack(part, rng) for part in (lines[:cut], lines[cut:]) if part]
    panel = reduce(lambda upper, lower: apart(upper, lower, rng, stacked=True), signs)
    boxed = photograph(panel, None, rng)
    return {**row, **boxed} if boxed["ocr_tokens"] == row["ocr_tokens"] else row


def noisy(rows: Sequence[Row], rng: Random) -> Iterator[Row]:
    """Other readings that the same photos could have given: words missed, words misread."""
    for row in rows:
        answer = set(map(name_key, row["answers"][0].split()))
        missed = rng.choice([0.0, 0.2, 0.5])
        kept = [w for w in row["ocr_tokens"] if name_key(w) in answer or rng.random() >= missed]
        words = [
            catalogues.misread(word, rng)
            if len(word) > 4 and word.isalpha() and rng.random() < 0.06
            else word
            for word in kept
        ]
        yield {**row, "ocr_tokens": words}


def cased(rows: Sequence[Row], rng: Random) -> Iterator[Row]:
    """The weak reading has no capitals. With some, and less junk, it looks like any other."""
    for row in rows:
        answer = set(row["answers"][0].split())
        words, style = [], rng.choice([str.upper, str.upper, str.capitalize])
        for word in row["ocr_tokens"]:
            if rng.random() < 0.2:
                style = rng.choices([str.upper, str.capitalize, str.lower], [5, 3, 2])[0]
            if word in answer or len(word) > 2 or word.isdigit() or rng.random() < 0.4:
                words.append(style(word))
        yield {**row, "ocr_tokens": words}


def recast(rows: Sequence[Row], passes: int, rng: Random) -> Iterator[Row]:
    """Each row often with another answer printed in its answer's place, or a word less asked."""
    alike: dict[tuple[object, ...], list[list[str]]] = {}
    for row in filter(_is_printed, rows):
        for kind in _kinds(row):
            alike.setdefault(kind, []).append(row["answers"][0].split())
    for row in list(rows) * passes:
        words, answer = row["ocr_tokens"], row["answers"][0].split()
        if _is_printed(row) and rng.random() < 0.55:
            pool = next((alike[kind] for kind in _kinds(row) if len(alike[kind]) > 3), [answer])
            other = [_other_digits(word, rng) for word in rng.choice(pool)]
            swaps = dict(zip(map(name_key, answer), other, strict=True))
            words = [
                in_case(swaps[name_key(w)], case_of(w)) if name_key(w) in swaps else w
                for w in words
            ]
            answer = [swaps[name_key(word)] for word in answer]
        asked = row["question"].split()
        if len(asked) > 6 and rng.random() < 0.3:
            del asked[rng.randrange(3, len(asked))]
        yield {
            **row,
            "question": " ".join(asked),
            "ocr_tokens": words,
            "answers": [" ".join(answer)],
        }


def crowded(row: Row, scenes: Sequence[list[str]], rng: Random) -> Row:
    """The row among all the words of another photo, less those that could be a rival answer."""
    others = [word for word in rng.choice(scenes) + rng.choice(scenes) if word.isalpha()][:40]
    cut = rng.randint(0, len(others))
    return {**row, "ocr_tokens": [*others[:cut], *row["ocr_tokens"], *others[cut:]]}


def _is_printed(row: Row) -> bool:
    answer = set(map(name_key, row["answers"][0].split()))
    is_asked = not answer.isdisjoint(map(name_key, row["question"].split()))
    is_read = answer <= set(map(name_key, row["ocr_tokens"]))
    return is_read and not is_asked and answer.isdisjoint(("", "yes", "no"))


def _kinds(row: Row) -> list[tuple[object, ...]]:
    """What another row must share for its answer to fit: the narrower kind first."""
    shape = tuple(len(word) * any(map(str.isdigit, word)) for word in row["answers"][0].split())
    topic = [word for word in content_keys(row["question"]) if word not in ("name", "shown")]
    kind = (shape, row["question"].split()[0], *topic[:1])
    # A brand of wine is no stand-in for a brand of phone, but a title or a number fits anywhere.
    fits_anywhere = any(shape) or not _GENERAL.isdisjoint([*topic[:1], *topic[-1:]])
    return [(*kind, *topic[1:2], *topic[-1:]), (*kind, *topic[-1:]), *[kind] * fits_anywhere]


def _other_digits(word: str, rng: Random) -> str:
    """Years, ages and round sums stay as they are."""
    if re.fullmatch(r"\D*(\d\d?|(1[5-9]|20)\d\d|\d+0)\D*", word):
        return word
    return re.sub(r"[1-9](?=\D*$)", lambda _: str(rng.randint(1, 9)), word)
