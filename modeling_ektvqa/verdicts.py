"""A yes or a no about an entity is held against the fact that it is about.

The model matches a question's words to a cell's. It says no when none match, also where the
catalogue is silent, and it can neither negate nor compare. A modifier that the fact does not
account for may do either, as in "nut free" or "under $5", so there the answer is only a guess.
"""

import re
from collections.abc import Container, Iterable
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from .choices import FactNode
from .entities import Entity, name_key
from .flags import NO, YES, as_flag, spelt_out
from .spelling import FUNCTION_WORDS, plain_words
from .traits import CAMEL_CASE

_FIGURE = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
_NEGATIONS = {"no", "not"}
_FILLERS = FUNCTION_WORDS - _NEGATIONS
_SHORTEST_STEM = _LONGEST_ENDING = 3
# A yes rests on the value itself, and a no only on a value of its kind.
_LEAST_CLOSENESS = {YES: 0.6, NO: 0.35}


class Verdict(NamedTuple):
    answer: str
    support: float  # from the fact: 1 if it is spelt out, 0 for a guess


class Comparison:
    """How the words of a question stand to those of a fact."""

    def __init__(self, question: str, entity: Entity, node: FactNode, modifiers: Container[str]):
        column, self.cell = CAMEL_CASE.sub(" ", node.fact.column), node.fact.value
        self.entity, self.named, self.modifiers = entity, node.named, modifiers
        name = entity.name if node.named == 1 else ""
        self.words, self.header, self.held = _words(question), _content(column), _content(self.cell)
        self.names_column = bool(self.header) and not _unmatched(self.header, self.words)
        self.offered = _unmatched(_content(question), self.header + _content(name))
        self.figures = _figures(question) - _figures(f"{column} {entity.name}")

    def verdict(self, answer: str, closeness: float) -> Verdict:
        """The model's `answer`, or the cell if the question offers nothing to compare it with."""
        flag = as_flag(self.cell)
        is_plain = flag == spelt_out(self.cell)
        if flag and (is_plain or not (self.figures or any(len(w) == 1 for w in self.offered))):
            is_sure = self.names_column and not self.figures and not self._modifiers(self.offered)
            return Verdict(answer if is_plain and not self.names_column else flag, float(is_sure))
        if answer == NO and self.names_column and not self._offers_a_rival():
            return Verdict(self.cell, 1.0)
        closeness, held = closeness - self.named, _figures(self.cell)
        if held and self.figures and not self._holds_a_figure_asked():
            answer = NO  # to the model, like figures look the same
        fits = self.figures <= held or (answer == NO and bool(held))
        if closeness < _LEAST_CLOSENESS[answer] or not fits or self._may_be_turned(answer):
            return Verdict(answer, 0.0)
        return Verdict(answer, min(closeness, 1.0))

    def _holds_a_figure_asked(self) -> bool:
        cells = [self.cell] if self.names_column else [fact.value for fact in self.entity.facts]
        return any(self.figures & _figures(cell) for cell in cells)

    def _offers_a_rival(self) -> bool:
        if _figures(self.cell) and len(self.held) <= 2:  # a quantity, perhaps with its unit
            return bool(self.figures)
        initials = "".join(word[0] for word in self.held)
        known = [*_content(self.entity.description), *self.held, initials, initials[:2]]
        rest = _unmatched(self.offered, known)
        return len(rest) > (0 if self._modifiers(self.held) else len(self._modifiers(rest)))

    def _may_be_turned(self, answer: str) -> bool:
        rest = _unmatched(self.offered, self.held)
        turns = set(self._modifiers(rest))
        # As in a column "free from".
        is_modifier_column = self._modifiers(self.header) == self.header and not self.names_column
        if is_modifier_column or turns & _NEGATIONS:
            return True
        if self.figures:
            return any(word in turns and _figures(after) for word, after in pairwise(self.words))
        in_cell = set(self.offered).difference(rest)
        if any(turns & pair and in_cell & pair for pair in map(set, pairwise(self.offered))):
            return True
        # A modifier is the rival if it stands alone, or if the cell is one. Before a noun it is a
        # part of the rival.
        if answer == YES or len(rest) < 2 or self._modifiers(self.held):
            return False
        return any(w in turns and after in _FILLERS for w, after in pairwise([*self.words, "a"]))

    def _modifiers(self, words: Iterable[str]) -> list[str]:
        return [word for word in words if word in self.modifiers or word in _NEGATIONS]


def _words(text: str) -> list[str]:
    words = plain_words(re.sub("n['’]t", " not", text, flags=re.IGNORECASE))
    return [key for word in words if (key := name_key(word.removesuffix("'s")))]


def _content(text: str) -> list[str]:
    return [word for word in _words(text) if word not in _FILLERS]


def _figures(text: str) -> set[Decimal]:
    return {Decimal(figure.replace(",", "")) for figure in _FIGURE.findall(text)}


def _unmatched(words: Iterable[str], others: list[str]) -> list[str]:
    stems = {stem for other in others for stem in _stems(other)}
    return [word for word in words if stems.isdisjoint(_stems(word))]


def _stems(word: str) -> list[str]:
    shortest = max(len(word) - _LONGEST_ENDING, _SHORTEST_STEM)
    return [word, *(word[:end] for end in range(shortest, len(word)) if word.isalpha())]
