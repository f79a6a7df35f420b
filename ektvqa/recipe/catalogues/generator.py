"""Mixes the kinds of row and the sources of entities."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random
from typing import Any

from modeling_ektvqa.entities import name_key
from modeling_ektvqa.errors import InputError

from . import rows
from .brands import Brands
from .concepts import domains_of
from .items import Item, fact_count, make_item
from .scenes import Scenes
from .wordnet import WordNetColumns

# The kind that a row is marked with, what draws it, and its share in percent.
_MIX = (
    ("fact", rows.fact, 52),
    ("yes_no", rows.yes_no, 24),
    ("name", rows.name, 8),
    ("name", rows.reverse, 1),
    ("printed", rows.printed, 10),
    ("description", rows.description, 2),
    ("missing", rows.missing, 3),
)
# Users often ask for what a catalogue lacks, and the score is fitted to tell when they do.
_MEASURED_MIX = (*_MIX[:2], ("missing", rows.missing, 12), ("missing_check", rows.missing_check, 6))
_MIXES = {"train": _MIX, "development": _MEASURED_MIX, "held_out": _MEASURED_MIX}
_BRAND_SHARE = {rows.yes_no: 0.17, rows.name: 0.25, rows.printed: 0.04}
_WORDNET_SHARE = {rows.fact: 0.25, rows.yes_no: 0.08}


def _open_ended_item(stage: rows.Stage, columns: WordNetColumns) -> Item:
    """An entity whose columns come from WordNet, with some everyday ones among them."""
    rng = stage.rng
    domain, count = rng.choice(stage.domains), fact_count(rng)
    everyday = rng.sample(domain.concepts, rng.randint(0, count // 2))
    drawn = [columns.draw(rng) for _ in range(count - len(everyday))]
    item = make_item(domain, rng, everyday + drawn)
    item.focus = tuple(drawn)
    return item


def generate(
    split: str,
    count: int,
    seed: int,
    *,
    scenes: Scenes,
    brands: Mapping[str, Mapping[str, Any]],
    wordnet: str | Path | None = None,
    brand_share: float = 0.11,
) -> Iterator[dict[str, Any]]:
    """Question rows, each with its own catalogue in "given_entities".

    `scenes` are word lists of real photos, `brands` is Text-KVQA's knowledge base without the
    validation brands, and `wordnet` is the folder of WordNet's database. Only "train" uses the last
    two. The other splits ask about columns that "train" never has, some of them missing.
    `brand_share` of the open questions are about brands.
    """
    if split not in _MIXES:
        raise InputError(f"split {split!r} is not one of {', '.join(_MIXES)}")
    if not scenes:
        raise InputError("scenes is empty: give at least one list of words")
    training = split == "train"
    rng = Random(f"{split} {seed}")
    stage = rows.Stage(rng, scenes, domains_of(split))
    known = Brands(brands) if training and brands else None
    columns = WordNetColumns(wordnet) if training and wordnet else None
    mix = _MIXES[split]
    brand_shares = {rows.fact: brand_share, **_BRAND_SHARE}
    for _ in range(count):
        kind, draw, _ = rng.choices(mix, [share for *_, share in mix])[0]
        roll = rng.random()
        draft = None
        while draft is None or len({name_key(i.name) for i in draft.items}) < len(draft.items):
            if known and roll < brand_shares.get(draw, 0):
                item = known.item(rng)
            elif columns and roll > 1 - _WORDNET_SHARE.get(draw, 0):
                item = _open_ended_item(stage, columns)
            else:
                item = stage.any_item()
            draft = draw(stage, item)
        rng.shuffle(draft.items)
        yield {
            "question": draft.question,
            "answers": [draft.answer],
            "ocr_tokens": draft.words,
            "given_entities": [item.as_entity() for item in draft.items],
            "kind": kind,
        }
