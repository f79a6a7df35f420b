"""Scoring a model on mined rows, and fitting its score to how often it is right."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from modeling_ektvqa.answering import answer_examples
from modeling_ektvqa.confidence import UNCALIBRATED
from modeling_ektvqa.modeling_ektvqa import EKTVQAModel
from modeling_ektvqa.processing_ektvqa import EKTVQAProcessor

from .data import MinedExamples

_ROWS_AT_ONCE = 512


def answer_rows(
    model: EKTVQAModel, processor: EKTVQAProcessor, data: MinedExamples, indices: Sequence[int]
) -> list[dict[str, Any]]:
    """For each row: its index, id, references, answer and the signs of its confidence."""
    answered = []
    for start in range(0, len(indices), _ROWS_AT_ONCE):
        chunk = indices[start : start + _ROWS_AT_ONCE]
        rows, examples = zip(*data.examples(chunk), strict=True)
        results = answer_examples(model, processor, examples, details=True)
        answered += [
            {
                "index": index,
                "question_id": row["question_id"],
                "answers": row["answers"],
                "answer": result["answer"],
                "signs": result["signs"],
            }
            for index, row, result in zip(chunk, rows, results, strict=True)
        ]
    return answered


def fit_calibration(signs: Sequence[Sequence[float]], correctness: Sequence[float]) -> list[float]:
    """Logistic regression, held to the uncalibrated weights where there is little data."""
    inputs, targets, start = np.array(signs), np.array(correctness), np.array(UNCALIBRATED)
    weights, pull = start.copy(), 3.0
    # A bound on the curvature, in place of Newton's, can never overshoot.
    step = np.linalg.inv(inputs.T @ inputs / 4 + pull * np.eye(len(start)))
    for _ in range(500):
        predicted = 1 / (1 + np.exp(-inputs @ weights))
        weights -= step @ (inputs.T @ (predicted - targets) + pull * (weights - start))
    return weights.tolist()
