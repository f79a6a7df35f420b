"""Each score, from 0 to 1, for one question; and confidence intervals for their means."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from modeling_ektvqa.errors import InputError

from .normalising import normalise_answer

ANLS_THRESHOLD = 0.5
VQA_REFERENCES = 10
VQA_VOTES = 3
_Z_95 = 1.959964


def vqa_accuracy(prediction: str, references: Sequence[str]) -> float:
    """TextVQA's score: 0.3, 0.6, 0.9 and 1 for one, two, three and more of ten references.

    Fewer references vote as if they were repeated to ten, so one right of one scores 1.
    """
    _check(prediction, references)
    answer = normalise_answer(prediction)
    count = len(references)
    votes = sum(normalise_answer(reference) == answer for reference in references)
    if count < VQA_REFERENCES:
        return min(1.0, VQA_VOTES * votes / count)
    # The mean over each way to leave one reference out: an agreeing one, or another.
    kept = votes * min(VQA_VOTES, votes - 1) + (count - votes) * min(VQA_VOTES, votes)
    return kept / (VQA_VOTES * count)


def anls(prediction: str, references: Sequence[str]) -> float:
    """ST-VQA's score: the best normalised Levenshtein similarity, or 0 if that is under a half."""
    _check(prediction, references)
    answer = _tidy(prediction)
    best = max(Levenshtein.normalized_similarity(answer, _tidy(text)) for text in references)
    return best if best >= ANLS_THRESHOLD else 0.0


def exact_match(prediction: str, references: Sequence[str]) -> float:
    """1 if the prediction equals any reference after `normalise_answer`."""
    _check(prediction, references)
    # "A" normalises to nothing, but must not match "the" or an empty answer.
    answer, *others = (normalise_answer(text) or _tidy(text) for text in (prediction, *references))
    return float(answer in others)


METRICS: dict[str, Callable[[str, Sequence[str]], float]] = {
    "vqa_accuracy": vqa_accuracy,
    "anls": anls,
    "exact_match": exact_match,
}


def default_metric(reference_lists: Iterable[Sequence[str]]) -> str:
    """VQA accuracy if most labelled questions have enough references to vote, else ANLS."""
    can_vote = [len(references) >= VQA_VOTES for references in reference_lists if references]
    return "vqa_accuracy" if 2 * sum(can_vote) > len(can_vote) else "anls"


class Interval(NamedTuple):
    """A mean and its 95% confidence interval."""

    mean: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2


def mean_interval(scores: Sequence[float]) -> Interval:
    """By the normal approximation, which wants some tens of questions."""
    return _interval(scores, lowest=0.0)


def paired_interval(a_scores: Sequence[float], b_scores: Sequence[float]) -> Interval:
    """How far `a` is ahead of `b`, given their scores on the same questions in the same order."""
    if len(a_scores) != len(b_scores):
        raise InputError(f"cannot pair {len(a_scores):,} scores with {len(b_scores):,}")
    return _interval([a - b for a, b in zip(a_scores, b_scores, strict=True)], lowest=-1.0)


def _interval(values: Sequence[float], lowest: float) -> Interval:
    count = len(values)
    if count == 0:
        raise InputError("there are no questions to score")
    mean = math.fsum(values) / count
    if count == 1:
        return Interval(mean, lowest, 1.0)
    variance = math.fsum((value - mean) ** 2 for value in values) / (count - 1)
    margin = _Z_95 * math.sqrt(variance / count)
    return Interval(mean, max(lowest, mean - margin), min(1.0, mean + margin))


def _tidy(text: str) -> str:
    return " ".join(text.lower().split())


def _check(prediction: str, references: Sequence[str]) -> None:
    if not isinstance(prediction, str):
        raise InputError(f"a prediction must be text, not {prediction!r:.60}")
    if isinstance(references, str) or len(references) == 0:
        raise InputError(f"references must be a list of one or more texts, not {references!r:.60}")
