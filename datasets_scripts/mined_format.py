"""The columns of a mined data set, and the way from a scene to a row and back."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
from datasets import Features, List, Value

from modeling_ektvqa.entities import Entity, Fact
from modeling_ektvqa.errors import InputError
from modeling_ektvqa.regions import REGION_ARRAYS, Regions
from modeling_ektvqa.scene import Candidate, Mention, Reading, Scene
from modeling_ektvqa.settings import WORD_PIECES, Extractors

from .question_file import Question

_TEXT = Value("string")
_CANDIDATE = {
    "name": _TEXT,
    "description": _TEXT,
    "facts": List({"column": _TEXT, "value": _TEXT}),
    "misread": Value("bool"),
}
_MATRICES = {
    "object_features": "float16",
    "object_boxes": "float32",
    "word_features": "float16",
    "word_vectors": "float16",
    "knowledge_vectors": "float16",
}


def features(extractors: Extractors, numeric_ids: bool) -> Features:
    matrices = [
        *(REGION_ARRAYS if extractors.detector else []),
        *(["word_vectors"] if extractors.word_vectors != WORD_PIECES else []),
        *(["knowledge_vectors"] if extractors.knowledge_encoder != WORD_PIECES else []),
    ]
    place = Value("int32")
    return Features(
        {
            "question_id": Value("int64") if numeric_ids else _TEXT,
            "image_id": _TEXT,
            "question": _TEXT,
            "answers": List(_TEXT),
            "ocr_tokens": List(_TEXT),
            "ocr_boxes": List(List(Value("float64"))),
            "ocr_source": _TEXT,
            "image_classes": List(_TEXT),
            "mentions": List(
                {"text": _TEXT, "start": place, "end": place, "candidates": List(_CANDIDATE)}
            ),
            "image_facts": List(_TEXT),
            "error": _TEXT,  # why the photo could not be read; such a row has no words
            **{name: List(List(Value(_MATRICES[name]))) for name in matrices},
        }
    )


def to_table(
    pairs: Sequence[tuple[Question, Scene | InputError]], schema: pa.Schema, reader: str
) -> pa.Table:
    scenes = [scene if isinstance(scene, Scene) else Scene() for _, scene in pairs]
    numeric_ids = pa.types.is_integer(schema.field("question_id").type)
    rows = [
        {
            "question_id": question.question_id if numeric_ids else str(question.question_id),
            "image_id": question.image_id,
            "question": question.question,
            "answers": question.answers,
            "ocr_tokens": scene.reading.words,
            "ocr_boxes": scene.reading.boxes,
            "ocr_source": question.ocr_source or reader,
            "image_classes": scene.labels,
            "mentions": [_mention_row(mention, scene) for mention in scene.mentions],
            "image_facts": scene.image_facts,
            "error": "" if outcome is scene else str(outcome),
        }
        for (question, outcome), scene in zip(pairs, scenes, strict=True)
    ]
    table = pa.Table.from_pylist(rows, schema)
    for name in _MATRICES.keys() & schema.names:
        owners = [s if name.endswith("vectors") else s.regions for s in scenes]
        column = _matrix_column([getattr(owner, name, None) for owner in owners], _MATRICES[name])
        table = table.set_column(schema.get_field_index(name), schema.field(name), column)
    return table


def from_table(table: pa.Table, widths: dict[str, int]) -> Iterator[tuple[dict[str, Any], Scene]]:
    """Each row's plain columns, and its scene. `widths` gives each matrix column's."""
    matrices = {name: table[name].combine_chunks() for name in widths}
    for index, row in enumerate(table.drop_columns(list(widths)).to_pylist()):
        arrays = {
            name: column[index].values.flatten().to_numpy().reshape(-1, widths[name])
            for name, column in matrices.items()
            if column[index].is_valid
        }
        labels, boxes = tuple(row["image_classes"]), row["ocr_boxes"]
        word_vectors = arrays.pop("word_vectors", None)
        knowledge_vectors = arrays.pop("knowledge_vectors", None)
        scene = Scene(
            Reading(tuple(row["ocr_tokens"]), None if boxes is None else tuple(map(tuple, boxes))),
            tuple(map(_mention, row["mentions"])),
            labels,
            tuple(row["image_facts"]),
            Regions(labels=labels, **arrays) if arrays else None,
            word_vectors,
            knowledge_vectors,
        )
        yield row, scene


def matrix_widths(scene: Scene) -> dict[str, int]:
    arrays = {name: getattr(scene, name, getattr(scene.regions, name, None)) for name in _MATRICES}
    return {name: array.shape[1] for name, array in arrays.items() if array is not None}


def _mention_row(mention: Mention, scene: Scene) -> dict[str, Any]:
    start, end, candidates = mention
    rows = [(e.name, e.description, list(e.facts), misread) for e, misread in candidates]
    return {"text": scene.reading.text(start, end), "start": start, "end": end, "candidates": rows}


def _mention(row: dict[str, Any]) -> Mention:
    candidates = (
        Candidate(
            Entity(c["name"], c["description"], (), tuple(Fact(**fact) for fact in c["facts"])),
            c["misread"],
        )
        for c in row["candidates"]
    )
    return Mention(row["start"], row["end"], tuple(candidates))


def _matrix_column(matrices: Sequence[np.ndarray | None], dtype: str) -> pa.Array:
    present = [matrix for matrix in matrices if matrix is not None]
    values = np.concatenate(present, dtype=dtype) if present else np.zeros((0, 1), dtype)
    starts = np.arange(len(values) + 1, dtype=np.int32) * values.shape[1]
    rows = pa.ListArray.from_arrays(starts, pa.array(values.ravel()))
    offsets = np.cumsum([0, *(0 if m is None else len(m) for m in matrices)], dtype=np.int32)
    return pa.ListArray.from_arrays(offsets, rows, mask=pa.array([m is None for m in matrices]))
