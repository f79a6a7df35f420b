"""A mined folder: Parquet shards, a data set card, and a record of what made them."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import islice
from pathlib import Path

import datasets
import huggingface_hub
from datasets.exceptions import DatasetGenerationError

from modeling_ektvqa.errors import InputError
from modeling_ektvqa.scene import Scene
from modeling_ektvqa.settings import Extractors

from .builders import MiningBuilder
from .mined_format import from_table
from .mined_record import FORMAT_VERSION, RECORD_FILE, is_mined, read_record
from .question_file import Question


@dataclass
class Mined:
    name: str
    splits: datasets.DatasetDict
    extractors: Extractors
    widths: dict[str, int]
    shards: dict[str, list[str]]  # named after their content


class MinedScenes:
    """Stands in for a `SceneMiner` where the questions are those of a mined split."""

    def __init__(self, mined: Mined, split: str):
        self.mined, self.table = mined, mined.splits[split].with_format("arrow")
        self.places = {id_: n for n, id_ in enumerate(self.table.data["question_id"].to_pylist())}

    def scenes(
        self, questions: Iterable[Question]
    ) -> Iterator[list[tuple[Question, Scene | InputError]]]:
        remaining = iter(questions)
        while chunk := list(islice(remaining, 256)):
            table = self.table[[self.places[question.question_id] for question in chunk]]
            rows = from_table(table, self.mined.widths)
            yield [
                (question, InputError(row["error"]) if row["error"] else scene)
                for question, (row, scene) in zip(chunk, rows, strict=True)
            ]


def check_replaceable(folder: Path) -> None:
    """Mining writes to a new or empty folder, or over its own earlier result."""
    if folder.exists() and not (
        folder.is_dir() and (is_mined(folder) or not any(folder.iterdir()))
    ):
        raise InputError(f"{folder} exists and is not a mined data set; choose another --output")


def write_mined(builder: MiningBuilder, folder: Path, work: Path) -> None:
    """Until the card is replaced, at the very end, the folder serves its earlier rows whole."""
    check_replaceable(folder)
    staging = work / "shards"
    shutil.rmtree(staging, ignore_errors=True)
    try:
        builder.download_and_prepare(
            str(staging), file_format="parquet", verification_mode="no_checks"
        )
    except DatasetGenerationError as error:
        raise error.__cause__ or error from None
    shards: dict[str, list[str]] = {}
    (work / "data").mkdir(exist_ok=True)
    for split in builder.splits:
        for number, shard in enumerate(sorted(staging.glob(f"{builder.NAME}-{split}*.parquet"))):
            # `load_dataset` caches by file name, so new rows need new names.
            name = f"data/{split}-{number:05}-{_digest(shard)}.parquet"
            shard.replace(work / name)
            shards.setdefault(split, []).append(name)
    record = {
        "format_version": FORMAT_VERSION,
        "extractors": asdict(builder.miner.extractor.extractors),
        "widths": builder.widths,
        "shards": shards,
    }
    (work / RECORD_FILE).write_text(json.dumps(record, indent=2), encoding="utf-8")
    (work / "README.md").write_text(_card(builder, shards), encoding="utf-8")
    names = [name for split in shards.values() for name in split]
    earlier = read_record(folder)["shards"] if is_mined(folder) else {}
    if not earlier:  # marks the folder as ours, should the moves below be cut short
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(work / RECORD_FILE, folder / RECORD_FILE)
    (folder / "data").mkdir(exist_ok=True)
    for name in (*names, "README.md", RECORD_FILE):
        shutil.move(work / name, folder / name)
    for name in {name for split in earlier.values() for name in split} - set(names):
        (folder / "data" / Path(name).name).unlink(missing_ok=True)


def open_mined(name: str | os.PathLike[str]) -> Mined:
    """`name` is a folder or a Hub id."""
    name = os.fspath(name)
    if os.path.isdir(name):
        file = Path(name, RECORD_FILE)
    else:
        try:
            file = Path(huggingface_hub.hf_hub_download(name, RECORD_FILE, repo_type="dataset"))
        except (OSError, ValueError, huggingface_hub.errors.EntryNotFoundError):
            raise InputError(f"{name}: no such folder, and no mined data set on the Hub") from None
    record = read_record(file.parent)
    splits = datasets.load_dataset(name)
    return Mined(
        name, splits, Extractors(**record["extractors"]), record["widths"], record["shards"]
    )


def join_mined(parts: Sequence[Mined]) -> Mined:
    """Several data sets as one, split by split."""
    first, *others = parts
    for other in others:
        first.extractors.check_same(other.extractors, other.name)
    splits, shards = datasets.DatasetDict(), {}
    for split in dict.fromkeys(split for part in parts for split in part.splits):
        having = [part for part in parts if split in part.splits]
        tables = [part.splits[split] for part in having]
        if len({table.features["question_id"].dtype for table in tables}) > 1:
            tables = [t.cast_column("question_id", datasets.Value("string")) for t in tables]
        splits[split] = datasets.concatenate_datasets(tables)
        shards[split] = [shard for part in having for shard in part.shards[split]]
    name = " + ".join(part.name for part in parts)
    return Mined(name, splits, first.extractors, first.widths, shards)


def _digest(file: Path) -> str:
    digest = hashlib.sha256()
    with file.open("rb") as stream:
        while block := stream.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()[:16]


def _card(builder: MiningBuilder, shards: dict[str, list[str]]) -> str:
    files = [{"split": split, "path": paths} for split, paths in shards.items()]
    header = huggingface_hub.DatasetCardData(
        task_categories=["visual-question-answering"],
        tags=["ektvqa"],
        configs=[{"config_name": "default", "data_files": files}],
    )
    made_with = asdict(builder.miner.extractor.extractors)
    lines = [
        f"---\n{header.to_yaml()}\n---",
        "# Questions mined for EKTVQA\n",
        "A row a question, with the words of its photo and their candidate meanings (`mentions`).",
        f"{builder.CREDIT}\n",
        "| split | questions |\n|---|---|",
        *(f"| {split} | {size:,} |" for split, size in builder.sizes.items()),
        "\n| extractor | value |\n|---|---|",
        *(f"| {name} | `{value}` |" for name, value in made_with.items()),
    ]
    return "\n".join(lines) + "\n"
