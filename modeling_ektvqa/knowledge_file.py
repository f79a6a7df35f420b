"""Reading a knowledge file: an indexed SQLite database that is never loaded into memory."""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from rapidfuzz.distance import Levenshtein

from .entities import Entity, Fact, name_key
from .errors import InputError

FORMAT_VERSION = 1
APPLICATION_ID = 0x454B5456  # "EKTV"
SHORTEST_MISREAD_NAME = 4
# One edit leaves this many letters whole at the start or at the end of a key twice as long.
END_LENGTH = 6
_ROWS_PER_QUERY = 1_000


def signatures(key: str, name_length: int) -> tuple[int, int, int]:
    """Hashes of `key` with the first, middle or last third of a name of that length left out.

    One edit spoils one third at most, so a misreading shares a signature with its name.
    """
    third = name_length // 3
    tail = (name_length + 1) // 3
    end = len(key)
    return (
        zlib.crc32(key[end - name_length + third :].encode(), 3 * name_length) >> 1,
        zlib.crc32((key[:third] + key[end - tail :]).encode(), 3 * name_length + 1) >> 1,
        zlib.crc32(key[: name_length - tail].encode(), 3 * name_length + 2) >> 1,
    )


def end_marks(key: str) -> tuple[str, str]:
    return key[:END_LENGTH] + "-", key[-END_LENGTH:]


class KnowledgeFile:
    """A `KnowledgeSource` on a file written by `ektvqa knowledge build`."""

    def __init__(self, path: str | os.PathLike[str], connection: sqlite3.Connection | None = None):
        """`connection` is an open database to use instead; `path` then only names it."""
        self.path = Path(path).absolute()
        self._connection = connection
        if connection is None and not self.path.is_file():
            raise InputError(f"{path}: no such knowledge file")
        if self._query("PRAGMA application_id") != [(APPLICATION_ID,)]:
            raise InputError(
                f"{path}: not a knowledge file; make one with `ektvqa knowledge build`"
            )
        [(version,)] = self._query("PRAGMA user_version")
        if version > FORMAT_VERSION:
            raise InputError(f"{path}: knowledge format {version} needs a newer ektvqa")
        [(self._digest, self._longest_key)] = self._query("SELECT digest, longest_key FROM about")
        [(pages,)], [(page_size,)] = (
            self._query("PRAGMA page_count"),
            self._query("PRAGMA page_size"),
        )
        if connection is None and self.path.stat().st_size < pages * page_size:
            raise InputError(f"{path}: the knowledge file is cut short; build or copy it again")

    def __getstate__(self) -> dict[str, Any]:
        return {**self.__dict__, "_connection": None}

    def fingerprint(self) -> str:
        return self._digest

    def __len__(self) -> int:
        return self._query("SELECT count(*) FROM entities")[0][0]

    def __iter__(self) -> Iterator[Entity]:
        for start in range(0, len(self), _ROWS_PER_QUERY):
            query = "SELECT * FROM entities WHERE number > ? ORDER BY number LIMIT ?"
            yield from (_entity(*row) for row in self._query(query, (start, _ROWS_PER_QUERY)))

    def search(self, texts: Sequence[str]) -> dict[str, list[Entity]]:
        keys = {text: name_key(text) for text in texts}
        found = self._entities_by_key(set(keys.values()))
        return {text: found[key] for text, key in keys.items() if key in found}

    def search_misread(self, texts: Sequence[str]) -> dict[str, list[Entity]]:
        askers: dict[int, list[tuple[str, str]]] = {}
        for text, key in self._plausible(texts):
            shortest = max(len(key) - 1, SHORTEST_MISREAD_NAME)
            for length in range(shortest, min(len(key) + 1, self._longest_key) + 1):
                for signature in signatures(key, length):
                    askers.setdefault(signature, []).append((text, key))
        near = {
            (text, name)
            for signature, name in self._select("SELECT * FROM near WHERE signature", list(askers))
            for text, key in askers[signature]
            if Levenshtein.distance(key, name, score_cutoff=1) == 1
        }
        entities = self._entities_by_key({name for _, name in near})
        found: dict[str, list[Entity]] = {}
        for text, name in sorted(near):
            found.setdefault(text, []).extend(entities[name])
        return {text: sorted(hits, key=lambda hit: -hit.prior) for text, hits in found.items()}

    def _plausible(self, texts: Sequence[str]) -> list[tuple[str, str]]:
        """Most runs of words neither start nor end like any name, which is cheap to find out."""
        keyed = [(text, key, *end_marks(key)) for text in texts if (key := name_key(text))]
        marks = {mark for _, key, *both in keyed if len(key) >= 2 * END_LENGTH for mark in both}
        known = {mark for (mark,) in self._select("SELECT * FROM ends WHERE mark", list(marks))}
        return [
            (text, key)
            for text, key, first, last in keyed
            if len(key) < 2 * END_LENGTH or first in known or last in known
        ]

    def _entities_by_key(self, keys: set[str]) -> dict[str, list[Entity]]:
        query = (
            "SELECT key, place, entities.* FROM names JOIN entities ON number = entity WHERE key"
        )
        found: dict[str, list[Entity]] = {}
        for key, _, *row in sorted(self._select(query, list(keys))):
            found.setdefault(key, []).append(_entity(*row))
        return found

    def _select(self, query: str, values: Sequence[Any]) -> list[Any]:
        """The rows whose last-named column is one of `values`."""
        if not values:
            return []
        return self._query(f"{query} IN (SELECT value FROM json_each(?))", [json.dumps(values)])

    def _query(self, query: str, values: Sequence[Any] = ()) -> list[Any]:
        try:
            if self._connection is None:
                address = f"{self.path.as_uri()}?mode=ro&immutable=1"
                self._connection = sqlite3.connect(address, uri=True, check_same_thread=False)
                self._connection.executescript(
                    "PRAGMA trusted_schema = OFF; PRAGMA cache_size = -32768"
                )
            return self._connection.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise InputError(
                f"{self.path}: the knowledge file is damaged or cut short ({error})"
            ) from None


def _entity(
    number: int, name: str, description: str, aliases: str, facts: str, *rest: Any
) -> Entity:
    return Entity(
        name,
        description,
        tuple(json.loads(aliases)) if aliases else (),
        tuple(Fact(*fact) for fact in json.loads(facts)) if facts else (),
        *rest,
    )
