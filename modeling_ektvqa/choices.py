"""The nodes that a question gives a scene, and all that the pointer may copy from them.

The paper copies OCR words. Beyond it, a choice may also be a part or a correction of a word, or the
name, description or a fact of an entity that the word may mean.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from .entities import MAX_CANDIDATES, Entity, Fact, name_key
from .flags import spelt_out
from .limits import REMEMBERED_TEXTS
from .scene import Mention, Scene
from .selection import content_keys
from .spelling import Dictionary, parts, plain_words, tidy

# The model keeps fewer still, by meaning; this only bounds its work.
_MOST_FACTS = 300


class Kind(IntEnum):
    READ = 0
    PART = 1
    RESPACED = 2
    CORRECTION = 3
    SECOND_CORRECTION = 4
    NAME = 5
    DESCRIPTION = 6
    FACT = 7

    @property
    def source(self) -> str:
        if self in (Kind.CORRECTION, Kind.SECOND_CORRECTION):
            return "vocabulary"
        return "knowledge" if self >= Kind.NAME else "ocr"


class Choice(NamedTuple):
    text: str
    kind: Kind
    node: int  # among the OCR nodes, or among the fact nodes for a fact
    start: int  # the words that it rests on
    end: int
    candidate: int = -1  # mention * MAX_CANDIDATES + rank


class FactNode(NamedTuple):
    fact: Fact
    candidate: int
    named: float  # how much of the entity's name is in the question


@dataclass
class Nodes:
    """OCR nodes are the kept words, then the runs of words that name an entity."""

    spans: list[tuple[int, int]]
    word_count: int
    mentions: list[Mention]
    owners: list[int]  # each mention's OCR node
    facts: list[FactNode] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)

    def entity(self, candidate: int) -> Entity:
        mention, rank = divmod(candidate, MAX_CANDIDATES)
        return self.mentions[mention].candidates[rank].entity


def build_nodes(scene: Scene, kept: Sequence[int], mentions: Sequence[Mention]) -> Nodes:
    spans = [(place, place + 1) for place in kept]
    node_of = {place: node for node, place in enumerate(kept)}
    nodes = Nodes(spans, len(spans), [], [])
    for mention in mentions:
        if all(place in node_of for place in range(mention.start, mention.end)):
            is_run = mention.end - mention.start > 1
            nodes.mentions.append(mention)
            nodes.owners.append(len(spans) if is_run else node_of[mention.start])
            if is_run:
                spans.append((mention.start, mention.end))
    nodes.choices = [
        Choice(tidy(scene.reading.text(start, end)), Kind.READ, node, start, end)
        for node, (start, end) in enumerate(spans)
    ]
    return nodes


class Respeller:
    def __init__(self, dictionary: Dictionary):
        self.dictionary = dictionary
        self.spellings = lru_cache(REMEMBERED_TEXTS)(self._spellings)

    def add_choices(self, nodes: Nodes) -> None:
        words = nodes.choices[: nodes.word_count]
        for word, following in zip(words, [*words[1:], None], strict=False):
            _, _, node, start, end, _ = word
            for text, kind in self.spellings(word.text):
                nodes.choices.append(Choice(text, kind, node, start, end))
            if following and following.start == end and self._belong_together(word, following):
                joined = word.text + following.text
                nodes.choices.append(Choice(joined, Kind.RESPACED, node, start, following.end))

    def _belong_together(self, first: Choice, second: Choice) -> bool:
        joined = first.text + second.text
        if joined.isalpha():
            return joined.lower() in self.dictionary
        return len(joined) <= 10 and not first.text.isalpha() and not second.text.isalpha()

    def _spellings(self, word: str) -> list[tuple[str, Kind]]:
        apart = self.dictionary.split(word)
        pieces = parts(word)
        found = [(part, Kind.PART) for part in (*pieces, *apart)]
        atoms = [piece for piece in pieces if piece.isalpha() or piece.isdigit()]
        if apart:
            found.append((" ".join(apart), Kind.RESPACED))
        elif len(atoms) > 1 and "".join(atoms) == word:
            found.append((" ".join(atoms), Kind.RESPACED))
        kinds = (Kind.CORRECTION, Kind.SECOND_CORRECTION)
        found += zip(self.dictionary.corrections(word), kinds, strict=True)
        distinct = {plain_words(text): (text, kind) for text, kind in reversed(found) if text}
        distinct.pop(plain_words(word), None)
        return list(reversed(distinct.values()))


def add_knowledge_choices(nodes: Nodes, asked: Collection[str]) -> None:
    """Names and descriptions are copied from the OCR node. Each fact gets a node of its own."""
    with_facts = []
    for index, (mention, owner) in enumerate(zip(nodes.mentions, nodes.owners, strict=True)):
        start, end, candidates = mention
        read = plain_words(nodes.choices[owner].text)
        for rank, (entity, misread) in enumerate(candidates):
            place = (owner, start, end, index * MAX_CANDIDATES + rank)
            if plain_words(entity.name) != read:
                nodes.choices.append(Choice(entity.name, Kind.NAME, *place))
            if entity.description and rank == 0:
                nodes.choices.append(Choice(entity.description, Kind.DESCRIPTION, *place))
            if entity.facts:
                with_facts.append((misread, start - end, start, end, place[3], entity))

    # An entity speaks once, through its best mention, and not from inside a longer name.
    runs = {(start, end) for _, _, start, end, _, _ in with_facts if end - start > 1}
    seen, facts = set(), []
    for _, _, start, end, candidate, entity in sorted(with_facts, key=lambda row: row[:5]):
        if entity in seen or any(a <= start and end <= b and b - a > end - start for a, b in runs):
            continue
        seen.add(entity)
        name = content_keys(entity.name) or (name_key(entity.name),)
        named = sum(key in asked for key in name) / len(name)
        facts += [FactNode(fact, candidate, named) for fact in entity.facts]
    if len(facts) > _MOST_FACTS:
        facts.sort(key=lambda f: -f.named - sum(k in asked for k in content_keys(" ".join(f.fact))))
    nodes.facts = facts[:_MOST_FACTS]
    for node, (fact, candidate, _) in enumerate(nodes.facts):
        start, end, _ = nodes.mentions[candidate // MAX_CANDIDATES]
        nodes.choices.append(Choice(spelt_out(fact.value), Kind.FACT, node, start, end, candidate))
