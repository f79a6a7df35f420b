"""Names printed over several lines, where a neighbouring label's words come in between."""

from itertools import pairwise

import numpy as np

from .linking import Linker
from .scene import Reading
from .traits import shares_line

_MOST_LINES = 400  # more is a page of running text, not a shelf
_LINES_PER_NAME = 3


def with_names_together(reading: Reading, linker: Linker) -> Reading:
    """Moves a line up behind the one above it, where the two spell an entity that has facts."""
    words, boxes = reading.words, reading.boxes
    if not boxes or len(words) < 3 or not linker.sources:
        return reading
    letters = np.array([max(len(word), 1) for word in words])
    starts = [0, *(np.flatnonzero(~shares_line(np.array(boxes), letters)) + 1).tolist(), len(words)]
    lines = list(pairwise(starts))
    if len(lines) > _MOST_LINES:
        return reading
    below = _lines_below(np.array([reading.box(*line) for line in lines]))
    follows: dict[int, int] = {}
    for first in below:
        stack = [first]
        while stack[-1] in below and len(stack) < _LINES_PER_NAME:
            stack.append(below[stack[-1]])
        if stack == list(range(first, first + len(stack))):
            continue
        ends = np.cumsum([lines[line][1] - lines[line][0] for line in stack])
        for start, end, candidates in linker.link(
            [w for n in stack for w in words[slice(*lines[n])]]
        ):
            if any(candidate.entity.facts for candidate in candidates):
                pairs = zip(pairwise(stack), ends, strict=False)
                follows.update(pair for pair, line_end in pairs if start < line_end < end)
    order: dict[int, None] = {}
    for line in range(len(lines)):
        order.setdefault(line)
        while line in follows:
            order.setdefault(line := follows[line])
    places = [place for line in order for place in range(*lines[line])]
    return Reading(tuple(words[place] for place in places), tuple(boxes[place] for place in places))


def _lines_below(boxes: np.ndarray) -> dict[int, int]:
    """For each line, the nearest later one that stands close under it."""
    left, top, right, bottom = boxes.T
    overlap = np.minimum(right[:, None], right) - np.maximum(left[:, None], left)
    gap, height = top - bottom[:, None], bottom - top
    is_under = (
        (overlap > 0) & (gap > -height / 2) & (gap < 1.5 * np.maximum(height[:, None], height))
    )
    distances = np.where(np.triu(is_under, 1), gap, np.inf)
    return {line: int(row.argmin()) for line, row in enumerate(distances) if row.min() < np.inf}
