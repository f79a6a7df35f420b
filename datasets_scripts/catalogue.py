"""Reads a catalogue: a row an entity, where every column without another meaning is a fact."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

from modeling_ektvqa.entities import Entity, Fact
from modeling_ektvqa.errors import InputError

from .cells import cell_list, cell_text, unpacked
from .columns import Columns
from .tables import FilePath, read_rows, row_error

_NAMES = ("name", "has title")  # the second is Text-KVQA's
_OTHERS = ("description", "aliases", "prior", "source", "id", "facts")
_COLUMNS = Columns(_NAMES, _OTHERS)


def read_catalogue(path: FilePath) -> Iterator[Entity]:
    number = 0
    for number, row in read_rows(path, _NAMES, _OTHERS):
        try:
            yield _entity(row)
        except InputError as error:
            raise row_error(path, number, error) from None
    if not number:
        raise InputError(f"{path}: there are no entities in it")


def entity_from_row(row: Mapping[str, Any]) -> Entity:
    if not isinstance(row, Mapping):
        raise InputError(f"an entity must be an object with a name, not {row!r:.60}")
    return _entity({_COLUMNS.name(str(column)): value for column, value in row.items()})


def _entity(row: dict[str, Any]) -> Entity:
    """Takes the row apart."""
    name = cell_text(row.pop("name", None)) or cell_text(row.pop("has title", None))
    if not name:
        raise InputError(f"the name is empty, beside {cell_text(row)!r:.80}")
    return Entity(
        name=name,
        description=cell_text(row.pop("description", None)),
        aliases=cell_list(row.pop("aliases", None), separators="|;\n"),
        prior=_prior(row.pop("prior", None)),
        source=cell_text(row.pop("source", None)),
        id=cell_text(row.pop("id", None)),
        facts=tuple(_facts(row)),
    )


def _prior(value: Any) -> float:
    text = cell_text(value)
    try:
        prior = float(text.replace(",", ".") or 1)
    except ValueError:
        prior = math.nan
    if not 0 <= prior < math.inf:
        raise InputError(f"prior must be a number of 0 or more, not {text!r:.40}")
    return prior


def _facts(row: Mapping[str, Any]) -> Iterator[Fact]:
    for column, cell in row.items():
        value = unpacked(cell)
        if column == "facts" and (packed := _packed_facts(value)) is not None:
            for name, inner in packed:
                yield from _facts({cell_text(name): inner})
        elif isinstance(value, dict):
            yield from _facts({f"{column} {key}": inner for key, inner in value.items()})
        elif text := cell_text(value if _is_list_of_texts(value) else cell):
            yield Fact(column, text)


def _packed_facts(value: Any) -> list[Any] | None:
    """The pairs in a mapping, in a list of pairs, or in a list of {column, value}."""
    if isinstance(value, dict):
        return list(value.items())
    if not isinstance(value, list | tuple):
        return None
    pairs = [(v["column"], v["value"]) if _is_fact_record(v) else v for v in value]
    return pairs if all(isinstance(p, list | tuple) and len(p) == 2 for p in pairs) else None


def _is_fact_record(value: Any) -> bool:
    return isinstance(value, dict) and value.keys() == set(Fact._fields)


def _is_list_of_texts(value: Any) -> bool:
    # A cell such as "[1]" is more likely meant as it stands.
    return isinstance(value, list) and all(isinstance(item, str) for item in value)
