"""What a column means, apart from how a catalogue spells it."""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from .patterns import DATA, read_data

# The first of these that a concept's values match is its sort.
_SORTS = {
    "agent": re.compile("<person>|<company>"),
    "place": re.compile("<city>|<country>|<region>"),
    "time": re.compile(r"<year>|<date>|<soon>|<time>|^<19\d\d-20"),
    "number": re.compile(r"<\d|<price>|<measure>|<code>|<phone>"),
}


@dataclass(frozen=True, eq=False)
class Concept:
    key: str
    nouns: tuple[str, ...] = ()  # headers that also fit "what is its ...?"
    headers: tuple[str, ...] = ()  # headers that do not
    values: tuple[str, ...] = ()  # patterns; none for a yes/no cell
    several: bool = False  # the cell is a list
    questions: tuple[str, ...] = ()  # answered by the cell; <it> is the entity
    checks: tuple[str, ...] = ()  # answered by yes or no, about <value> or its <demonym>

    @property
    def is_flag(self) -> bool:
        return not self.values

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        return self.nouns + self.headers

    @cached_property
    def phrases(self) -> frozenset[str]:
        """All that may refer to this column. What two columns share is never asked."""
        return frozenset(self.spellings + self.questions + self.checks)

    @cached_property
    def header_words(self) -> frozenset[str]:
        return frozenset(word for word in " ".join(self.spellings).split() if len(word) > 3)

    @cached_property
    def sort(self) -> str:
        values = "|".join(self.values)
        return next((sort for sort, sign in _SORTS.items() if sign.search(values)), "word")


@dataclass(frozen=True)
class Domain:
    nouns: tuple[str, ...]
    concepts: tuple[Concept, ...]
    branded: bool = False  # "what brand is this?" asks for the name


def parse_concepts(entries: dict[str, Any]) -> dict[str, Concept]:
    return {
        key: Concept(
            key,
            several=entry.get("several", False),
            **{field: tuple(items) for field, items in entry.items() if field != "several"},
        )
        for key, entry in entries.items()
    }


@cache
def concepts_of(split: str) -> dict[str, Concept]:
    paths = sorted((DATA / split).glob("*.yaml"))
    return parse_concepts({key: entry for path in paths for key, entry in read_data(path).items()})


@cache
def domains_of(split: str) -> tuple[Domain, ...]:
    concepts = concepts_of(split)
    return tuple(
        Domain(
            tuple(entry["nouns"]),
            tuple(concepts[key] for key in entry["columns"]),
            entry.get("branded", False),
        )
        for entry in read_data("domains.yaml")[split].values()
    )


@cache
def reserved_phrases() -> frozenset[str]:
    """Headers and wordings that training must not see."""
    return frozenset(
        phrase
        for split in ("development", "held_out")
        for concept in concepts_of(split).values()
        for phrase in concept.phrases
    )
