"""From a scene and a question to the arrays that the model takes."""

import math
import random
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from .choices import Kind, Nodes, Respeller, add_knowledge_choices, build_nodes
from .entities import MAX_CANDIDATES, name_key
from .flags import spelt_out
from .limits import REMEMBERED_TEXTS
from .phoc import PHOC_SIZE, phoc
from .scene import Scene
from .selection import content_keys, select_question_words, select_words
from .settings import InputSettings
from .spelling import FUNCTION_WORDS, Dictionary, plain_words
from .targets import AnswerMatcher
from .traits import (
    CAMEL_CASE,
    FORM_SIZE,
    GEOMETRY_SIZE,
    HAS_DIGIT,
    IS_ASKED,
    MAKE_UP_SIZE,
    bearings,
    context,
    form,
    geometry,
    make_up,
)
from .word_pieces import WordPieces

Arrays = dict[str, np.ndarray]

CANDIDATE_TRAITS = MAX_CANDIDATES + 5
_WORD_PIECES, _DESCRIPTION_PIECES, _VALUE_PIECES = 8, 20, 48
_MOST_CONTEXT_PIECES = 128
_MOST_IMAGE_FACTS = 50


@dataclass
class Example:
    """A question about a scene, ready for a batch. The nodes turn outputs back into evidence."""

    scene: Scene
    question: str
    nodes: Nodes
    arrays: Arrays
    # Words of both the question and the photo that are no ordinary words.
    asked_names: frozenset[str] = frozenset()

    @property
    def length(self) -> int:
        names = ("question_ids", "object_boxes", "ocr_ids", "ocr_pieces")
        return sum(
            len(self.arrays.get(name, ())) for name in (*names, "candidate_mask", "fact_candidate")
        )


class _Word(NamedTuple):
    ids: bytes
    hint_ids: bytes
    phoc: bytes
    form: bytes
    make_up: bytes


