"""Writing knowledge files, in flat memory. `modeling_ektvqa.knowledge_file` reads them."""

import hashlib
import json
import os
import sqlite3
import tempfile
import weakref
from collections.abc import Iterable
from contextlib import closing
from itertools import islice

from ektvqa.outputs import written_whole
from modeling_ektvqa.entities import Entity, name_keys
from modeling_ektvqa.errors import InputError
from modeling_ektvqa.knowledge_file import (
    APPLICATION_ID,
    END_LENGTH,
    FORMAT_VERSION,
    SHORTEST_MISREAD_NAME,
    KnowledgeFile,
    end_marks,
    signatures,
)

# These two bound the work of a look-up, whatever the size of the file.
_ENTITIES_PER_NAME = 8
_NAMES_PER_SIGNATURE = 16

_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT_VERSION};
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
PRAGMA cache_size = -65536;
CREATE TABLE about (digest TEXT, longest_key INTEGER);
CREATE TABLE entities (number INTEGER PRIMARY KEY, name TEXT, description TEXT, aliases TEXT,
                       facts TEXT, prior REAL, source TEXT, id TEXT);
CREATE TABLE names (key TEXT, place INTEGER, entity INTEGER, PRIMARY KEY (key, place))
    WITHOUT ROWID;
CREATE TABLE near (signature INTEGER, key TEXT, PRIMARY KEY (signature, key)) WITHOUT ROWID;
CREATE TABLE ends (mark TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TEMP TABLE all_ends (mark TEXT);
CREATE TEMP TABLE all_names (key TEXT, prior REAL, is_alias INT, entity INT, content INT);
CREATE TEMP TABLE all_near (signature INTEGER, key TEXT, prior REAL);
"""
_INDEX = f"""
INSERT INTO names SELECT * FROM (
    SELECT key, row_number() OVER (PARTITION BY key ORDER BY prior DESC, is_alias, entity) AS place,
           entity
    FROM (SELECT key, max(prior) AS prior, is_alias, entity FROM all_names GROUP BY key, content)
) WHERE place <= {_ENTITIES_PER_NAME};
INSERT OR IGNORE INTO ends SELECT mark FROM all_ends ORDER BY mark;
INSERT OR IGNORE INTO near SELECT signature, key FROM (
    SELECT signature, key,
           dense_rank() OVER (PARTITION BY signature ORDER BY prior DESC, key) AS place
    FROM all_near
) WHERE place <= {_NAMES_PER_SIGNATURE};
"""


def write_knowledge_file(entities: Iterable[Entity], path: str | os.PathLike[str]) -> int:
    """Write the file whole or not at all, and return the number of entities."""
    with written_whole(path) as temporary:
        try:
            with closing(sqlite3.connect(temporary)) as database:
                return _fill(database, entities)
        except sqlite3.OperationalError as error:
            raise InputError(f"cannot write {path}: {error}") from None


def temporary_knowledge(entities: Iterable[Entity]) -> KnowledgeFile:
    """A catalogue as a knowledge source, in a private file that goes when the source does."""
    folder = tempfile.TemporaryDirectory(prefix="ektvqa-")
    path = os.path.join(folder.name, "catalogue.sqlite")
    write_knowledge_file(entities, path)
    source = KnowledgeFile(path)
    weakref.finalize(source, folder.cleanup)
    return source


def knowledge_in_memory(entities: Iterable[Entity]) -> KnowledgeFile:
    """A few entities as a knowledge source, with no file."""
    database = sqlite3.connect(":memory:", check_same_thread=False)
    database.execute("PRAGMA temp_store = MEMORY")
    _fill(database, entities)
    return KnowledgeFile("given entities", database)


def _fill(database: sqlite3.Connection, entities: Iterable[Entity]) -> int:
    database.executescript(_SCHEMA)
    digest = hashlib.sha256()
    number = longest_key = 0
    remaining = iter(entities)
    while chunk := list(islice(remaining, 2_000)):
        rows, names, near = [], [], []
        for entity in chunk:
            number += 1
            aliases = json.dumps(entity.aliases, ensure_ascii=False) if entity.aliases else ""
            facts = json.dumps(entity.facts, ensure_ascii=False) if entity.facts else ""
            row = (entity.name, entity.description, aliases, facts)
            rows.append((number, *row, entity.prior, entity.source, entity.id))
            digest.update(repr(rows[-1]).encode())
            content = int.from_bytes(hashlib.sha1(repr(row).encode()).digest()[:7], "big")
            for place, key in enumerate(name_keys(entity)):
                names.append((key, entity.prior, place > 0, number, content))
                longest_key = max(longest_key, len(key))
                if len(key) >= SHORTEST_MISREAD_NAME:
                    near += [(mark, key, entity.prior) for mark in signatures(key, len(key))]
        database.executemany("INSERT INTO entities VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
        database.executemany("INSERT INTO all_names VALUES (?, ?, ?, ?, ?)", names)
        long_keys = [key for key, *_ in names if len(key) >= 2 * END_LENGTH - 1]
        ends = [(mark,) for key in long_keys for mark in end_marks(key)]
        database.executemany("INSERT INTO all_ends VALUES (?)", ends)
        database.executemany("INSERT INTO all_near VALUES (?, ?, ?)", near)
    database.execute("INSERT INTO about VALUES (?, ?)", (digest.hexdigest(), longest_key))
    database.executescript(_INDEX)
    return number
