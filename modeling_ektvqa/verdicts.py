"""A yes or a no about an entity is held against the fact that it is about.

The model matches a question's words to a cell's. It says no when none match, also where the
catalogue is silent, and it can neither negate nor compare. A modifier that the fact does not
account for may do either, as in "nut free" or "under $5", so there the answer is only a guess.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from .choices import Choice, FactNode, Nodes
from .entities import Entity
from .flags import NO, YES, as_flag, spelt_out
from .matching import NEGATIONS, content_in, figures_in, unmatched, words_in
from .subjects import entities_of, is_disputed, singled_out
from .traits import CAMEL_CASE

# A yes rests on the value itself, and a no only on a value of its kind.
_LEAST_CLOSENESS = {YES: 0.6, NO: 0.35}
_LINKS = ("of", "from")  # these tie a modifier to the noun after them


class Verdict(NamedTuple):
    answer: str
    fact: Choice
    support: float  # from the fact: 1 if it is spelt out, 0 for a guess


def verdict(
    answer: str,
    question: str,
    nodes: Nodes,
    closeness: Mapping[Choice, float],
    points_at_flag: bool,
    modifiers: Container[str],
) -> Verdict:
    """The model's `answer`, checked against the closest of these facts."""
    everyone = entities_of(nodes, closeness)
    meant = singled_out(question, everyone)
    fact = max(
        (fact for fact in closeness if nodes.entity(fact.candidate) in meant),
        key=lambda fact: (points_at_flag and fact.text in (YES, NO), closeness[fact]),
    )
    node, neighbours = nodes.facts[fact.node], [e for e in everyone if e not in meant]
    comparison = _Comparison(question, nodes.entity(fact.candidate), node, modifiers)
    answer, support = comparison.judge(answer, closeness[fact] - node.named, neighbours)
    return Verdict(answer, fact, 0.0 if is_disputed(node.fact, meant) else support)


class _Comparison:
    """How the words of a question stand to those of a fact."""

    def __init__(self, question: str, entity: Entity, node: FactNode, modifiers: Container[str]):
        column, self.cell = CAMEL_CASE.sub(" ", node.fact.column), node.fact.value
        self.entity, self.modifiers, self.words = entity, modifiers, words_in(question)
        self.header, self.held = content_in(column), content_in(self.cell)
        self.names_column = bool(self.header) and not unmatched(self.header, self.words)
        name = content_in(entity.name) if node.named == 1 else []
        self.offered = unmatched(content_in(question), self.header + name)
        self.figures = figures_in(question) - figures_in(f"{column} {entity.name}")
        self.held_figures = figures_in(self.cell)

    def judge(
        self, answer: str, closeness: float, neighbours: Sequence[Entity]
    ) -> tuple[str, float]:
        """The answer and its support. A question that offers no other value gets the cell."""
        flag = as_flag(self.cell)
        is_plain = flag == spelt_out(self.cell)
        if flag and (is_plain or not (self.figures or any(len(w) == 1 for w in self.offered))):
            is_sure = self.names_column and not self.figures and not self._modifiers(self.offered)
            return answer if is_plain and not self.names_column else flag, float(is_sure)
        if answer == NO and self.names_column and not self._offers_a_rival():
            return self.cell, 1.0
        if self._offers_another_figure() or self._offers_a_value_of(neighbours):
            answer = NO
        if answer == YES:
            fits = self.figures <= self.held_figures
        else:
            differ = unmatched(self.held, self.offered) and unmatched(self.offered, self.held)
            fits = bool(differ and (self.held_figures or not self.figures))
        if closeness < _LEAST_CLOSENESS[answer] or not fits or self._may_be_turned(answer):
            return answer, 0.0
        return answer, min(closeness, 1.0)

    def _offers_a_rival(self) -> bool:
        if self.held_figures and len(self.held) <= 2:  # a quantity, perhaps with its unit
            return bool(self.figures)
        initials = "".join(word[0] for word in self.held)
        known = [*content_in(self.entity.description), *self.held, initials, initials[:2]]
        rest = unmatched(self.offered, known)
        return len(rest) > (0 if self._modifiers(self.held) else len(self._modifiers(rest)))

    def _offers_another_figure(self) -> bool:
        """To the model, like figures look the same."""
        if not (self.figures and self.held_figures):
            return False
        held = self.held_figures if self.names_column else figures_in(_cells([self.entity]))
        return self.figures.isdisjoint(held)

    def _offers_a_value_of(self, neighbours: Sequence[Entity]) -> bool:
        """The model says yes to a value of any entity in the photo."""
        return self._shares_a_word_with(neighbours) and not self._shares_a_word_with([self.entity])

    def _shares_a_word_with(self, entities: Sequence[Entity]) -> bool:
        return unmatched(self.offered, content_in(_cells(entities))) != self.offered

    def _may_be_turned(self, answer: str) -> bool:
        rest = unmatched(self.offered, self.held)
        turns = set(self._modifiers(rest))
        # As in a column "free from".
        is_modifier_column = self._modifiers(self.header) == self.header and not self.names_column
        if is_modifier_column or turns & NEGATIONS:
            return True
        if self.figures:
            return any(word in turns and figures_in(after) for word, after in pairwise(self.words))
        in_cell = set(self.offered).difference(rest)
        pairs = map(set, pairwise(word for word in self.words if word not in _LINKS))
        if any(turns & pair and in_cell & pair for pair in pairs):
            return True
        # A modifier is the rival if it stands alone, or if the cell is one. Before a noun it is a
        # part of the rival.
        if answer == YES or len(rest) < 2 or self._modifiers(self.held):
            return False
        linked = (word for word, after in pairwise(self.words) if after in _LINKS)
        return not turns.isdisjoint([*linked, self.words[-1]])

    def _modifiers(self, words: Iterable[str]) -> list[str]:
        return [word for word in words if word in self.modifiers or word in NEGATIONS]


def _cells(entities: Sequence[Entity]) -> str:
    return " ; ".join(fact.value for entity in entities for fact in entity.facts)
