"""Reads TextVQA, ST-VQA and Text-KVQA from the official files in a user's folder.

Each reader gives the questions by split, leaving out the splits that have none. Its `ocr` is
None to leave the photos unread, "rosetta" for Rosetta's files in the folder, or the path of
another engine's file (see `ocr_files`).
"""

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from modeling_ektvqa.checking import checked_question
from modeling_ektvqa.errors import InputError

from .catalogue import read_catalogue
from .cells import cell_text
from .columns import Row
from .ocr_files import read_ocr, with_readings
from .photo_folders import PhotoFolders
from .question_file import Question, read_questions
from .tables import FilePath, read_rows, row_error

Splits = dict[str, list[Question]]

_TEXTVQA_SPLITS = {"train": "train", "validation": "val", "test": "test"}
_TEXTKVQA_SHARES = {"validation": 0.1, "test": 0.1}
_ROSETTA_FILES = "TextVQA_Rosetta_OCR_*.json"


def textvqa_splits(folder: FilePath, ocr: FilePath | None = None) -> Splits:
    _files(folder, "TextVQA_0*.json")
    # The longer name wins: version 0.5.1 mends 0.5.
    splits = {
        split: list(read_questions(max(paths, key=lambda path: len(path.name))))
        for split, name in _TEXTVQA_SPLITS.items()
        if (paths := sorted(Path(folder).glob(f"TextVQA_0*_{name}.json")))
    }
    return _finished(splits, folder, ocr)


def stvqa_splits(
    folder: FilePath, task: int, ocr: FilePath | None = None, validation_share: float = 0.1
) -> Splits:
    """There is no official validation split, so a share of the training photos becomes one."""
    if str(task) not in ("1", "2", "3"):
        raise InputError(f"ST-VQA's task is 1, 2 or 3, not {task!r}")
    if not 0 <= validation_share < 1:
        raise InputError(f"the validation share must be from 0 to under 1, not {validation_share}")
    splits: Splits = {}
    for path in reversed(_files(folder, f"*_task_{task}.json")):
        if path.name.startswith("train"):
            questions = list(read_questions(path))
            splits |= _divided(questions, _photo_of, {"validation": validation_share})
        elif path.name.startswith("test"):
            splits["test"] = list(read_questions(path))
    return _finished(splits, folder, ocr)


def textkvqa_splits(
    folder: FilePath, split_by: str = "image", ocr: FilePath | None = None
) -> Splits:
    """80, 10 and 10% of the photos, as in the paper, or of the brands, which measures knowledge.

    Reads QA-scene.json, or failing that KaLMA's flattened files, beside KB-business.json.
    """
    groups = {"image": _photo_of, "brand": _brand_of}
    if split_by not in groups:
        raise InputError(f"Text-KVQA is split by 'image' or by 'brand', not {split_by!r}")
    facts = _files(folder, "KB-*.json")
    brands = {entity.id: (entity,) for path in facts for entity in read_catalogue(path)}
    if official := sorted(Path(folder).glob("QA-*.json")):
        questions = [question for path in official for question in _nested_questions(path)]
    else:
        others = [*facts, *Path(folder).glob(_ROSETTA_FILES), *([ocr] if ocr else [])]
        questions = list(_flattened_questions(folder, {os.path.abspath(p) for p in others}))
    questions = [replace(q, given_entities=brands.get(_brand_of(q), ())) for q in questions]
    return _finished(_divided(questions, groups[split_by], _TEXTKVQA_SHARES), folder, ocr)


def _nested_questions(path: Path) -> Iterator[Question]:
    photos = PhotoFolders(str(path.parent))
    for number, row in read_rows(path, "questions", ["answers", "image_file"], "image_id"):
        try:
            yield from _questions_on_photo(row, photos)
        except InputError as error:
            raise row_error(path, number, error) from None


def _questions_on_photo(row: Row, photos: PhotoFolders) -> Iterator[Question]:
    image_id = cell_text(row.get("image_id"))
    texts, answers = row.get("questions"), row.get("answers")
    if not (isinstance(texts, list) and isinstance(answers, list) and len(texts) == len(answers)):
        raise InputError(f"{image_id} needs lists of questions and answers of one length")
    name = os.path.basename(cell_text(row.get("image_file"))) or f"{image_id}.jpg"
    image = photos.find(f"images/{image_id.partition('_')[0]}/{name}")
    for place, (text, answer) in enumerate(zip(texts, map(cell_text, answers), strict=True)):
        given = (answer,) if answer else ()
        yield Question(f"{image_id}_{place}", checked_question(text), given, image, image_id)


def _flattened_questions(folder: FilePath, others: set[str]) -> Iterator[Question]:
    paths = [path for path in _files(folder, "*.json") if os.path.abspath(path) not in others]
    if not paths:
        raise InputError(f"{folder}: there is no QA-scene.json, nor a file of KaLMA's questions")
    for path in paths:
        for question in read_questions(path):
            # Each file may count from 0.
            unique_id = f"{path.stem}_{question.question_id}"
            yield replace(question, question_id=unique_id) if len(paths) > 1 else question


def _photo_of(question: Question) -> str:
    return question.image_id


def _brand_of(question: Question) -> str:
    return question.image_id.partition("_")[0]


def _divided(
    questions: Sequence[Question], group_of: Callable[[Question], str], shares: Mapping[str, float]
) -> Splits:
    """Whole groups leave `train` in the order of their hashes, so every run divides alike."""
    groups = sorted(
        set(map(group_of, questions)), key=lambda g: hashlib.sha256(g.encode()).digest()
    )
    total = len(groups)
    held_out: dict[str, str] = {}
    for split, share in shares.items():
        wanted = max(1, round(share * total)) if share else 0
        held_out |= {groups.pop(): split for _ in range(min(wanted, len(groups) - 1))}
    splits: Splits = {split: [] for split in ("train", *shares)}
    for question in questions:
        splits[held_out.get(group_of(question), "train")].append(question)
    return splits


def _finished(splits: Splits, folder: FilePath, ocr: FilePath | None) -> Splits:
    splits = {split: questions for split, questions in splits.items() if questions}
    if not splits:
        raise InputError(f"{folder}: no file in it is named as an official split")
    if ocr is None:
        return splits
    paths: Iterable[FilePath] = _files(folder, _ROSETTA_FILES) if ocr == "rosetta" else [ocr]
    readings, source = read_ocr(paths), Path(ocr).name
    return {split: with_readings(rows, readings, source) for split, rows in splits.items()}


def _files(folder: FilePath, pattern: str) -> list[Path]:
    if not os.path.isdir(folder):
        raise InputError(f"{folder}: there is no such folder")
    if not (paths := sorted(Path(folder).glob(pattern))):
        raise InputError(f"{folder}: there is no file named like {pattern}")
    return paths
