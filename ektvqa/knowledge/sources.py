"""What `--knowledge` may name: a knowledge file, a catalogue, an online service, or `none`."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from datasets_scripts.catalogue import read_catalogue
from modeling_ektvqa.entities import Entity, KnowledgeSource
from modeling_ektvqa.errors import InputError
from modeling_ektvqa.knowledge_file import KnowledgeFile

from ..bundled import STARTER_PACK
from .dumps import is_wikidata_dump, read_hub_dataset, read_wikidata_dump
from .writing import temporary_knowledge

Named = str | os.PathLike[str] | KnowledgeSource
Knowledge = Named | Sequence[Named] | None

NONE = "none"
HUB_PREFIX = "hf:"


class Chosen(NamedTuple):
    sources: list[KnowledgeSource]
    keep_default: bool  # False once `none` is named


def choose_sources(knowledge: Knowledge | Chosen) -> Chosen:
    if isinstance(knowledge, Chosen):
        return knowledge
    if knowledge is None:
        return Chosen([], True)
    names: Sequence[Any] = (
        knowledge
        if isinstance(knowledge, Sequence) and not isinstance(knowledge, str)
        else [knowledge]
    )
    others = [name for name in names if not (isinstance(name, str) and name.lower() == NONE)]
    return Chosen([_open(name) for name in others], len(others) == len(names))


def with_starter_pack(knowledge: Knowledge) -> list[KnowledgeSource]:
    sources, keep_default = choose_sources(knowledge)
    return [*sources, KnowledgeFile(STARTER_PACK)] if keep_default else sources


def read_entities(source: str | os.PathLike[str]) -> Iterator[Entity]:
    """The entities of a catalogue, a knowledge file, a Wikidata dump or a Hub data set."""
    name = os.fspath(source)
    if name.startswith(HUB_PREFIX):
        return read_hub_dataset(name.removeprefix(HUB_PREFIX))
    if not os.path.isfile(name):
        raise InputError(f"{name}: no such file (a Hub data set is named {HUB_PREFIX}org/name)")
    if _is_knowledge_file(name):
        return iter(KnowledgeFile(name))
    return read_wikidata_dump(name) if is_wikidata_dump(name) else read_catalogue(name)


def _open(name: Named) -> KnowledgeSource:
    if not isinstance(name, str | os.PathLike):
        return name
    if name == "google":
        from .google import GoogleKnowledgeGraph

        return GoogleKnowledgeGraph()
    if name == "wikidata":
        from .wikidata import WikidataSearch

        return WikidataSearch()
    if os.path.isfile(name) and _is_knowledge_file(name):
        return KnowledgeFile(name)
    return temporary_knowledge(read_entities(name))


def _is_knowledge_file(path: str | os.PathLike[str]) -> bool:
    with open(path, "rb") as file:
        return file.read(15) == b"SQLite format 3" or Path(path).suffix in (".sqlite", ".db")
