"""What a knowledge source holds, and how it is asked."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Protocol

from .limits import REMEMBERED_TEXTS

MAX_CANDIDATES = 4  # section 3.2.1

# Latin accents only: the marks of other scripts tell words apart.
_ACCENTS = re.compile("[\u0300-\u036f]")
_ASCII_MARKS = bytes(code for code in range(128) if not chr(code).isalnum())
_UNDECOMPOSED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_TRADE_MARKS = str.maketrans("", "", "™℠")
_TRIMMINGS = re.compile(
    r"^the | \([^()]*\)$"
    r"|,? (inc|ltd|llc|plc|co|corp|corporation|company|group|gmbh|ag|s\.a|limited)\.?$",
    re.IGNORECASE,
)


class Fact(NamedTuple):
    column: str
    value: str


@dataclass(frozen=True, slots=True)
class Entity:
    name: str
    description: str = ""
    aliases: tuple[str, ...] = ()
    facts: tuple[Fact, ...] = ()
    prior: float = 1.0
    source: str = ""
    id: str = ""

    @property
    def summary(self) -> str:
        return f"{self.name}: {self.description}" if self.description else self.name


class KnowledgeSource(Protocol):
    def search(self, texts: Sequence[str]) -> dict[str, list[Entity]]:
        """The entities that each text may name, likeliest first. Misses may be left out."""

    def search_misread(self, texts: Sequence[str]) -> dict[str, list[Entity]]:
        """The same for names that are one wrong, missing or extra letter away."""

    def fingerprint(self) -> str:
        """Changes whenever the answers may change. Never holds a secret."""


def fold(text: str) -> str:
    """Lower case without accents."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text.translate(_TRADE_MARKS))
    return _ACCENTS.sub("", decomposed.casefold()).translate(_UNDECOMPOSED)


@lru_cache(REMEMBERED_TEXTS)
def name_key(text: str) -> str:
    """Letters and digits only, so that words run together or split get the same key."""
    folded = fold(text)
    if folded.isascii():
        return folded.encode().translate(None, _ASCII_MARKS).decode()
    return "".join(c for c in folded if unicodedata.category(c)[0] in "LNM")


def spellings(entity: Entity) -> tuple[str, ...]:
    """Its name, its aliases, and the name as a sign would show it, without "The", "Inc." or a
    remark in brackets."""
    return (entity.name, *entity.aliases, _TRIMMINGS.sub("", entity.name))


def name_keys(entity: Entity) -> list[str]:
    """The keys under which an entity is found."""
    return [key for key in dict.fromkeys(map(name_key, spellings(entity))) if key]
