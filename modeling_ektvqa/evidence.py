"""From the decoder's outputs to an answer, its score and the evidence for each of its parts."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .choices import Choice, Kind
from .confidence import LEAST_KNOWN_SCORE, Signs, log_odds, score_of
from .decoded import Decoded, is_non_answer
from .encoding import Example
from .entities import Entity, name_key
from .flags import NO, YES
from .respacing import Piece, respaced, text_of
from .subjects import (
    asks_about_print,
    entities_of,
    is_about_another,
    is_all_shown,
    is_disputed,
    only_names,
    singled_out,
)
from .verdicts import verdict
from .word_list import WordList

Result = dict[str, Any]

_COIN_TOSS = 0.5
# With this much for the vocabulary's yes and no, a printed "NO" is not what the model means.
_LEAST_YES_OR_NO = 0.05


@dataclass
class _Draft:
    evidence: list[Result]
    facts: list[Choice]
    signs: Signs
    is_supported: bool = True

    @property
    def answer(self) -> str:
        return " ".join(piece["text"] for piece in self.evidence).replace(" 's", "'s")


def explain(
    example: Example,
    decoded: Decoded,
    english: WordList | None,
    calibration: Sequence[float],
    details: bool = False,
) -> Result:
    """Given `english`, it also respaces known names, and checks what the facts bear out."""
    if english is None:
        draft = _draft(example, decoded, dict(enumerate(decoded.taken())), WordList())
    elif word := _yes_or_no(decoded):
        draft = _draft(example, decoded, {0: word}, english)
        _check_yes_or_no(draft, example, decoded, english)
    else:
        pieces = respaced(decoded.taken(), example.nodes, english.ordinary)
        draft = _draft(example, decoded, pieces, english)
        _check_cells(draft, example, decoded)
    answer, score = draft.answer, score_of(draft.signs, calibration)
    if draft.facts and not draft.is_supported:
        score = min(score, _COIN_TOSS)
    # A no is often to a name that stands nowhere else.
    ordinary = english.ordinary if english and answer != NO else None
    if any(is_about_another(example, fact, ordinary) for fact in draft.facts):
        score = min(score, LEAST_KNOWN_SCORE / 2)
    text_found = bool(example.scene.reading.words)
    is_answer = text_found and draft.is_supported and not is_non_answer(answer)
    result = {
        "answer": answer,
        "score": score,
        "known": is_answer and score >= LEAST_KNOWN_SCORE,
        "text_found": text_found,
        "evidence": draft.evidence,
    }
    if details:
        result |= {"signs": list(draft.signs), **_details(example, decoded)}
    return result


def _draft(
    example: Example, decoded: Decoded, pieces: dict[int, Piece], english: WordList
) -> _Draft:
    evidence = [
        _piece(piece, "vocabulary") if isinstance(piece, str) else _copied(example, piece, decoded)
        for piece in pieces.values()
    ]
    sources = [piece["source"] for piece in evidence]
    plain = (name_key(p["text"]) for p in evidence if p["source"] == "ocr" and not p["entity"])
    signs = Signs(
        log_odds=log_odds(decoded.probability(pieces)),
        from_vocabulary=float("vocabulary" in sources),
        from_knowledge=float("knowledge" in sources),
        log_length=math.log(max(len(evidence), 1)),
        has_unknown_word=float(any(not k.isdigit() and k not in english.ordinary for k in plain)),
    )
    facts = [p for p in pieces.values() if isinstance(p, Choice) and p.kind == Kind.FACT]
    return _Draft(evidence, facts, signs)


def _yes_or_no(decoded: Decoded) -> str | None:
    """The answer if it is one. Decoding takes any copy that is spelt the same for it."""
    taken = decoded.taken()
    if len(taken) != 1 or (word := name_key(text_of(taken[0]))) not in (YES, NO):
        return None
    is_printed = isinstance(taken[0], Choice) and taken[0].kind != Kind.FACT
    if is_printed and decoded.first_chance(lambda piece: piece in (YES, NO)) < _LEAST_YES_OR_NO:
        return None
    return word


def _check_yes_or_no(draft: _Draft, example: Example, decoded: Decoded, english: WordList) -> None:
    facts = decoded.valid_facts()
    if not facts or (draft.answer == YES and only_names(example, facts)):
        draft.is_supported = draft.answer == YES and is_all_shown(example)
        draft.signs = draft.signs._replace(confirms_print=float(asks_about_print(example)))
        return
    points_at_flag = decoded.piece(decoded.alternatives[0][0]) in facts
    answer, fact, support = verdict(
        draft.answer, example.question, example.nodes, facts, points_at_flag, english.modifiers
    )
    draft.evidence, draft.facts = [{**_copied(example, fact, decoded), "text": answer}], [fact]
    draft.signs, draft.is_supported = draft.signs.of_verdict(support), support > 0


def _check_cells(draft: _Draft, example: Example, decoded: Decoded) -> None:
    if draft.facts:
        nodes = example.nodes
        everyone = entities_of(nodes, decoded.valid_facts())
        meant = singled_out(example.question, everyone)
        cells = (nodes.facts[fact.node].fact for fact in draft.facts)
        draft.is_supported = not any(is_disputed(cell, meant) for cell in cells)
        draft.signs = draft.signs.of_cell(decoded.doubt())


def _piece(text: str, source: str, **known: Any) -> Result:
    blank = dict.fromkeys(("box", "fact", "read", "entity", "column"))
    return {"text": text, "source": source, **blank, **known}


def _copied(example: Example, choice: Choice, decoded: Decoded) -> Result:
    nodes, reading = example.nodes, example.scene.reading
    read = reading.text(choice.start, choice.end)
    if choice.kind.source == "vocabulary":
        return _piece(choice.text, "vocabulary", read=read)
    box = reading.box(choice.start, choice.end)
    piece = _piece(choice.text, choice.kind.source, read=read, box=box and list(box))
    if choice.candidate < 0:
        entity = _meaning(choice, decoded) if choice.kind != Kind.PART else None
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


def _meaning(choice: Choice, decoded: Decoded) -> Entity | None:
    """The validated entity of the longest mention that holds the copied words."""
    mentions = decoded.nodes.mentions
    around = [
        (mention.start - mention.end, index)
        for index, mention in enumerate(mentions)
        if mention.start <= choice.start and choice.end <= mention.end
    ]
    for _, index in sorted(around):
        if (rank := decoded.chosen(index)) is not None:
            entity, misread = mentions[index].candidates[rank]
            # A word that stays as read was not taken for a misreading.
            if not misread:
                return entity
    return None


def _details(example: Example, decoded: Decoded) -> Result:
    reading = example.scene.reading
    return {
        "ocr_tokens": list(reading.words),
        "ocr_boxes": None if reading.boxes is None else [list(box) for box in reading.boxes],
        "meanings": [
            {
                "text": reading.text(start, end),
                "name": entity.name,
                "description": entity.description,
                "validity": decoded.validity[index][rank],
                "chosen": rank == decoded.chosen(index),
            }
            for index, (start, end, candidates) in enumerate(example.nodes.mentions)
            for rank, (entity, _) in enumerate(candidates)
        ],
    }
