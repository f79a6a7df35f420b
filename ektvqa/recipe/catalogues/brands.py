"""Text-KVQA's brands as catalogue rows."""

import ast
from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from .concepts import parse_concepts
from .items import Cell, Item, header_style, styled
from .patterns import expand, read_data

_NAME = "has title"
_NOUNS = ("brand", "company", "store", "shop", "business", "place", "chain")


def _parts(relation: str, value: Any) -> list[str]:
    text = str(value).strip()
    if text.lower() in ("", "nan"):
        return []
    return ast.literal_eval(text) if relation == "produces" else [text]


def _said(key: str, parts: list[str]) -> list[str]:
    """Questions give the year of a date, and a type in lower case."""
    if key == "founded":
        return [parts[0][:4]]
    return [parts[0].lower()] if key == "type" else parts


class Brands:
    def __init__(self, knowledge_base: Mapping[str, Mapping[str, Any]]) -> None:
        self._rows = [
            {
                relation: parts
                for relation, value in row.items()
                if (parts := _parts(relation, value))
            }
            for row in knowledge_base.values()
        ]
        self._cells: dict[str, list[list[str]]] = {}
        for row in self._rows:
            for relation, parts in row.items():
                self._cells.setdefault(relation, []).append(parts)
        # False values are drawn as often as true ones, so that a value alone says nothing.
        self._concepts = {}
        for key, concept in parse_concepts(read_data("brands.yaml")).items():
            relation = concept.headers[0]
            values = [v for parts in self._cells.get(relation, []) for v in _said(key, parts)]
            self._concepts[relation] = replace(concept, values=tuple(values))

    def item(self, rng: Random) -> Item:
        """A brand, more often than not with the name or facts of others."""
        row = rng.choice(self._rows)
        if rng.random() < 0.6:
            row = {
                relation: rng.choice(cells)
                for relation, cells in self._cells.items()
                if relation in row or rng.random() < 0.25
            }
        name = row[_NAME][0] if rng.random() < 0.7 else expand("<name>", rng)
        official, style = rng.random() < 0.75, header_style(rng)
        cells = []
        for relation, concept in self._concepts.items():
            if parts := row.get(relation):
                spelling = relation if official else rng.choice(concept.spellings)
                header = spelling if official else styled(spelling, style)
                said = _said(concept.key, parts)
                cells.append(Cell(concept, spelling, header, ", ".join(parts), said))
        rng.shuffle(cells)
        return Item(name, rng.choice(_NOUNS), cells, _NOUNS, branded=True)
