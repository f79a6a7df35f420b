"""From the decoder's outputs to an answer, its score and the evidence for each of its parts."""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from .choices import Choice, Kind
from .confidence import LEAST_KNOWN_SCORE, Signs, log_odds, score_of
from .encoding import Example
from .entities import MAX_CANDIDATES, Entity, name_key
from .flags import NO, YES
from .respacing import Piece, respaced, text_of
from .spelling import plain_words
from .subjects import (
    asks_about_print,
    entities_of,
    is_about_another,
    is_disputed,
    only_names,
    singled_out,
)
from .targets import END
from .verdicts import verdict
from .word_list import WordList

Result = dict[str, Any]

_COIN_TOSS = 0.5
_LEAST_DOUBT = 1e-4
_LEAST_VALIDITY = 0.1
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
    english: WordList | None,
    calibration: Sequence[float],
    details: bool = False,
) -> Result:
    """Given `english`, it also repairs the spaces in known names, and checks a yes or a no."""
    nodes, size = example.nodes, len(vocabulary)

    def piece_of(output: int) -> Piece:
        return vocabulary[output] if output < size else nodes.choices[output - size]

    taken = [piece_of(output) for output in _until_end(decoded.sequence)]
    pieces = respaced(taken, nodes, english.ordinary) if english else dict(enumerate(taken))
    evidence = [
        _piece(piece, "vocabulary")
        if isinstance(piece, str)
        else _copied(example, piece, decoded.validity)
        for piece in pieces.values()
    ]
    answer = " ".join(piece["text"] for piece in evidence).replace(" 's", "'s")
    signs = _signs(_probability(decoded, pieces, piece_of), evidence, english or WordList())
    facts = [p for p in pieces.values() if isinstance(p, Choice) and p.kind == Kind.FACT]
    is_yes_or_no, is_supported = answer in (YES, NO), True
    valid = _valid_facts(example, decoded) if facts or is_yes_or_no else {}
    if english and is_yes_or_no and valid and not (answer == YES and only_names(example, valid)):
        points_at_flag = piece_of(decoded.alternatives[0][0]) in valid
        answer, fact, support = verdict(
            answer, example.question, nodes, valid, points_at_flag, english.modifiers
        )
        facts, evidence = [fact], [{**_copied(example, fact, decoded.validity), "text": answer}]
        signs, is_supported = signs.of_verdict(support), support > 0
    elif facts and not is_yes_or_no:
        meant = singled_out(example.question, entities_of(nodes, valid))
        is_supported = not any(is_disputed(nodes.facts[f.node].fact, meant) for f in facts)
        signs = signs.of_cell(_doubt(decoded, piece_of))
    elif is_yes_or_no:
        is_supported = asks_about_print(example)
        signs = signs._replace(confirms_print=float(is_supported))
    score = min(score_of(signs, calibration), _COIN_TOSS if facts and not is_supported else 1.0)
    # A no is often to a name that stands nowhere else.
    ordinary = english.ordinary if english and answer != NO else None
    if any(is_about_another(example, fact, ordinary) for fact in facts):
        score = min(score, LEAST_KNOWN_SCORE / 2)
    text_found = bool(example.scene.reading.words)
    is_answer = text_found and is_supported and not is_non_answer(answer)
    result = {
        "answer": answer,
        "score": score,
        "known": is_answer and score >= LEAST_KNOWN_SCORE,
        "text_found": text_found,
        "evidence": evidence,
    }
    if details:
        result |= {"signs": list(signs), **_details(example, decoded.validity)}
    return result


def is_non_answer(answer: str) -> bool:
    return answer.startswith(_NON_ANSWERS)


def _signs(probability: float, evidence: Sequence[Result], english: WordList) -> Signs:
    sources = [piece["source"] for piece in evidence]
    plain = (name_key(p["text"]) for p in evidence if p["source"] == "ocr" and not p["entity"])
    return Signs(
        log_odds=log_odds(probability),
        from_vocabulary=float("vocabulary" in sources),
        from_knowledge=float("knowledge" in sources),
        log_length=math.log(max(len(evidence), 1)),
        has_unknown_word=float(any(not k.isdigit() and k not in english.ordinary for k in plain)),
    )


def _doubt(decoded: Decoded, piece_of: Callable[[int], Piece]) -> float:
    """The log probability that there is no answer. If it is not listed, the last one bounds it."""
    first = zip(decoded.alternatives[0], decoded.probabilities[0], strict=True)
    listed = sum(chance for output, chance in first if is_non_answer(text_of(piece_of(output))))
    return math.log(max(listed, decoded.probabilities[0][-1], _LEAST_DOUBT))


def _valid_facts(example: Example, decoded: Decoded) -> dict[Choice, float]:
    """The facts of entities that the words may well mean, with their closeness to the question."""
    return {
        choice: decoded.closeness[choice.node]
        for choice in example.nodes.choices
        if choice.kind == Kind.FACT
        for mention, rank in [divmod(choice.candidate, MAX_CANDIDATES)]
        if decoded.validity[mention][rank] >= _LEAST_VALIDITY
    }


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
        entity = nodes.entity(choice.candidate)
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
