"""Reads a question file: a row a question, with its photo or the words read in it."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from modeling_ektvqa.checking import checked_question, checked_reading
from modeling_ektvqa.entities import Entity
from modeling_ektvqa.errors import InputError
from modeling_ektvqa.scene import Reading

from .catalogue import entity_from_row
from .cells import TypedNumber, cell_list, cell_text, is_empty, unpacked
from .columns import Row
from .photo_folders import PhotoFolders
from .tables import FilePath, holds_only_text, read_rows, row_error

_OPTIONAL = (
    *("question_id", "answers", "answer", "image", "image_id", "image_classes"),
    *("ocr_tokens", "ocr_boxes", "ocr_source", "given_entities"),
    *("file_path", "image_path", "img_id", "set_name"),  # in the official files
)


@dataclass(frozen=True, slots=True)
class Question:
    question_id: int | str
    question: str
    answers: tuple[str, ...] = ()
    image: str | None = None  # an absolute path; the photo may be missing
    image_id: str = ""
    reading: Reading | None = None  # None until the photo is read
    image_classes: tuple[str, ...] = ()
    given_entities: tuple[Entity, ...] = ()
    ocr_source: str = ""  # who made `reading`; "given" if the file does not say


def read_questions(path: FilePath, need_scene: bool = True) -> Iterator[Question]:
    """With `need_scene`, each row must name a photo or give its words."""
    photos = PhotoFolders(os.path.dirname(os.path.abspath(path)))
    is_text = holds_only_text(path)
    ids: set[str] = set()
    rows = read_rows(path, "question", _OPTIONAL, key_column="question_id")
    for index, (number, row) in enumerate(rows):
        try:
            question = _question(row, index, photos, is_text)
            if need_scene and question.image is None and question.reading is None:
                raise InputError("it needs an image (a path) or ocr_tokens ([] for no words)")
            if str(question.question_id) in ids:
                raise InputError(f"question_id {question.question_id!r} is repeated")
        except InputError as error:
            raise row_error(path, number, error) from None
        ids.add(str(question.question_id))
        yield question
    if not ids:
        raise InputError(f"{path}: there are no questions in it")


def checked_id(value: Any) -> int | str:
    if type(value) in (int, str):
        return value
    # pandas writes 7.0 once a column has a gap.
    if isinstance(value, float | TypedNumber) and float(value).is_integer():
        return int(Decimal(value))
    raise InputError(f"question_id must be a whole number or text, not {value!r:.60}")


def reading_in(row: Row, is_text: bool) -> Reading | None:
    """The row's `ocr_tokens` and `ocr_boxes`. `is_text` lets a cell hold words between spaces."""
    words, boxes = unpacked(row.get("ocr_tokens")), unpacked(row.get("ocr_boxes"))
    if is_empty(words):
        if boxes:
            raise InputError("it has ocr_boxes but no ocr_tokens")
        return None
    if is_text and isinstance(words, str) and not words.startswith(("['", '["')):
        words = cell_list(words, separators="|") if "|" in words else words.split()
    return checked_reading(words, boxes or None)


def _question(row: Row, index: int, photos: PhotoFolders, is_text: bool) -> Question:
    given_id = row.get("question_id")
    reading = reading_in(row, is_text)
    image = _image(row, photos, has_words=reading is not None)
    image_id = row.get("image_id")
    if is_empty(image_id):
        image_id = row.get("img_id") or row.get("file_path") or image
    return Question(
        question_id=index if is_empty(given_id) else checked_id(given_id),
        question=checked_question(row.get("question")),
        answers=_answers(row, is_text),
        image=image,
        image_id=cell_text(image_id),
        reading=reading,
        image_classes=_image_classes(row.get("image_classes")),
        given_entities=_entities(row.get("given_entities")),
        ocr_source="" if reading is None else cell_text(row.get("ocr_source")) or "given",
    )


def _answers(row: Row, is_text: bool) -> tuple[str, ...]:
    answers = row.get("answers")
    if is_empty(answers):
        answer = row.get("answer")
        return cell_list([answer] if isinstance(answer, str) else answer)
    if isinstance(answers, list):
        answers = [item.get("answer", item) if type(item) is dict else item for item in answers]
    if isinstance(answers, dict):
        raise InputError(f"answers must be a list of texts, not {answers!r:.60}")
    return cell_list(answers, separators="|" if is_text else "")


def _image_classes(value: Any) -> tuple[str, ...]:
    return cell_list(value, separators="|;,") if value else ()


def _image(row: Row, photos: PhotoFolders, has_words: bool) -> str | None:
    image = row.get("image")
    if isinstance(image, dict):  # as `datasets` stores a photo: its path, or its bytes
        image = None if image.get("bytes") else image.get("path")
    if not is_empty(image):
        if not isinstance(image, str) or "\0" in image:
            raise InputError(f"image must be the path of a photo, not {image!r:.60}")
        return photos.given(image.strip())
    if official_path := cell_text(row.get("file_path") or row.get("image_path")):
        return photos.find(official_path)
    if row.get("set_name") and row.get("image_id") and not has_words:  # TextVQA
        return photos.find(f"{cell_text(row['image_id'])}.jpg")
    return None


def _entities(value: Any) -> tuple[Entity, ...]:
    if not value:
        return ()
    rows = unpacked(value)
    if not isinstance(rows, list):
        raise InputError(f"given_entities must be a list of catalogue rows, not {value!r:.60}")
    return tuple(map(entity_from_row, rows))
