"""Which of a photo's entities a question is about."""

import re
from collections.abc import Collection, Container, Iterable

from .choices import Choice, Nodes
from .encoding import Example
from .entities import Entity, Fact, name_key
from .matching import content_in, unmatched

_NAME = re.compile(r"(?<=\w )[A-Z][a-z]{3,}\b")


def entities_of(nodes: Nodes, facts: Iterable[Choice]) -> list[Entity]:
    return [nodes.entity(candidate) for candidate in sorted({fact.candidate for fact in facts})]


def singled_out(question: str, entities: Collection[Entity]) -> list[Entity]:
    """Those with the most of the question's words in their names and descriptions."""
    asked = content_in(question)
    left = {
        entity: len(unmatched(asked, content_in(" ".join([entity.summary, *entity.aliases]))))
        for entity in entities
    }
    fewest = min(left.values(), default=0)
    return [entity for entity, count in left.items() if count == fewest]


def asks_about_print(example: Example) -> bool:
    asked = content_in(example.question)
    return unmatched(asked, content_in(" ".join(example.scene.reading.words))) != asked


def is_all_shown(example: Example) -> bool:
    """Whether each of the question's words is in the photo, or describes something in it."""
    senses = (c.entity.summary for mention in example.nodes.mentions for c in mention.candidates)
    shown = content_in(" ".join([*example.scene.reading.words, *senses]))
    return not unmatched(content_in(example.question), shown)


def only_names(example: Example, facts: Iterable[Choice]) -> bool:
    """Whether the question holds nothing but an entity's name and kind, as "is this an iPhone?"."""
    asked = content_in(example.question)
    summaries = (content_in(entity.summary) for entity in entities_of(example.nodes, facts))
    return asks_about_print(example) and any(not unmatched(asked, words) for words in summaries)


def is_disputed(fact: Fact, meant: Iterable[Entity]) -> bool:
    """Whether an entity that may be meant has another value in this column."""
    return any(
        fact not in entity.facts and any(fact.column == column for column, _ in entity.facts)
        for entity in meant
    )


def is_about_another(example: Example, fact: Choice, ordinary: Container[str] | None) -> bool:
    """Whether the question has names, and none has to do with this fact's entity.

    They are names in the photo and, given the `ordinary` words, any others with a capital.
    """
    names = set(example.asked_names)
    if ordinary is not None:
        capitals = map(str.lower, _NAME.findall(example.question))
        names.update(name for name in capitals if name not in ordinary)
    if not names or example.nodes.facts[fact.node].named:
        return False
    entity = example.nodes.entity(fact.candidate)
    read = example.scene.reading.text(fact.start, fact.end)
    texts = [read, entity.summary, *entity.aliases, *(text for f in entity.facts for text in f)]
    about = name_key(" ".join(texts))
    return not any(name in about for name in names)
