"""Scores a predictions file against the answers in a question file."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from datasets_scripts.cells import cell_text, is_empty
from datasets_scripts.mined_record import is_mined, questions_in
from datasets_scripts.question_file import Question, checked_id
from datasets_scripts.tables import FilePath, holds_only_text, read_rows, row_error
from modeling_ektvqa.errors import InputError

from .metrics.scores import METRICS, default_metric, mean_interval, paired_interval
from .outputs import original_text

_IDS_SHOWN = 5


def score_file(
    predictions: FilePath,
    questions: FilePath,
    metric: str | None = None,
    against: FilePath | None = None,
    split_name: str | None = None,
) -> dict[str, Any]:
    """The mean score from 0 to 1, its 95% interval, and what it was measured on.

    Questions without answers are counted as `unlabelled`, and are not scored.
    With `against`, `difference` is how far `predictions` are ahead of those others.
    """
    if metric is not None and metric not in METRICS:
        raise InputError(f"there is no metric {metric!r}; choose from {', '.join(METRICS)}")
    split = list(questions_in(questions, split_name, need_scene=False))
    labelled = [question for question in split if question.answers]
    if not labelled:
        raise InputError(f"{questions}: this split is unlabelled: no question has answers")
    metric = metric or default_metric(question.answers for question in labelled)

    def scores_of(path: FilePath) -> list[float]:
        answers = _answers_to(split, path, questions)
        return [METRICS[metric](answers[str(q.question_id)], q.answers) for q in labelled]

    scores = scores_of(predictions)
    score, *interval = mean_interval(scores)
    result = {
        "metric": metric,
        "score": score,
        "questions": len(labelled),
        "interval": interval,
        "unlabelled": len(split) - len(labelled),
        "split": Path(questions).name + f"/{split_name or 'validation'}" * is_mined(questions),
        "ocr_source": ", ".join(sorted(set(map(_ocr_source, labelled)))),
    }
    if against is not None:
        other_scores = scores_of(against)
        difference, *interval = paired_interval(scores, other_scores)
        result["against"] = Path(against).name
        result["against_score"] = mean_interval(other_scores).mean
        result["difference"] = difference
        result["difference_interval"] = interval
    return result


def _ocr_source(question: Question) -> str:
    return question.ocr_source or ("photos" if question.image else "unknown")


def _answers_to(split: Sequence[Question], path: FilePath, split_path: FilePath) -> dict[str, str]:
    """Keyed by the id as text, so that 7 from JSON meets "7" from CSV."""
    unescape = original_text if holds_only_text(path) else str
    answers: dict[str, str] = {}
    repeated: dict[str, None] = {}
    for number, row in read_rows(path, "answer", ["question_id"], key_column="question_id"):
        try:
            if is_empty(row.get("question_id")):
                raise InputError("it has no question_id")
            if "answer" not in row or isinstance(row["answer"], list | dict):
                raise InputError("it needs an answer that is one text")
            key = unescape(str(checked_id(row["question_id"])))
            if key in answers:
                repeated[key] = None
            answers[key] = unescape(cell_text(row["answer"]))
        except InputError as error:
            raise row_error(path, number, error) from None

    expected = dict.fromkeys(str(question.question_id) for question in split)
    faults = {
        "missing": [key for key in expected if key not in answers],
        "unknown": [key for key in answers if key not in expected],
        "repeated": list(repeated),
    }
    if any(faults.values()):
        listed = "; ".join(_listed(kind, ids) for kind, ids in faults.items() if ids)
        raise InputError(f"{path}: the question ids do not match {split_path}: {listed}")
    return answers


def _listed(kind: str, ids: Collection[str]) -> str:
    shown = [key if key.isprintable() else repr(key) for key in list(ids)[:_IDS_SHOWN]]
    return f"{len(ids):,} {kind} ({', '.join(shown)}{', ...' if len(ids) > _IDS_SHOWN else ''})"
