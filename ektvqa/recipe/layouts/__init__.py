"""Model-written training rows with boxes: real questions in simulated layouts."""

from collections.abc import Container, Sequence
from random import Random

from .positions import position_questions
from .questions import laid_out, staged
from .words import Row

__all__ = ["generate", "laid_out", "position_questions", "staged"]


def generate(
    textvqa_rows: Sequence[Row],
    stvqa_rows: Sequence[Row],
    icdar_rows: Sequence[Row],
    known_words: Container[str],
    seed: int,
    *,
    positions: int = 25_000,
    held_out_positions: int = 600,
) -> dict[str, list[Row]]:
    """All simulated sets by name. Every tenth ICDAR layout serves only the held-out set.

    `known_words` holds lower-case words without punctuation. The caller leaves its development
    rows out of `textvqa_rows`, since any row may lend its words to another.
    """
    rng = Random(seed)
    layouts = [row for index, row in enumerate(icdar_rows) if index % 10]
    street_words = [row["ocr_tokens"] for row in layouts]
    read = [row for _ in range(2) for row in laid_out(textvqa_rows, known_words, rng)]
    set_up = staged(stvqa_rows, textvqa_rows, street_words, known_words, rng, passes=6)
    return {
        "laid_out": read,
        "staged": set_up,
        "positions": position_questions(layouts, read + set_up, positions, rng),
        "positions_held_out": position_questions(icdar_rows[::10], [], held_out_positions, rng),
    }
