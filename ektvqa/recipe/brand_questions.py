"""Text-KVQA's fifty validation brands, with simulated readings: there are no photos of them."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from datasets_scripts.catalogue import read_catalogue
from modeling_ektvqa.entities import Entity
from modeling_ektvqa.spelling import plain_words

from .catalogues import scene_with
from .layouts.words import Row

MISREAD_RATE = 0.2

# Model-written. `results` drops any question that training has word for word.
_REWORDED = {
    "is a type of": (
        "what sort of establishment am I looking at?",
        "would you call this place a {}?",
    ),
    "origin country": ("which nation did this business start out in?", "did it start out in {}?"),
    "has headquarters in": (
        "which town is home to its head office?",
        "does it run things from {}?",
    ),
    "has ceo": ("who sits at the head of this firm?", "does {} head this firm?"),
    "established on date": (
        "on what day did this business come into being?",
        "did it come into being on {}?",
    ),
    "belongs to industry": (
        "in what line of business is this outfit?",
        "does this outfit work in {}?",
    ),
    "has parent company": (
        "which bigger firm is behind this one?",
        "is {} the firm behind this one?",
    ),
    "produces": ("what goods come out of this firm?", "does this firm turn out {}?"),
}


def brand_questions(data: Path, scenes: Sequence[list[str]], seed: int = 0) -> dict[str, list[Row]]:
    """Each distinct question about a brand once: in the official wording, and in new ones."""
    rng = Random(seed)
    brands = {brand.id: brand for brand in read_catalogue(data / "textkvqa" / "KB-business.json")}
    rows = json.loads((data / "textkvqa" / "questions.json").read_bytes()).values()
    official = {
        (row["img_id"].partition("_")[0], row["question"]): row["answer"]
        for row in rows
        if isinstance(row["answer"], str)
    }
    asked_about = [brands[id_] for id_ in dict.fromkeys(id_ for id_, _ in official)]
    wordings = {
        "official": [
            (brands[id_], question, answer) for (id_, question), answer in official.items()
        ],
        "new": list(_reworded(asked_about, list(brands.values()), rng)),
    }
    sets = {}
    for name, triples in wordings.items():
        made = [
            {
                "question": question,
                "answers": [answer],
                "ocr_tokens": scene_with(brand.name, scenes, rng, MISREAD_RATE),
            }
            for brand, question, answer in triples
        ]
        sets[f"{name} wording, open"], sets[f"{name} wording, yes/no"] = open_and_balanced(
            made, rng
        )
    return sets


def open_and_balanced(rows: Sequence[Row], rng: Random) -> tuple[list[Row], list[Row]]:
    """The open questions, and as many of the others answered yes as no."""
    yes, no = (
        [r for r in rows if plain_words(r["answers"][0]) == (word,)] for word in ("yes", "no")
    )
    count = min(len(yes), len(no))
    is_open = [r for r in rows if plain_words(r["answers"][0]) not in (("yes",), ("no",))]
    return is_open, rng.sample(yes, count) + rng.sample(no, count)


def _reworded(
    brands: Sequence[Entity], everyone: Sequence[Entity], rng: Random
) -> Iterator[tuple[Entity, str, str]]:
    for brand in brands:
        for column, value in brand.facts:
            open_question, closed = _REWORDED[column]
            values = {v for other in everyone for c, v in other.facts if c == column}
            wrong = sorted(v for v in values if set(plain_words(v)).isdisjoint(plain_words(value)))
            yield brand, open_question, value
            yield brand, closed.format(value), "yes"
            yield brand, closed.format(rng.choice(wrong)), "no"
