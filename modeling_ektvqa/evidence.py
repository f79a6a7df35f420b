"""From the decoder's outputs to an answer, its score and the evidence for each of its parts."""

import math
from collections.abc import Callable, Container, Sequence
from typing import Any, NamedTuple

from .choices import Choice, Kind
from .encoding import Example
from .entities import MAX_CANDIDATES, Entity, name_key
from .respacing import Piece, respaced, text_of
from .spelling import plain_words
from .targets import END

Result = dict[str, Any]

# Below this score, an answer is wrong four times in five.
LEAST_KNOWN_SCORE = 0.2
# Weights of `confidence_signs` that leave the decoder's probability as it is.
UNCALIBRATED = (0.0, 1.0, 0.0, 0.0, 0.0)
_LEAST_CLOSENESS = 0.4
# What TextVQA's annotators answer when there is no answer.
_NON_ANSWERS = ("unanswerable", "answering does not require", "no text in image", "not a question")


class Decoded(NamedTuple):
    """One row of the model's generation, as lists."""

    sequence: list[int]
    alternatives: list[list[int]]
    probabilities: list[list[float]]
    validity: list[list[float]]
    closeness: list[float]


def explain(
    example: Example,
    decoded: Decoded,
    vocabulary: Sequence[str],
    ordinary: Container[str] | None,
    calibration: Sequence[float],
    details: bool = False,
) -> Result:
    """Given the `ordinary` words, it also repairs the spaces in known names."""

    def piece_of(output: int) -> Piece:
        size = len(vocabulary)
        return vocabulary[output] if output < size else example.nodes.choices[output - size]

    taken = [piece_of(output) for output in _until_end(decoded.sequence)]
    pieces = (
        dict(enumerate(taken)) if ordinary is None else respaced(taken, example.nodes, ordinary)
    )
    evidence = [
        _piece(piece, "vocabulary")
        if isinstance(piece, str)
        else _copied(example, piece, decoded.validity)
        for piece in pieces.values()
    ]
    answer = " ".join(piece["text"] for piece in evidence).replace(" 's", "'s")
    signs = confidence_signs(_probability(decoded, pieces, piece_of), evidence)
    facts = [p for p in pieces.values() if isinstance(p, Choice) and p.kind == Kind.FACT]
    if answer in ("yes", "no") and (fact := _closest_fact(example, decoded)):
        facts, evidence = [fact], [{**_copied(example, fact, decoded.validity), "text": answer}]
    odds = sum(weight * sign for weight, sign in zip(calibration, signs, strict=True))
    score = 1 / (1 + math.exp(-odds))
    if any(_is_about_another(example, fact) for fact in facts):
        score = min(score, LEAST_KNOWN_SCORE / 2)
    text_found = bool(example.scene.reading.words)
    result = {
        "answer": answer,
        "score": score,
        "known": text_found and score >= LEAST_KNOWN_SCORE and not is_non_answer(answer),
        "text_found": text_found,
        "evidence": evidence,
    }
    if details:
        result |= {"signs": signs, **_details(example, decoded.validity)}
    return result


def is_non_answer(answer: str) -> bool:
    return answer.startswith(_NON_ANSWERS)


def confidence_signs(probability: float, evidence: Sequence[Result]) -> list[float]:
    """What the score is a logistic function of."""
    probability = min(max(probability, 1e-6), 1 - 1e-4)
    sources = [piece["source"] for piece in evidence]
    return [
        1.0,
        math.log(probability / (1 - probability)),
        float("vocabulary" in sources),
        float("knowledge" in sources),
        math.log(max(len(evidence), 1)),
    ]


def _is_about_another(example: Example, fact: Choice) -> bool:
    """Whether the question names something in the photo that has nothing to do with this entity."""
    if not example.asked_names or example.nodes.facts[fact.node].named:
        return False
    mention, rank = divmod(fact.candidate, MAX_CANDIDATES)
    entity = example.nodes.mentions[mention].candidates[rank].entity
    read = example.scene.reading.text(fact.start, fact.end)
    about = name_key(" ".join([read, entity.summary, *(text for f in entity.facts for text in f)]))
    return not any(name in about for name in example.asked_names)


