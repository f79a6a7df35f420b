"""The learning rate, as a function of the step and of the validation scores so far."""

from collections.abc import Sequence

_M4C_DROPS = (14_000 / 24_000, 19_000 / 24_000)
_PATIENCE = 3  # validations without a new best


def rate_factor(
    schedule: str, step: int, total: int, warmup: int, scores: Sequence[float]
) -> float:
    if schedule == "linear":
        warmup = min(warmup, total // 10)
        return (step + 1) / warmup if step < warmup else (total - step) / (total - warmup)
    warmed = 0.2 + 0.8 * step / warmup if step < warmup else 1.0
    if schedule == "m4c":
        return warmed * 0.1 ** sum(step >= round(drop * total) for drop in _M4C_DROPS)
    return warmed * 0.1 ** _plateaus(scores)


def _plateaus(scores: Sequence[float]) -> int:
    plateaus, waited, best = 0, 0, float("-inf")
    for score in scores:
        waited = 0 if score > best else waited + 1
        best = max(best, score)
        if waited == _PATIENCE:
            plateaus, waited = plateaus + 1, 0
    return plateaus
