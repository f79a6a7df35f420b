"""WordNet's proper nouns, read from its database files (see the wndb manual page)."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from modeling_ektvqa.entities import Entity
from modeling_ektvqa.errors import InputError

SOURCE = "wordnet"
PEOPLE_SOURCE = "wordnet/person"
PLACES_SOURCE = "wordnet/location"
_GROUPS, _PLACES, _PEOPLE = "14", "15", "18"
_SOURCE_BY_LEXICOGRAPHER_FILE = {_PLACES: PLACES_SOURCE, _PEOPLE: PEOPLE_SOURCE}
_INSTANCE_POINTER = "@i"
_PRIOR = 0.8
_MAX_ALIASES = 2
_MAX_SENSES = 3
_MIN_NAME_LENGTH = 4
_MIN_BEARERS = 4


class _Synset(NamedTuple):
    offset: str
    lexicographer_file: str
    lemmas: list[str]
    is_instance: bool
    gloss: str


def read_proper_nouns(folder: Path) -> Iterator[Entity]:
    senses = {}
    for line in _read_records(folder / "index.noun"):
        lemma, _, count, *rest = line.split()
        senses[lemma] = rest[-int(count) :]
    for offset, lexicographer_file, lemmas, is_instance, gloss in _read_synsets(
        folder / "data.noun"
    ):
        is_proper = is_instance or lexicographer_file == _GROUPS
        if not is_proper or not lemmas[0][0].isupper():
            continue
        names = [
            lemma.replace("_", " ")
            for lemma in lemmas
            if _is_telling(lemma, offset, senses[lemma.lower()])
        ]
        if not names:
            continue
        if lexicographer_file == _PEOPLE:
            names.sort(key=lambda name: " " not in name)  # the full name leads
        yield Entity(
            name=names[0],
            description=re.sub("^United States ", "American ", re.sub("^an? ", "", gloss)),
            aliases=tuple(names[1 : 1 + _MAX_ALIASES]),
            prior=_PRIOR,
            source=_SOURCE_BY_LEXICOGRAPHER_FILE.get(lexicographer_file, SOURCE),
            id=offset,
        )


def read_everyday_words(folder: Path) -> set[str]:
    """Given names, and plain words met in WordNet's tagged texts: too common to name one thing."""
    tagged = {line.split("%")[0] for line in _read_records(folder / "cntlist.rev")}
    words: set[str] = set()
    given_names: Counter[str] = Counter()
    for part_of_speech in ("noun", "verb", "adj", "adv"):
        for synset in _read_synsets(folder / f"data.{part_of_speech}"):
            words.update(synset.lemmas)
            if synset.is_instance and synset.lexicographer_file == _PEOPLE:
                given_names.update(
                    {lemma.split("_")[0].lower() for lemma in synset.lemmas if "_" in lemma}
                )
    plain_words = {word + ending for word in words & tagged for ending in ("", "s")}
    return plain_words | {name for name, bearers in given_names.items() if bearers >= _MIN_BEARERS}


def _is_telling(lemma: str, offset: str, senses: list[str]) -> bool:
    """Whether the name alone points at this sense: "Einstein" does, "John" and "INC" do not."""
    if not lemma[0].isupper() or len(lemma) < _MIN_NAME_LENGTH:
        return False
    return "_" in lemma or (senses[0] == offset and len(senses) <= _MAX_SENSES)


def _read_synsets(path: Path) -> Iterator[_Synset]:
    for line in _read_records(path):
        head, gloss = line.split(" | ", maxsplit=1)
        offset, lexicographer_file, _, count, *rest = head.split()
        # An adjective may end in a marker of its position, such as "(p)".
        lemmas = [lemma.split("(")[0] for lemma in rest[: 2 * int(count, 16) : 2]]
        yield _Synset(offset, lexicographer_file, lemmas, _INSTANCE_POINTER in rest, gloss.strip())


def _read_records(path: Path) -> list[str]:
    try:
        lines = path.read_text(encoding="utf-8").splitlines()
    except OSError as error:
        raise InputError(f"{path}: cannot read this WordNet file ({error.strerror})") from error
    return [line for line in lines if not line.startswith(" ")]  # the licence is indented
