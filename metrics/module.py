"""What the `evaluate` modules share."""

from collections.abc import Sequence
from typing import Any

import datasets
import evaluate

from modeling_ektvqa.errors import InputError

from .scores import METRICS, mean_interval


class AnswerMetric(evaluate.Metric):
    """Takes `predictions` (a text each) and `references` (a list of texts each)."""

    score_name: str

    def _info(self) -> evaluate.MetricInfo:
        text = datasets.Value("string")
        return evaluate.MetricInfo(
            description=METRICS[self.score_name].__doc__,
            citation="",
            inputs_description=AnswerMetric.__doc__,
            features=datasets.Features({"predictions": text, "references": datasets.List(text)}),
        )

    def add_batch(self, *, predictions: Any = None, references: Any = None, **kwargs: Any) -> None:
        """Adds a batch of questions."""
        # `evaluate` checks the first row only, and would split a later text into its letters.
        for row, answers in enumerate(() if references is None else references):
            if answers is None or isinstance(answers, str):
                raise InputError(f"references[{row}] must be a list of texts, not {answers!r:.60}")
        super().add_batch(predictions=predictions, references=references, **kwargs)

    def _compute(
        self, predictions: Sequence[str], references: Sequence[Sequence[str]]
    ) -> dict[str, float]:
        scores = list(map(METRICS[self.score_name], predictions, references))
        return {self.score_name: mean_interval(scores).mean}
