"""Streams entities from large sources: a Wikidata JSON dump, or a data set on the Hub."""

import bz2
import gzip
import json
import math
import os
import re
from collections.abc import Iterator
from io import BufferedIOBase
from typing import Any

from datasets_scripts.catalogue import entity_from_row
from datasets_scripts.columns import RowError
from datasets_scripts.tables import FilePath, reading, row_error
from modeling_ektvqa.entities import Entity, Fact
from modeling_ektvqa.errors import InputError

# Only properties with literal values: naming another item would take a second pass.
_PROPERTIES = {
    "P571": "founded",
    "P576": "dissolved",
    "P569": "date of birth",
    "P570": "date of death",
    "P577": "publication date",
    "P1448": "official name",
    "P1451": "motto",
    "P856": "website",
    "P1082": "population",
    "P1128": "employees",
    "P229": "IATA airline code",
    "P238": "IATA airport code",
}
# Disambiguation pages, categories, templates and lists.
_WIKIMEDIA_PAGES = {"Q4167410", "Q4167836", "Q11266439", "Q13406463"}
_MAX_LINE_BYTES = 1 << 26  # the largest entities are a few megabytes
_START = re.compile(rb'\s*\[?\s*\{[^\n]*?"(?:labels|claims)"\s*:\s*(?:\{|\[\])')
_ENTITY_ID = re.compile(rb'"id"\s*:\s*"[QP]\d+"')
_YEAR_PRECISION = 9


def is_wikidata_dump(path: FilePath) -> bool:
    """Judged by the start of the file, whatever its name."""
    try:
        with _open(path) as file:
            start = file.read(1 << 16)
    except (OSError, EOFError, ValueError):
        return False
    return bool(_START.match(start) and _ENTITY_ID.search(start))


def read_wikidata_dump(path: FilePath, language: str = "en") -> Iterator[Entity]:
    """The items that have a name in `language`, or one for all languages (`mul`)."""
    with reading(path), _open(path) as file:
        is_in_list = False
        for number, line in enumerate(iter(lambda: file.readline(_MAX_LINE_BYTES), b""), 1):
            line = line.strip().removesuffix(b",")
            if line in (b"[", b"]"):
                is_in_list = line == b"["
            elif line:
                try:
                    entity = _entity(json.loads(line), language)
                except (ValueError, KeyError, TypeError, AttributeError):
                    raise RowError(number, "not a whole Wikidata entity") from None
                if entity is not None:
                    yield entity
        if is_in_list:
            raise InputError("cut short: the closing bracket is missing")


def read_hub_dataset(name: str, config: str | None = None) -> Iterator[Entity]:
    """Reads every split as a catalogue, without its images, sounds and vectors."""
    for number, row in enumerate(_hub_rows(name, config), 1):
        try:
            yield entity_from_row(row)
        except InputError as error:
            raise row_error(name, number, error) from None


def _hub_rows(name: str, config: str | None) -> Iterator[dict[str, Any]]:
    import datasets

    try:
        for split in datasets.load_dataset(name, config, streaming=True).values():
            for row in split.decode(False) if split.features else split:
                yield {column: value for column, value in row.items() if _is_readable(value)}
    except Exception as error:  # the network, the Hub and each file format have their own types
        cause = " ".join(str(error).split())
        raise InputError(f"cannot read the data set {name}: {cause:.300}") from None


def _is_readable(value: Any) -> bool:
    if isinstance(value, dict):
        return "bytes" not in value
    if isinstance(value, list):
        return not any(isinstance(item, int | float) or not _is_readable(item) for item in value)
    return not isinstance(value, bytes)


def _open(path: FilePath) -> BufferedIOBase:
    suffix = os.path.splitext(path)[1].lower()
    if suffix == ".bz2":
        return bz2.open(path)
    return gzip.open(path) if suffix == ".gz" else open(path, "rb")


def _entity(item: dict[str, Any], language: str) -> Entity | None:
    # An empty map may be written as [].
    labels, descriptions, aliases, claims, sitelinks = (
        item.get(key) or {} for key in ("labels", "descriptions", "aliases", "claims", "sitelinks")
    )
    languages = (language, "mul")
    names = [labels[code]["value"] for code in languages if code in labels]
    if not names or item.get("type", "item") != "item":
        return None
    if any(kind["value"].get("id") in _WIKIMEDIA_PAGES for kind in _values(claims, "P31")):
        return None
    names += [alias["value"] for code in languages for alias in aliases.get(code, ())]
    name, *other_names = dict.fromkeys(names)
    return Entity(
        name=name,
        description=descriptions.get(language, {}).get("value", ""),
        aliases=tuple(other_names),
        facts=tuple(_facts(claims, languages)),
        prior=math.log(2 + len(sitelinks), 32),  # 1, a catalogue's default, at 30 articles
        source="wikidata",
        id=item["id"],
    )


def _values(claims: dict[str, Any], property_id: str) -> list[dict[str, Any]]:
    """Those of the best rank that there is."""
    stated = [claim for claim in claims.get(property_id, ()) if claim.get("rank") != "deprecated"]
    best = [claim for claim in stated if claim.get("rank") == "preferred"] or stated
    return [claim["mainsnak"]["datavalue"] for claim in best if "datavalue" in claim["mainsnak"]]


def _facts(claims: dict[str, Any], languages: tuple[str, ...]) -> Iterator[Fact]:
    for property_id, column in _PROPERTIES.items():
        if property_id in claims:
            texts = (_literal(value, languages) for value in _values(claims, property_id))
            if text := next(filter(None, texts), ""):
                yield Fact(column, text)


def _literal(data: dict[str, Any], languages: tuple[str, ...]) -> str:
    kind, value = data["type"], data["value"]
    if kind == "string":
        return value
    if kind == "monolingualtext" and value["language"] in languages:
        return value["text"]
    if kind == "quantity":
        return value["amount"].removeprefix("+")
    if kind == "time" and value["precision"] >= _YEAR_PRECISION:
        year, *month_and_day = value["time"][1:].partition("T")[0].split("-")
        if value["time"].startswith("-"):
            return f"{int(year)} BC"
        return "-".join([str(int(year)), *month_and_day[: value["precision"] - _YEAR_PRECISION]])
    return ""
