"""Writing files that are whole or absent, and text that a spreadsheet will not run."""

import os
import re
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from modeling_ektvqa.errors import InputError

# Apostrophes in front count too, or escaping could not be undone.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")


@contextmanager
def written_whole(path: str | os.PathLike[str]) -> Iterator[Path]:
    """Yields an empty file beside `path`, with the same suffix, that replaces it on success."""
    target = Path(os.path.realpath(path))  # write through a link, as `open` would
    temporary = target.parent / f".partial-{secrets.token_hex(4)}-{target.name[-50:]}"
    try:
        if target.exists() and not target.is_file():
            kind = "a folder" if target.is_dir() else "not an ordinary file"
            raise InputError(f"cannot write {path}: it is {kind}")
        target.parent.mkdir(parents=True, exist_ok=True)
        temporary.touch(exist_ok=False)  # an unwritable place fails before the work, not after
        yield temporary
        with temporary.open("rb+") as file:
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, temporary)
        temporary.replace(target)
    except OSError as error:
        if error.filename and os.path.exists(temporary) and temporary.name not in str(error):
            raise  # about some other file
        raise InputError(f"cannot write {path}: {error.strerror or error}") from None
    finally:
        with suppress(OSError):
            temporary.unlink()


def spreadsheet_text(value: object) -> str:
    """For a CSV cell: an apostrophe goes before text that would be taken for a formula."""
    text = "" if value is None else str(value)
    return f"'{text}" if isinstance(value, str) and _FORMULA.match(text) else text


def original_text(cell: str) -> str:
    """Undoes `spreadsheet_text`."""
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def work_folder(output: str | os.PathLike[str]) -> Path:
    """Where a long job keeps what it has done so far, to go on from there if it is killed."""
    target = Path(os.path.realpath(output))
    return target.with_name(f".{target.name}.work")


def check_not_an_input(output: str | os.PathLike[str], inputs: Iterable[object]) -> None:
    for given in inputs:
        is_path = isinstance(given, str | os.PathLike)
        if is_path and os.path.realpath(given) == os.path.realpath(output):  # type: ignore[call-overload]
            raise InputError(f"{output} is also an input; choose another name for the output")
