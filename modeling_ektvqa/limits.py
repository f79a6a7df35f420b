"""Sizes past which input is refused, each well above real use; and the size of caches."""

from .errors import InputError

MAX_PIXELS = 210_000_000
MAX_WORDS = 20_000
MAX_WORD_CHARACTERS = 1_000
MAX_QUESTION_CHARACTERS = 5_000
MAX_CELL_CHARACTERS = 100_000

# Entries of each cache of texts. Common words recur well within it, and rare ones hardly ever.
REMEMBERED_TEXTS = 1 << 13


def check_limit(what: str, size: int, limit: int, unit: str) -> None:
    if size > limit:
        raise InputError(f"{what} has {size:,} {unit}; the limit is {limit:,}")
