"""The data files, and the patterns in them.

In a pattern, <1-9> is a whole number, <0.5-9.5> a decimal, <city> a draw from that pool of
values.yaml and <Noun> a capitalised draw from the pool "noun".
"""

import re
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

DATA = Path(__file__).parent / "data"
_SLOT = re.compile("<([^<>]+)>")


@cache
def read_data(name: str | Path) -> dict[str, Any]:
    return yaml.safe_load((DATA / name).read_text(encoding="utf-8"))


@cache
def options(text: str) -> tuple[str, ...]:
    return tuple(option.strip() for option in text.split("|"))


def frames(name: str) -> tuple[str, ...]:
    return options(read_data("frames.yaml")[name])


@cache
def nationalities() -> dict[str, str]:
    """The nationality that each country, or nationality, stands for."""
    return {
        spelling: demonym
        for demonym, spellings in read_data("countries.yaml").items()
        for spelling in [demonym, *spellings]
    }


@cache
def _pools() -> dict[str, tuple[str, ...]]:
    countries = read_data("countries.yaml")
    return {name: options(text) for name, text in read_data("values.yaml").items()} | {
        "country": tuple(spelling for spellings in countries.values() for spelling in spellings),
        "demonym": tuple(countries),
    }


def expand(pattern: str, rng: Random) -> str:
    def draw(match: re.Match[str]) -> str:
        slot = match[1]
        if slot[0].isdigit():
            low, high = slot.split("-")
            if "." in low:
                return f"{rng.uniform(float(low), float(high)):.1f}"
            return str(rng.randint(int(low), int(high)))
        if slot in _pools():
            return expand(rng.choice(_pools()[slot]), rng)
        return expand(f"<{slot.lower()}>", rng).capitalize()

    return _SLOT.sub(draw, pattern)


def fill(wording: str, **slots: str) -> str:
    """Fills the named slots and leaves the others."""
    return _SLOT.sub(lambda match: slots.get(match[1], match[0]), wording)
