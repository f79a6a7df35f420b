"""Writing predictions: a submission (.json), or answers with their evidence (.jsonl, .csv)."""

import csv
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TextIO

from modeling_ektvqa.errors import InputError

from .outputs import spreadsheet_text, written_whole

Record = dict[str, Any]

_COLUMNS = ("question_id", "image", "question", "answer", "score", "known")
_EVIDENCE = ("source", "read", "entity", "column", "fact", "box")


def check_format(path: Path) -> None:
    if path.suffix.lower() not in _WRITERS:
        raise InputError(f"--output {path}: the name must end in .json, .jsonl or .csv")
    if path.is_dir():
        raise InputError(f"cannot write {path}: it is a folder")


def write_predictions(records: Iterable[Record], path: Path) -> list[str]:
    """Returns the errors of the rows that have no answer."""
    errors = []

    def noted() -> Iterator[Record]:
        for record in records:
            if "error" in record:
                errors.append(record["error"])
            yield {name: value for name, value in record.items() if name != "index"}

    writer, encoding = _WRITERS[path.suffix.lower()]
    with (
        written_whole(path) as temporary,
        temporary.open("w", encoding=encoding, errors="backslashreplace", newline="") as file,
    ):
        writer(noted(), file)
    return errors


def _submission(records: Iterable[Record], file: TextIO) -> None:
    file.write("[")
    for number, record in enumerate(records):
        row = {"question_id": record["question_id"], "answer": record["answer"]}
        file.write(("," if number else "") + "\n" + json.dumps(row))
    file.write("\n]\n")


def _lines(records: Iterable[Record], file: TextIO) -> None:
    file.writelines(json.dumps(record) + "\n" for record in records)


def _table(records: Iterable[Record], file: TextIO) -> None:
    # Quoted, since a spreadsheet may also split cells at semicolons and find a formula there.
    table = csv.writer(file, quoting=csv.QUOTE_ALL)
    table.writerow([*_COLUMNS, *_EVIDENCE, "error"])
    for record in records:
        pieces = record.get("evidence", ())
        evidence = [
            " | ".join(str(piece[name] or "") for piece in pieces)
            if any(p[name] for p in pieces)
            else ""
            for name in _EVIDENCE
        ]
        cells = [*(record.get(name) for name in _COLUMNS), *evidence, record.get("error")]
        table.writerow(map(spreadsheet_text, cells))


# Excel takes a CSV for UTF-8 only if it starts with a byte-order mark.
_WRITERS = {
    ".json": (_submission, "ascii"),
    ".jsonl": (_lines, "ascii"),
    ".csv": (_table, "utf-8-sig"),
}