def _closest_fact(example: Example, decoded: Decoded) -> Choice | None:
    """A yes or a no copies nothing, so it shows the fact that the question is closest to."""
    facts = [
        (decoded.closeness[choice.node], -choice.node, choice)
        for choice in example.nodes.choices
        if choice.kind == Kind.FACT
        for mention, rank in [divmod(choice.candidate, MAX_CANDIDATES)]
        if rank == _chosen(decoded.validity[mention])
    ]
    return max(facts)[2] if facts and max(facts)[0] >= _LEAST_CLOSENESS else None


def _until_end(sequence: list[int]) -> list[int]:
    return sequence[: sequence.index(END)] if END in sequence else sequence


def _probability(
    decoded: Decoded, pieces: dict[int, Piece], piece_of: Callable[[int], Piece]
) -> float:
    """The answer's probability. At each step, any output that carries it on counts."""

    def words(*parts: Piece) -> tuple[str, ...]:
        return tuple(word for part in parts for word in plain_words(text_of(part)))

    outputs = _until_end(decoded.sequence)
    probability = 1.0
    for step, taken in enumerate(decoded.sequence[: len(outputs) + 1]):
        rests = {words(*map(piece_of, outputs[step:]))}
        if step in pieces:
            rests.add(words(*(piece for start, piece in pieces.items() if start >= step)))
        mass = sum(
            chance
            for other, chance in zip(
                decoded.alternatives[step], decoded.probabilities[step], strict=True
            )
            if chance > 1e-6 and (other == taken or _starts_one(words(piece_of(other)), rests))
        )
        probability *= min(mass, 1.0)
    return probability


def _starts_one(start: tuple[str, ...], rests: set[tuple[str, ...]]) -> bool:
    return bool(start) and any(rest[: len(start)] == start for rest in rests)


def _piece(text: str, source: str, **known: Any) -> Result:
    blank = dict.fromkeys(("box", "fact", "read", "entity", "column"))
    return {"text": text, "source": source, **blank, **known}


def _copied(example: Example, choice: Choice, validity: list[list[float]]) -> Result:
    nodes, reading = example.nodes, example.scene.reading
    read = reading.text(choice.start, choice.end)
    if choice.kind.source == "vocabulary":
        return _piece(choice.text, "vocabulary", read=read)
    box = reading.box(choice.start, choice.end)
    piece = _piece(choice.text, choice.kind.source, read=read, box=box and list(box))
    if choice.candidate < 0:
        entity = _meaning(example, choice, validity) if choice.kind != Kind.PART else None
    else:
        mention, rank = divmod(choice.candidate, MAX_CANDIDATES)
        entity = nodes.mentions[mention].candidates[rank].entity
    if entity is not None:
        piece |= {"entity": entity.name, "fact": entity.summary}
        if choice.kind == Kind.FACT:
            column, value = nodes.facts[choice.node].fact
            piece |= {"column": column, "fact": f"{entity.name}: {column}: {value}"}
        elif choice.kind.source == "knowledge":
            piece["column"] = choice.kind.name.lower()
    return piece


def _meaning(example: Example, choice: Choice, validity: list[list[float]]) -> Entity | None:
    """The validated entity of the longest mention that holds the copied words."""
    around = [
        (mention.start - mention.end, index)
        for index, mention in enumerate(example.nodes.mentions)
        if mention.start <= choice.start and choice.end <= mention.end
    ]
    for _, index in sorted(around):
        if (rank := _chosen(validity[index])) is not None:
            entity, misread = example.nodes.mentions[index].candidates[rank]
            # A word that stays as read was not taken for a misreading.
            if not misread:
                return entity
    return None


def _chosen(validity: list[float]) -> int | None:
    best = max(validity)
    return validity.index(best) if best >= 1 - sum(validity) else None


def _details(example: Example, validity: list[list[float]]) -> Result:
    reading = example.scene.reading
    return {
        "ocr_tokens": list(reading.words),
        "ocr_boxes": None if reading.boxes is None else [list(box) for box in reading.boxes],
        "meanings": [
            {
                "text": reading.text(start, end),
                "name": entity.name,
                "description": entity.description,
                "validity": weights[rank],
                "chosen": rank == _chosen(weights),
            }
            for (start, end, candidates), weights in zip(
                example.nodes.mentions, validity, strict=False
            )
            for rank, (entity, _) in enumerate(candidates)
        ],
    }
