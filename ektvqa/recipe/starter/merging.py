"""Joins the sources, so that one thing takes one of a name's candidate slots."""

import re
from collections import defaultdict
from collections.abc import Iterable, Set

from modeling_ektvqa.entities import Entity, name_key, name_keys

from . import chains, places, wordnet, written_names
from .tidying import tidy

_PLACE_SOURCES = {places.SOURCE, wordnet.PLACES_SOURCE}
_TELLING_WORD = re.compile(r"\b[a-z]{4,}\b")  # lower case, so not a nationality
_VAGUE_WORDS = {"from", "with", "that", "whose"}
_WRITER_WORDS = {"writer", "novelist", "poet", "dramatist"}


def merge(entities: Iterable[Entity], everyday_words: Set[str]) -> list[Entity]:
    """Tidies the entities. Where two are the same thing, the earlier one stays."""
    kept: list[Entity] = []
    by_key: dict[str, list[Entity]] = defaultdict(list)
    for entity in filter(None, (tidy(entity, everyday_words) for entity in entities)):
        keys = name_keys(entity)
        if not any(_is_same(entity, earlier) for key in keys for earlier in by_key[key]):
            kept.append(entity)
            for key in keys:
                by_key[key].append(entity)
    return kept


def _is_same(entity: Entity, earlier: Entity) -> bool:
    sources = {entity.source, earlier.source}
    if len(sources) == 1:
        return (
            name_key(entity.name) == name_key(earlier.name)
            and entity.description == earlier.description
        )
    if sources == {written_names.SOURCE, chains.SOURCE} or sources == _PLACE_SOURCES:
        return True
    if places.SOURCE in sources:
        # Cities lend their names to brands and teams, but the index lists some as operators.
        return entity.source == chains.SOURCE and "city" in _telling_words(entity)
    full_names = {name_key(name) for name in (entity.name, *entity.aliases) if " " in name}
    if full_names.intersection(name_keys(earlier)):
        return True
    # A shared surname alone does not make two people one.
    if entity.source == wordnet.PEOPLE_SOURCE and " " in entity.name:
        return False
    return bool(_telling_words(entity) & _telling_words(earlier))


def _telling_words(entity: Entity) -> set[str]:
    words = set(_TELLING_WORD.findall(entity.description)) - _VAGUE_WORDS
    return {"author" if word in _WRITER_WORDS else word for word in words}
