"""Sizes past which input is refused. Each lies well above real use."""

from .errors import InputError

MAX_PIXELS = 210_000_000
MAX_WORDS = 20_000
MAX_WORD_CHARACTERS = 1_000
MAX_QUESTION_CHARACTERS = 5_000
MAX_CELL_CHARACTERS = 100_000


def check_limit(what: str, size: int, limit: int, unit: str) -> None:
    if size > limit:
        raise InputError(f"{what} has {size:,} {unit}; the limit is {limit:,}")
