"""An answer's score: a logistic function of a few signs, with weights fitted on held-out rows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

# Below this score, an answer is wrong four times in five.
LEAST_KNOWN_SCORE = 0.2


class Signs(NamedTuple):
    """New signs go last: a checkpoint stores its weights in this order, and may have fewer."""

    one: float = 1.0
    log_odds: float = 0.0  # of the answer, to the decoder
    from_vocabulary: float = 0.0
    from_knowledge: float = 0.0
    log_length: float = 0.0
    has_unknown_word: float = 0.0  # no English, figure or name: often a misreading
    confirms_print: float = 0.0  # a yes or a no to a question that has a word of the photo
    is_cell: float = 0.0
    cell_log_odds: float = 0.0
    # The log probability of "unanswerable". It rises if the asked column is not in the catalogue.
    cell_doubt: float = 0.0
    is_verdict: float = 0.0  # a yes or a no about a fact
    verdict_log_odds: float = 0.0
    verdict_support: float = 0.0

    def of_cell(self, doubt: float) -> "Signs":
        return self._replace(is_cell=1.0, cell_log_odds=self.log_odds, cell_doubt=doubt)

    def of_verdict(self, support: float) -> "Signs":
        odds = self.log_odds
        return self._replace(is_verdict=1.0, verdict_log_odds=odds, verdict_support=support)


# Weights that leave the decoder's probability as it is.
UNCALIBRATED = tuple(Signs(one=0.0, log_odds=1.0))


def log_odds(probability: float) -> float:
    probability = min(max(probability, 1e-6), 1 - 1e-4)
    return math.log(probability / (1 - probability))


def score_of(signs: Signs, calibration: Sequence[float]) -> float:
    odds = sum(weight * sign for weight, sign in zip(calibration, signs, strict=False))
    return 1 / (1 + math.exp(-odds))
