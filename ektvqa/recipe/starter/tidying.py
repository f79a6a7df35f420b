"""Keeps the names worth a match, and cuts descriptions to a line."""

import re
from collections.abc import Set
from dataclasses import replace

from modeling_ektvqa.entities import Entity, name_key, name_keys

from . import places, written_names

MAX_DESCRIPTION_WORDS = 12
_WELL_KNOWN_PRIOR = 1.0
_MAX_NAME_WORDS = 5
_MIN_MINED_KEY_LENGTH = 3
_FUNCTION_WORDS = frozenset(
    """
    a about after all also an and any are as at be been before but by can com could did do down
    each else for from had has have he her here him his how i if in into is it its just let may me
    more most much must my near new next no none nor not now of off on once one only or other our
    out over own per she should since so some such than that the their them then there these they
    this those three to too two under until up upon us very via was we well were what when where
    which while who why will with would www yes yet you your
    al con das de del dem den der des die du el en et il la las le les los para por que sur
    un una und une van von
    """.split()  # noqa: SIM905 (as a list it would take a line a word)
)
_ASIDE = re.compile(r"\s*\([^)]*\)")
_CLAUSE_START = re.compile(
    r", | (?=(?:because|who|whose|that|which|and|with|in|on|for|from|by|to|of)\b)"
)


def tidy(entity: Entity, everyday_words: Set[str]) -> Entity | None:
    """The entity under its usable names, or None if it has none."""
    is_written = entity.source == written_names.SOURCE
    spellings = [_ASIDE.sub("", name) for name in (entity.name, *entity.aliases)]
    # "Free" and "Home" are chains too, but in a photo they are nearly always the plain word.
    is_curated = is_written or (
        entity.source == places.SOURCE and entity.prior >= _WELL_KNOWN_PRIOR
    )
    names: dict[str, str] = {}
    for name in spellings:
        keys = name_keys(Entity(name))
        is_plain_word = not is_curated and any(key in everyday_words for key in keys)
        if keys and not is_plain_word and _is_usable(name, keys, is_curated):
            names.setdefault(name_key(name), name)
    if not names:
        return None
    name, *aliases = names.values()
    description = entity.description if is_written else shorten(entity.description)
    return replace(entity, name=name, aliases=tuple(aliases), description=description)


def shorten(description: str) -> str:
    """The first clause, cut before a phrase rather than within one."""
    words = _ASIDE.sub("", description).split(";")[0].split()
    if len(words) <= MAX_DESCRIPTION_WORDS:
        return " ".join(words)
    text = " ".join(words[: MAX_DESCRIPTION_WORDS + 1])
    cuts = [match.start() for match in _CLAUSE_START.finditer(text) if match.start()]
    kept = text[: cuts[-1]].split() if cuts else words[:MAX_DESCRIPTION_WORDS]
    while len(kept) > 1 and kept[-1] in _FUNCTION_WORDS:
        kept.pop()
    return " ".join(kept).rstrip(",:")


def _is_usable(name: str, keys: list[str], is_curated: bool) -> bool:
    shortest = 2 if is_curated else _MIN_MINED_KEY_LENGTH
    if not is_curated and len(name.split()) > _MAX_NAME_WORDS:
        return False
    return all(
        len(key) >= shortest and key.isascii() and not key.isdigit() and key not in _FUNCTION_WORDS
        for key in keys
    )
