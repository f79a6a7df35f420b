"""WordNet's proper nouns, and its everyday words."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from modeling_ektvqa.entities import Entity

from ..wordnet_files import read_fields, read_senses, read_synsets

SOURCE = "wordnet"
PEOPLE_SOURCE = "wordnet/person"
PLACES_SOURCE = "wordnet/location"
_GROUPS, _PLACES, _PEOPLE = 14, 15, 18
_SOURCE_BY_LEXICOGRAPHER_FILE = {_PLACES: PLACES_SOURCE, _PEOPLE: PEOPLE_SOURCE}
_PRIOR = 0.8
_MAX_ALIASES = 2
_MAX_SENSES = 3
_MIN_NAME_LENGTH = 4
_MIN_BEARERS = 4


def read_proper_nouns(folder: Path) -> Iterator[Entity]:
    senses = read_senses(folder / "index.noun")
    for offset, synset in read_synsets(folder / "data.noun").items():
        lexicographer_file, lemmas, _, _, gloss = synset
        is_proper = synset.is_instance or lexicographer_file == _GROUPS
        if not is_proper or not lemmas[0][0].isupper():
            continue
        names = [lemma for lemma in lemmas if _is_telling(lemma, offset, senses[lemma.lower()])]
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
    tagged = {sense.split("%")[0] for sense, *_ in read_fields(folder / "cntlist.rev")}
    words: set[str] = set()
    given_names: Counter[str] = Counter()
    for part_of_speech in ("noun", "verb", "adj", "adv"):
        for synset in read_synsets(folder / f"data.{part_of_speech}").values():
            words.update(word.replace(" ", "_") for word in synset.words)
            if synset.is_instance and synset.lexicographer_file == _PEOPLE:
                given_names.update(
                    {word.split()[0].lower() for word in synset.words if " " in word}
                )
    plain_words = {word + ending for word in words & tagged for ending in ("", "s")}
    return plain_words | {name for name, bearers in given_names.items() if bearers >= _MIN_BEARERS}


def _is_telling(lemma: str, offset: str, senses: list[str]) -> bool:
    """Whether the name alone points at this sense: "Einstein" does, "John" and "INC" do not."""
    if not lemma[0].isupper() or len(lemma) < _MIN_NAME_LENGTH:
        return False
    return " " in lemma or (senses[0] == offset and len(senses) <= _MAX_SENSES)
