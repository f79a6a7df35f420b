"""One row of the model's generation, read in terms of its example."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from .choices import Choice, Kind, Nodes
from .entities import MAX_CANDIDATES
from .respacing import Piece, text_of
from .spelling import plain_words
from .targets import END

_LEAST_DOUBT = 1e-4
_LEAST_VALIDITY = 0.1
# What TextVQA's annotators answer when there is no answer.
_NON_ANSWERS = ("unanswerable", "answering does not require", "no text in image", "not a question")


def is_non_answer(answer: str) -> bool:
    return answer.startswith(_NON_ANSWERS)


class Decoded(NamedTuple):
    nodes: Nodes
    vocabulary: Sequence[str]
    sequence: list[int]
    alternatives: list[list[int]]
    probabilities: list[list[float]]
    validity: list[list[float]]
    closeness: list[float]

    def piece(self, output: int) -> Piece:
        size = len(self.vocabulary)
        return self.vocabulary[output] if output < size else self.nodes.choices[output - size]

    def taken(self) -> list[Piece]:
        end = self.sequence.index(END) if END in self.sequence else None
        return [self.piece(output) for output in self.sequence[:end]]

    def first_chance(self, counts: Callable[[Piece], bool]) -> float:
        """The probability that the answer starts with such a piece."""
        first = zip(self.alternatives[0], self.probabilities[0], strict=True)
        return sum(chance for output, chance in first if counts(self.piece(output)))

    def doubt(self) -> float:
        """The log probability of no answer. If that is not listed, the last output bounds it."""
        listed = self.first_chance(lambda piece: is_non_answer(text_of(piece)))
        return math.log(max(listed, self.probabilities[0][-1], _LEAST_DOUBT))

    def probability(self, pieces: dict[int, Piece]) -> float:
        """Of these pieces, by their first steps. Any output that carries them on counts."""
        taken, probability = self.taken(), 1.0
        for step, output in enumerate(self.sequence[: len(taken) + 1]):
            rests = {_words(*taken[step:])}
            if step in pieces:
                rests.add(_words(*(piece for start, piece in pieces.items() if start >= step)))
            others = zip(self.alternatives[step], self.probabilities[step], strict=True)
            mass = sum(
                chance
                for other, chance in others
                if chance > 1e-6 and (other == output or _starts_one(self.piece(other), rests))
            )
            probability *= min(mass, 1.0)
        return probability

    def chosen(self, mention: int) -> int | None:
        """The rank of the mention's validated candidate, if any."""
        weights = self.validity[mention]
        best = max(weights)
        return weights.index(best) if best >= 1 - sum(weights) else None

    def valid_facts(self) -> dict[Choice, float]:
        """Those of entities that the words may well mean, with their closeness to the question."""
        return {
            choice: self.closeness[choice.node]
            for choice in self.nodes.choices
            if choice.kind == Kind.FACT
            for mention, rank in [divmod(choice.candidate, MAX_CANDIDATES)]
            if self.validity[mention][rank] >= _LEAST_VALIDITY
        }


def _words(*pieces: Piece) -> tuple[str, ...]:
    return tuple(word for piece in pieces for word in plain_words(text_of(piece)))


def _starts_one(piece: Piece, rests: set[tuple[str, ...]]) -> bool:
    start = _words(piece)
    return bool(start) and any(rest[: len(start)] == start for rest in rests)
