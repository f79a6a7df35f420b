"""A mined folder's record and its questions, without the import of `datasets`."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from modeling_ektvqa.errors import InputError

from .question_file import Question, read_questions
from .tables import FilePath

FORMAT_VERSION = 1
RECORD_FILE = "mining.json"


def is_mined(path: FilePath) -> bool:
    return os.path.isfile(os.path.join(path, RECORD_FILE))


def read_record(folder: FilePath) -> dict[str, Any]:
    try:
        record = json.loads(Path(folder, RECORD_FILE).read_bytes())
    except (OSError, ValueError):
        raise InputError(f"{folder} is not a mined data set; run `ektvqa mine`") from None
    if record["format_version"] > FORMAT_VERSION:
        raise InputError(f"{folder}: mined format {record['format_version']} needs a newer ektvqa")
    return record


def questions_in(path: FilePath, split: str | None, need_scene: bool = True) -> Iterator[Question]:
    """The rows of a question file, or a mined split's rows without their scenes."""
    if is_mined(path):
        return _mined_questions(Path(path), split or "validation")
    if split:
        raise InputError(f"--split is for a mined folder, which {path} is not")
    return read_questions(path, need_scene)


def _mined_questions(folder: Path, split: str) -> Iterator[Question]:
    from pyarrow import parquet

    shards = read_record(folder)["shards"]
    if split not in shards:
        raise InputError(f"{folder} has no {split} split; give --split {' or '.join(shards)}")
    ids = set()
    for shard in shards[split]:
        columns = ["question_id", "question", "answers", "image_id", "ocr_source"]
        for row in parquet.read_table(folder / shard, columns=columns).to_pylist():
            if row["question_id"] in ids:
                raise InputError(f"{folder}: question_id {row['question_id']!r} is repeated")
            ids.add(row["question_id"])
            yield Question(**{**row, "answers": tuple(row["answers"])})