class Encoder:
    def __init__(
        self,
        settings: InputSettings,
        pieces: WordPieces,
        vocabulary: Sequence[str],
        ordinary: Container[str] = (),
    ):
        self.settings = settings
        self.pieces = pieces
        self.matcher = AnswerMatcher(vocabulary, settings.targets == "summed", settings.max_steps)
        likely = vocabulary if settings.far_corrections else ()
        self.respeller = Respeller(Dictionary([*vocabulary, *pieces.whole_words], likely, ordinary))
        # Rows are kept as bytes, since joining those is the fastest way to build an array.
        self._row = lru_cache(REMEMBERED_TEXTS)(self._padded_row)
        self._content_row = lru_cache(REMEMBERED_TEXTS)(self._padded_content_row)
        self._word = lru_cache(REMEMBERED_TEXTS)(self._describe_word)

    def __call__(
        self,
        scene: Scene,
        question: str,
        answers: Sequence[str] | None = None,
        rng: random.Random | None = None,
    ) -> Example:
        settings = self.settings
        asked = set(content_keys(question))
        kept = select_words(scene, asked, settings.max_words)
        nodes = build_nodes(scene, kept, scene.mentions if settings.knowledge == "linked" else ())
        if settings.extra_choices:
            self.respeller.add_choices(nodes)
            add_knowledge_choices(nodes, asked)
        arrays = {
            **self._question(scene, nodes, question),
            **self._ocr(scene, nodes, asked),
            **(self._given(scene) if settings.knowledge == "given" else self._linked(scene, nodes)),
            **self._choices(nodes),
        }
        if settings.extra_choices:
            arrays |= self._facts(nodes)
        if scene.regions is not None:
            arrays["object_features"] = scene.regions.object_features
            arrays["object_boxes"] = scene.regions.object_boxes
            arrays["object_mask"] = np.ones(len(scene.regions.object_boxes), bool)
        if answers is not None:
            arrays |= self._targets(answers, nodes, rng or random.Random(0))
        shared = asked.intersection(map(name_key, scene.reading.words)) if nodes.facts else ()
        names = (key for key in shared if key.isalpha() and key not in self.respeller.dictionary)
        return Example(scene, question, nodes, arrays, frozenset(names))

    def _question(self, scene: Scene, nodes: Nodes, question: str) -> Arrays:
        pieces, limit = self.pieces, self.settings.max_question_pieces - 2
        read = [choice.text for choice in nodes.choices[: nodes.word_count]]
        read_keys = set(map(name_key, read))
        words = select_question_words(question, read_keys, lambda w: len(pieces.of(w)), limit)
        ids, flags = [pieces.start], [0, 0]
        # A question mark is no part of the meaning, so it is always there.
        for word in [*" ".join(words).rstrip("?. ").split(), "?"]:
            keys = content_keys(word)
            ids += pieces.of(word)
            flags += [bool(keys), not read_keys.isdisjoint(keys)] * len(pieces.of(word))
        del ids[limit + 1 :], flags[2 * len(ids) :]
        ids.append(pieces.separator)
        surroundings = [i for text in (*scene.labels, *read) for i in pieces.of(text)]
        return {
            "question_ids": np.array(ids),
            "question_traits": np.array([*flags, 0, 0], np.uint8).reshape(-1, 2),
            "context_ids": np.array((ids + surroundings)[:_MOST_CONTEXT_PIECES]),
        }

    def _ocr(self, scene: Scene, nodes: Nodes, asked: set[str]) -> Arrays:
        spans = nodes.spans
        words = [self._word(scene.reading.text(start, end)) for start, end in spans]
        arrays = {
            "ocr_ids": _stack([word.ids for word in words], _WORD_PIECES),
            "ocr_phoc": _stack([word.phoc for word in words], PHOC_SIZE, np.uint8),
        }
        boxes = np.zeros((len(spans), 4), np.float32)
        if scene.reading.boxes:
            boxes[:] = [scene.reading.box(start, end) for start, end in spans]
        arrays["ocr_boxes"] = boxes
        if self.settings.extra_choices:
            arrays |= self._places(arrays["ocr_ids"], nodes, scene.word_vectors is None)
            forms = _stack([word.form for word in words], FORM_SIZE, np.uint8)
            made = _stack([word.make_up for word in words], MAKE_UP_SIZE, np.uint8)
            arrays["ocr_hint_ids"] = _stack([word.hint_ids for word in words], _WORD_PIECES)
            around = context(nodes, asked)
            sides = bearings(boxes, around[:, IS_ASKED] > 0, forms[:, HAS_DIGIT] > 0)
            arrays["ocr_traits"] = np.concatenate([forms, around, made, sides], 1)
            arrays["ocr_geometry"] = (
                geometry(boxes, nodes)
                if scene.reading.boxes
                else np.zeros((len(spans), GEOMETRY_SIZE), np.float32)
            )
        if scene.word_vectors is not None:
            arrays["ocr_vectors"] = _pooled(scene.word_vectors, nodes)
        if scene.regions is not None:
            arrays["ocr_features"] = _pooled(scene.regions.word_features, nodes)
        return arrays

    def _places(self, ids: np.ndarray, nodes: Nodes, in_pieces: bool) -> Arrays:
        """Each node's position. A word's later pieces are rows of id, position and node."""
        most = self.settings.nodes_per_word if in_pieces else 1
        order: dict[int, int] = {}
        later: list[int] = []
        position = 0
        for node, pieces in enumerate(ids[: nodes.word_count, 1:most].tolist()):
            order[nodes.spans[node][0]] = position
            position += 1
            for piece in filter(None, pieces):
                later += (piece, position, node)
                position += 1
        arrays = {"ocr_order": np.array([order[start] for start, _ in nodes.spans], np.int64)}
        if most > 1:
            arrays["ocr_pieces"] = np.array(later, np.int64).reshape(-1, 3)
            arrays["ocr_ids"] = ids.copy()
            arrays["ocr_ids"][: nodes.word_count, 1:] = 0
        return arrays

    def _linked(self, scene: Scene, nodes: Nodes) -> Arrays:
        shape = (len(nodes.mentions), MAX_CANDIDATES)
        traits = np.zeros((*shape, CANDIDATE_TRAITS), np.float32)
        texts = [""] * (shape[0] * MAX_CANDIDATES)
        for index, (start, end, candidates) in enumerate(nodes.mentions):
            key = name_key(scene.reading.text(start, end))
            for rank, (entity, misread) in enumerate(candidates):
                texts[index * MAX_CANDIDATES + rank] = entity.description or entity.name
                traits[index, rank, rank] = 1
                traits[index, rank, MAX_CANDIDATES:] = (
                    misread,
                    not misread and key != name_key(entity.name),
                    bool(entity.facts),
                    math.log1p(min(len(entity.facts), 6)) / 2,
                    min(len(key), 12) / 12,
                )
        arrays: Arrays = {
            "candidate_mask": np.asarray(traits.any(-1)),
            "candidate_traits": traits,
            "knowledge_owner": np.array(nodes.owners, np.int64),
        }
        if scene.knowledge_vectors is None:
            rows = [self._content_row(text, _DESCRIPTION_PIECES) for text in texts]
            ids = _stack(rows, _DESCRIPTION_PIECES).reshape(*shape, _DESCRIPTION_PIECES)
            return arrays | {"candidate_ids": ids}
        first_rows = np.cumsum([0, *(len(mention.candidates) for mention in scene.mentions)])
        row_of = {m[:2]: row for m, row in zip(scene.mentions, first_rows, strict=False)}
        vectors = np.zeros((*shape, scene.knowledge_vectors.shape[1]), np.float16)
        for index, (start, end, candidates) in enumerate(nodes.mentions):
            row = row_of[start, end]
            vectors[index, : len(candidates)] = scene.knowledge_vectors[row : row + len(candidates)]
        return arrays | {"candidate_vectors": vectors}

    def _given(self, scene: Scene) -> Arrays:
        """KBVQA: each fact of the image is a knowledge node with one candidate and no owner."""
        facts = scene.image_facts[:_MOST_IMAGE_FACTS]
        arrays: Arrays = {
            "candidate_mask": np.ones((len(facts), 1), bool),
            "candidate_traits": np.zeros((len(facts), 1, CANDIDATE_TRAITS), np.float32),
            "knowledge_owner": np.zeros(len(facts), np.int64),
        }
        if scene.knowledge_vectors is None:
            rows = [self._content_row(fact, _DESCRIPTION_PIECES) for fact in facts]
            return arrays | {"candidate_ids": _stack(rows, _DESCRIPTION_PIECES)[:, None]}
        first = len(scene.knowledge_vectors) - len(scene.image_facts)
        return arrays | {"candidate_vectors": scene.knowledge_vectors[first:][: len(facts), None]}

    def _facts(self, nodes: Nodes) -> Arrays:
        facts = [node.fact for node in nodes.facts]
        columns = [self._content_row(CAMEL_CASE.sub(" ", f.column), _WORD_PIECES) for f in facts]
        cells = [spelt_out(fact.value) for fact in facts]
        values = [self._content_row(cell, _VALUE_PIECES) for cell in cells]
        forms = [self._word(cell[:40]).form for cell in cells]
        return {
            "fact_column_ids": _stack(columns, _WORD_PIECES),
            "fact_value_ids": _stack(values, _VALUE_PIECES),
            "fact_form": _stack(forms, FORM_SIZE, np.uint8),
            "fact_named": np.array([node.named for node in nodes.facts], np.float32),
            "fact_candidate": np.array([node.candidate for node in nodes.facts], np.int64),
        }

    def _choices(self, nodes: Nodes) -> Arrays:
        choices, matcher = nodes.choices, self.matcher
        # Outputs that spell the same text share the number of the first of them.
        first: dict[tuple[str, ...], int] = {}
        rows: list[int] = []
        for output, (text, kind, node, start, end, candidate) in enumerate(choices, matcher.size):
            words = matcher.words_of(text)
            meaning = matcher.vocabulary.get(words) or first.setdefault(words, output)
            rows += (kind + 1, node, candidate + 1, meaning, start, end)
        arrays = {"choices": np.array(rows, np.int64).reshape(-1, 6)}
        if self.settings.extra_choices:
            texts = ["" if c.kind == Kind.DESCRIPTION else c.text for c in choices]
            arrays["choice_ids"] = _stack([self._row(text) for text in texts], _WORD_PIECES)
        return arrays

    def _targets(self, answers: Sequence[str], nodes: Nodes, rng: random.Random) -> Arrays:
        path, right = self.matcher.targets(answers, nodes.choices, rng)
        shape = (len(path), max(map(len, right), default=0))
        ids, weights = np.zeros(shape, np.int64), np.zeros(shape, np.float32)
        for step, outputs in enumerate(right):
            ids[step, : len(outputs)] = list(outputs)
            weights[step, : len(outputs)] = list(outputs.values())
        return {"labels": np.array(path, np.int64), "target_ids": ids, "target_weights": weights}

    def _describe_word(self, text: str) -> _Word:
        hints = []
        if self.settings.extra_choices:
            hints = [s for s, kind in self.respeller.spellings(text) if kind >= Kind.RESPACED]
        return _Word(
            self._row(text) if self.pieces.of(text) else _padded([self.pieces.unknown]),
            self._row(hints[0] if hints else ""),
            phoc(text).tobytes(),
            form(text, name_key(text) in self.respeller.dictionary).tobytes(),
            make_up(text, self.pieces.of(text)).tobytes(),
        )

    def _padded_row(self, text: str) -> bytes:
        return _padded(self.pieces.of(text[: 20 * _WORD_PIECES]))

    def _padded_content_row(self, text: str, size: int) -> bytes:
        words = plain_words(text[: 20 * size])
        content = [word for word in words if word not in FUNCTION_WORDS] or words
        return _padded([i for word in content for i in self.pieces.of(word)], size)


def _padded(ids: Sequence[int], size: int = _WORD_PIECES) -> bytes:
    return np.array(ids[:size], np.int32).tobytes().ljust(4 * size, b"\0")


def _stack(rows: list[bytes], width: int, dtype: type = np.int32) -> np.ndarray:
    return np.frombuffer(b"".join(rows), dtype).reshape(len(rows), width)


def _pooled(word_rows: np.ndarray, nodes: Nodes) -> np.ndarray:
    """A row for each OCR node: a word's own, or the mean over a run."""
    rows = word_rows[[start for start, _ in nodes.spans]]
    for node, (start, end) in enumerate(nodes.spans[nodes.word_count :], nodes.word_count):
        rows[node] = word_rows[start:end].mean(0)
    return rows
