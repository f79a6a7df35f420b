"""Made-up catalogue rows."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from .concepts import Concept, Domain
from .patterns import expand, fill, frames

_MEASURE = re.compile(r"<[\d.-]+> ([A-Za-z]{1,6})")
_FLAG_SPELLINGS = [("yes", "no")] * 4 + [("Yes", "No"), ("true", "false"), ("TRUE", "FALSE")]
_FACT_COUNT_WEIGHTS = (4, 7, 12, 17, 18, 15, 11, 8, 5, 3)  # of 1 to 10 facts


@dataclass
class Cell:
    concept: Concept
    spelling: str  # the header in plain words
    header: str
    value: str
    parts: list[str]  # what a question may say of it: list items, a measure with its unit
    pattern: str = ""  # draws another value of the same form


@dataclass
class Item:
    name: str
    noun: str
    cells: list[Cell]
    kinds: tuple[str, ...]  # every noun that would fit it
    branded: bool = False
    description: str = ""
    aliases: list[str] = field(default_factory=list)
    focus: tuple[Concept, ...] = ()  # the columns to ask about, if not all

    def askable(self) -> list[Cell]:
        return [cell for cell in self.cells if not self.focus or cell.concept in self.focus]

    def as_entity(self) -> dict[str, Any]:
        entity: dict[str, Any] = {"name": self.name}
        if self.description:
            entity["description"] = self.description
        if self.aliases:
            entity["aliases"] = self.aliases
        return entity | {cell.header: cell.value for cell in self.cells}

    def phrases_beside(self, cell: Cell | None) -> frozenset[str]:
        """What would refer to one of the other cells."""
        return frozenset().union(*(c.concept.phrases for c in self.cells if c is not cell))


def header_style(rng: Random) -> str:
    return rng.choices(["plain", "snake", "title", "camel", "upper"], [34, 32, 22, 9, 3])[0]


def styled(header: str, style: str) -> str:
    first, *rest = words = header.split()
    return {
        "plain": header,
        "snake": "_".join(words),
        "title": header.title(),
        "camel": first + "".join(word.capitalize() for word in rest),
        "upper": "_".join(words).upper(),
    }[style]


def make_cell(concept: Concept, spelling: str, style: str, rng: Random) -> Cell:
    header = styled(spelling, style)
    if concept.is_flag:
        holds = rng.random() < 0.5
        value = rng.choice(_FLAG_SPELLINGS)[not holds]
        return Cell(concept, spelling, header, value, ["yes" if holds else "no"])
    if concept.several:
        draws = [expand(rng.choice(concept.values), rng) for _ in range(rng.randint(1, 4))]
        parts = list(dict.fromkeys(draws))
        return Cell(concept, spelling, header, rng.choice([", ", ", ", "; "]).join(parts), parts)
    pattern = rng.choice(concept.values)
    value = said = expand(pattern, rng)
    measure = _MEASURE.fullmatch(pattern)
    if measure and measure[1].lower() not in spelling and rng.random() < 0.3:
        value, unit = said.split()
        bracketed = style in ("plain", "title")
        header = f"{header} ({unit})" if bracketed else styled(f"{spelling} {unit}", style)
    return Cell(concept, spelling, header, value, [said], pattern if "<" in pattern else "")


def make_cells(concepts: Iterable[Concept], rng: Random) -> list[Cell]:
    """A cell for each concept that has a header which none of the others could have."""
    concepts = list(concepts)
    style = header_style(rng)
    cells = []
    for concept in concepts:
        taken = {s for other in concepts if other is not concept for s in other.spellings}
        if free := [spelling for spelling in concept.spellings if spelling not in taken]:
            spelling = free[0] if rng.random() < 0.2 else rng.choice(free)
            cells.append(make_cell(concept, spelling, style, rng))
    rng.shuffle(cells)
    return cells


def fact_count(rng: Random) -> int:
    return rng.choices(range(1, 11), _FACT_COUNT_WEIGHTS)[0]


def describe(noun: str, rng: Random) -> str:
    return expand(fill(rng.choice(frames("summary")), kind=noun), rng)


def make_item(domain: Domain, rng: Random, concepts: Iterable[Concept] | None = None) -> Item:
    if concepts is None:
        concepts = rng.sample(domain.concepts, min(fact_count(rng), len(domain.concepts)))
    noun = rng.choice(domain.nouns)
    cells = make_cells(concepts, rng)
    item = Item(expand("<name>", rng), noun, cells, domain.nouns, domain.branded)
    if rng.random() < 0.4:
        item.description = describe(noun, rng)
    if rng.random() < 0.15:
        item.aliases = [expand(rng.choice(["<Made>", "<Made> <Noun>", "<L><L><L><L>"]), rng)]
    return item


def sibling(item: Item, rng: Random) -> Item:
    """Another row of the item's catalogue: the same headers, with other values."""
    cells = []
    for cell in item.cells:
        drawn = make_cell(cell.concept, cell.spelling, "plain", rng)
        if cell.pattern:
            said = expand(cell.pattern, rng)
            unit_in_header = cell.value != cell.parts[0]
            drawn = replace(cell, value=said.split()[0] if unit_in_header else said, parts=[said])
        cells.append(replace(drawn, header=cell.header))
    description = item.description and describe(item.noun, rng)
    name = expand("<name>", rng)
    return replace(item, name=name, cells=cells, description=description, aliases=[])
