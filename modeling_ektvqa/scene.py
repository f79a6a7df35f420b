"""All that is known of a photo before a question is asked."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from .entities import Entity

if TYPE_CHECKING:
    import numpy as np

    from .regions import Regions

# Left, top, right and bottom, as fractions of the photo as it is displayed.
Box = tuple[float, float, float, float]


@dataclass(frozen=True, slots=True)
class Reading:
    """Words in reading order, with a box each if boxes are known."""

    words: tuple[str, ...] = ()
    boxes: tuple[Box, ...] | None = None

    def text(self, start: int, end: int) -> str:
        return " ".join(self.words[start:end])

    def box(self, start: int, end: int) -> Box | None:
        """The box around a run of words."""
        if not self.boxes:
            return None
        if end == start + 1:
            return self.boxes[start]
        lefts, tops, rights, bottoms = zip(*self.boxes[start:end], strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)


class Candidate(NamedTuple):
    """A meaning that some words may have. If `misread`, its name is one letter away."""

    entity: Entity
    misread: bool = False


class Mention(NamedTuple):
    """The words from `start` up to `end`, and their candidate meanings, likeliest first."""

    start: int
    end: int
    candidates: tuple[Candidate, ...]


@dataclass(frozen=True, slots=True)
class Scene:
    reading: Reading = Reading()
    mentions: tuple[Mention, ...] = ()
    labels: tuple[str, ...] = ()
    # Sentences that are known to be true of the photo, for KBVQA.
    image_facts: tuple[str, ...] = ()
    regions: Regions | None = None
    word_vectors: np.ndarray | None = None
    # A row for each of `knowledge_texts`.
    knowledge_vectors: np.ndarray | None = None

    @property
    def knowledge_texts(self) -> list[str]:
        candidates = (candidate for mention in self.mentions for candidate in mention.candidates)
        return [*(candidate.entity.summary for candidate in candidates), *self.image_facts]
