"""Reads an OCR engine's words and boxes, and gives them to the questions on each photo."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from modeling_ektvqa.errors import InputError
from modeling_ektvqa.scene import Reading

from .cells import cell_text, unpacked
from .columns import Row, column_key
from .question_file import Question, reading_in
from .tables import FilePath, holds_only_text, read_rows, row_error


def read_ocr(paths: Iterable[FilePath]) -> dict[str, Reading]:
    """By `image_id`, from Rosetta's files or from tables with `ocr_tokens` and `ocr_boxes`."""
    readings: dict[str, Reading] = {}
    for path in paths:
        is_text = holds_only_text(path)
        for number, row in read_rows(path, "image_id", ["ocr_tokens", "ocr_boxes", "ocr_info"]):
            try:
                image_id, reading = cell_text(row.get("image_id")), _reading(row, is_text)
                if not image_id:
                    raise InputError("it has no image_id")
                if readings.setdefault(image_id, reading) != reading:
                    raise InputError(f"image_id {image_id!r} is repeated with other words")
            except InputError as error:
                raise row_error(path, number, error) from None
    return readings


def with_readings(
    questions: Sequence[Question], readings: dict[str, Reading], source: str
) -> list[Question]:
    """Every photo must be there: reading the rest ourselves would mix two engines in one score."""
    read = []
    missing: dict[str, None] = {}
    for question in questions:
        # Where the id is a path, engines also use the file's name, with or without its suffix.
        path = PurePosixPath(question.image_id)
        key = next((k for k in (question.image_id, path.name, path.stem) if k in readings), None)
        if key is None:
            missing[question.image_id] = None
        else:
            read.append(replace(question, reading=readings[key], ocr_source=source))
    if missing:
        raise InputError(
            f"{source} has no row for {len(missing):,} of the photos, such as "
            f"{next(iter(missing))!r}; a photo without text needs a row with no ocr_tokens"
        )
    return read


def _reading(row: Row, is_text: bool) -> Reading:
    if info := unpacked(row.get("ocr_info")):
        try:
            words = [item["word"] for item in info]
            boxes = [_rosetta_box(item["bounding_box"]) for item in info]
        except (KeyError, TypeError, ValueError, AttributeError):
            raise InputError("each of ocr_info needs a word and a Rosetta bounding_box") from None
        row = {"ocr_tokens": words, "ocr_boxes": boxes}
    elif "ocr_tokens" not in row and "ocr_info" not in row:
        raise InputError("it has neither ocr_tokens nor ocr_info")
    return reading_in(row, is_text) or Reading()


def _rosetta_box(box: dict[str, Any]) -> list[float]:
    """Its rotation is ignored, as in M4C."""
    fields = {column_key(name): value for name, value in box.items()}
    x, y, width, height = (float(fields[n]) for n in ("topleftx", "toplefty", "width", "height"))
    (left, right), (top, bottom) = sorted((x, x + width)), sorted((y, y + height))
    edges = [left, top, right, bottom]
    # A turned word's box can end far outside the photo. Pixels stay, to be refused.
    is_in_pixels = max(abs(x), abs(y), abs(width), abs(height)) > 4
    return edges if is_in_pixels else [min(1.0, max(0.0, edge)) for edge in edges]
