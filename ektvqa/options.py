"""What `ektvqa` and `train.py` share: argument types, and errors as one line."""

import argparse
import gc
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from modeling_ektvqa.errors import InputError

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not (value := kind(text)) > 0:
            raise argparse.ArgumentTypeError(f"{text} is not above 0")
        return value

    return number


def printable(text: str) -> str:
    """One line, with nothing in it that a terminal would take for a command."""
    line = _CONTROL_CHARACTERS.sub(" ", text)
    encoding = sys.stdout.encoding or "utf-8"
    return line.encode(encoding, "backslashreplace").decode(encoding)


def report(problem: object) -> None:
    print("error:", printable(str(problem)), file=sys.stderr)


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    """For imports: they make millions of lasting objects, which collecting would only rescan."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(50_000)
        gc.enable()


def run_command(command: Callable[[], int | None]) -> int:
    """The exit status. What a user can mend is said in one line, without a traceback."""
    os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_UPDATE_DOWNLOAD_COUNTS", "0")
    try:
        return command() or 0
    except BrokenPipeError:  # the reader of our output, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except InputError as error:
        report(error)
    except OSError as error:
        report(f"{error.filename}: {error.strerror}" if error.filename else error)
    except KeyboardInterrupt:
        return 130
    return 1
