"""Small numeric descriptions of OCR nodes: their form, their neighbours and their place."""

import re
from collections import Counter
from collections.abc import Collection

import numpy as np

from .choices import Nodes
from .entities import name_key
from .selection import content_keys

_FORMS = [
    re.compile(pattern)
    for pattern in (
        r"^[^a-z]*[A-Z][^a-z]*$",
        r"^[A-Z][a-z]",
        r"^[a-z]",
        r"\d",
        r"^\d+$",
        r"^(1[5-9]|20)\d\d$",
        r"[$€£¥]",
        r"%",
        r"\d:\d\d",
        r"\d[.,]\d",
        r"\d[-/]\d",
        r"(?i)^www|\.(com|org|net)|@",
        r"[.,!?:]$",
        r"^[\W_]*$",
        r"^.$",
        r"^..$",
        r"^...$",
        r"^.{9}",
    )
]
FORM_SIZE = len(_FORMS) + 1
CONTEXT_SIZE = 11
TRAIT_SIZE = FORM_SIZE + CONTEXT_SIZE
GEOMETRY_SIZE = 22


def form(text: str, is_known_word: bool) -> np.ndarray:
    return np.array([*(bool(f.search(text)) for f in _FORMS), is_known_word], np.uint8)


def context(nodes: Nodes, asked: Collection[str]) -> np.ndarray:
    """[OCR nodes, CONTEXT_SIZE]: how each node stands to the question and to the other words."""
    texts = [choice.text for choice in nodes.choices[: len(nodes.spans)]]
    keys = [name_key(text) for text in texts]
    in_question = [
        key in asked or (bool(words := content_keys(text)) and all(w in asked for w in words))
        for key, text in zip(keys, texts, strict=True)
    ]
    count = nodes.word_count
    asked_places = {nodes.spans[node][0] for node in range(count) if in_question[node]}
    run_starts = {start for start, _ in nodes.spans[count:]}
    run_rests = {place for start, end in nodes.spans[count:] for place in range(start + 1, end)}
    repeats = Counter(keys)
    last = nodes.spans[count - 1][1] if count else 0
    rows = [
        (
            in_question[node],
            start - 1 in asked_places,
            end in asked_places,
            repeats[keys[node]] > 1,
            start == 0,
            end == last,
            node >= count,
            start in run_starts,
            start in run_rests,
            count <= 2,
            count > 15,
        )
        for node, (start, end) in enumerate(nodes.spans)
    ]
    return np.array(rows, np.uint8).reshape(-1, CONTEXT_SIZE)


def shares_line(boxes: np.ndarray, letters: np.ndarray) -> np.ndarray:
    """For each word but the last: whether the next one stands right after it."""
    sizes, centres = (
        np.maximum(boxes[:, 2:] - boxes[:, :2], 1e-3),
        (boxes[:, :2] + boxes[:, 2:]) / 2,
    )
    across, down = (centres[1:] - centres[:-1]).T
    height, letter = (np.maximum(v[:-1], v[1:]) for v in (sizes[:, 1], sizes[:, 0] / letters))
    return (abs(down) < 0.6 * height) & (across > 0) & (boxes[1:, 0] - boxes[:-1, 2] < 2.5 * letter)


def geometry(boxes: np.ndarray, nodes: Nodes) -> np.ndarray:
    """[OCR nodes, GEOMETRY_SIZE]: each box, and its size and place among the others."""
    count = nodes.word_count
    left, top, right, bottom = boxes.T
    width, height = np.maximum(right - left, 1e-3), np.maximum(bottom - top, 1e-3)
    x, y = (left + right) / 2, (top + bottom) / 2
    letters = np.array([max(len(choice.text), 1) for choice in nodes.choices[: len(boxes)]])
    # The area of a letter does not depend on the text's direction or the photo's shape.
    size = np.log(width * height / letters) / 2
    relative_size = size - size[:count].max()

    # Pairs of a word and the word after it.
    a, b = slice(0, count - 1), slice(1, count)
    taller = np.maximum(height[a], height[b])
    gap = left[b] - right[a]
    same_line = shares_line(boxes[:count], letters[:count])
    next_line = ~same_line & (y[b] > y[a]) & (top[b] - bottom[a] < taller) & (gap < 0)
    like_size = abs(size[a] - size[b]) < 0.25
    pairs = np.stack([same_line, next_line, like_size], 1)
    after, before = np.zeros((2, len(boxes), 3), np.float32)
    after[a], before[b] = pairs, pairs

    def spread(values: np.ndarray) -> np.ndarray:
        low, high = values[:count].min(), values[:count].max()
        return (2 * values - low - high) / max(high - low, 0.05)

    columns = [
        *(2 * boxes.T - 1),
        2 * np.hypot(x - 0.5, y - 0.5),
        (size + 3.5) / 2,
        np.maximum(relative_size, -2),
        relative_size > -0.12,
        height >= 0.97 * height[:count].max(),
        size < size[:count].min() + 0.1,
        spread(x),
        spread(y),
        left <= left[:count].min() + 0.01,
        right >= right[:count].max() - 0.01,
        y <= y[:count].min() + height / 2,
        y >= y[:count].max() - height / 2,
    ]
    return np.concatenate([np.stack(columns, 1), after, before], 1, dtype=np.float32)
