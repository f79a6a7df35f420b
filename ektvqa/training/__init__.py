"""Training on accelerate. `train.py` hands over to `main` here."""

from collections.abc import Sequence

from ..options import run_command, without_garbage_collection
from .arguments import parse_arguments


def main(argv: Sequence[str] | None = None) -> int:
    options = parse_arguments(argv)

    def start() -> None:
        with without_garbage_collection():
            from .start import train

        train(options)

    return run_command(start)
