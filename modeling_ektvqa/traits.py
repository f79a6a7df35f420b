"""Small numeric descriptions of OCR nodes: their form, their neighbours and their place."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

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
CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])")
FORM_SIZE = len(_FORMS) + 1
CONTEXT_SIZE = 22
HAS_DIGIT, IS_ASKED = 3, 0  # places in the form and in the context
MAKE_UP_SIZE = 10
BEARINGS_SIZE = 7
TRAIT_SIZE = FORM_SIZE + CONTEXT_SIZE + MAKE_UP_SIZE + BEARINGS_SIZE
GEOMETRY_SIZE = 22


def form(text: str, is_known_word: bool) -> np.ndarray:
    return np.array([*(bool(f.search(text)) for f in _FORMS), is_known_word], np.uint8)


def make_up(text: str, pieces: Sequence[int]) -> np.ndarray:
    """Junk falls into many short pieces. BERT numbers its pieces from the commonest."""
    count, letters = len(pieces), len(name_key(text))
    rarity = (count == 1 and pieces[0] < 5000, count == 1 and pieces[0] > 14_000)
    cut = (count == 1, count == 2, count > 3, letters >= 3 * count, letters < 2 * count)
    mixed = bool(CAMEL_CASE.search(text))
    return np.array([*cut, *rarity, mixed, letters == 4, letters >= 7], np.uint8)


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
    # An OCR often reads a word once whole, and again in part or wrongly.
    joined, stems = " ".join(keys[:count]), Counter(key[:4] for key in keys[:count])
    fragments = {key for key in keys[:count] if len(key) > 1 and joined.count(key) > repeats[key]}
    wholes = {key for part in fragments if len(part) > 2 for key in keys if part in key != part}
    heads, tails = ({key[end] for key in asked if len(key) > 3} for end in np.s_[:4, -4:])
    longest = max(map(len, keys[:count]), default=0)
    rows: list[bool] = []
    for node, (key, (start, end)) in enumerate(zip(keys, nodes.spans, strict=True)):
        rows += (
            in_question[node],
            start - 1 in asked_places,
            end in asked_places,
            repeats[key] > 1,
            start == 0,
            end == last,
            node >= count,
            start in run_starts,
            start in run_rests,
            count <= 2,
            count > 15,
            key in fragments,
            key in wholes,
            repeats[key] > 2,
            keys.index(key) < node,
            len(key) == longest,
            len(key) > 3 and stems[key[:4]] > repeats[key],
            key[:4] in heads or key[-4:] in tails,
            start - 2 in asked_places,
            end + 1 in asked_places,
            count <= 5,
            count > 30,
        )
    return np.frombuffer(bytes(rows), np.uint8).reshape(-1, CONTEXT_SIZE)


def bearings(boxes: np.ndarray, is_asked: np.ndarray, has_digit: np.ndarray) -> np.ndarray:
    """[OCR nodes, BEARINGS_SIZE]: where each stands from the words that the question names."""
    asked, sizes = boxes[is_asked], np.maximum(boxes[:, 2:] - boxes[:, :2], 1e-3)
    if not asked.any():
        return np.zeros((len(boxes), BEARINGS_SIZE), np.uint8)
    # [nodes, asked words, across and down]. Gaps are negative where boxes overlap.
    past, before = boxes[:, None, :2] - asked[:, 2:], asked[:, :2] - boxes[:, None, 2:]
    gaps = np.maximum(past, before)
    in_row = gaps[..., 1] < -0.4 * np.minimum(sizes[:, None, 1], sizes[is_asked, 1])
    in_column = (gaps[..., 0] < 0) & ~in_row
    is_right, is_lower = np.moveaxis(past > before, 2, 0)
    sides = [in_column & is_lower, in_column & ~is_lower, in_row & is_right, in_row & ~is_right]
    under, over, right, left = (side.any(1) & ~is_asked for side in sides)
    distances = np.hypot(*np.maximum(gaps, 0).T).min(0)

    def nearest(among: np.ndarray) -> np.ndarray:
        return among & (distances <= distances[among].min(initial=np.inf))

    closest = map(nearest, (under, ~is_asked, has_digit & ~is_asked))
    return np.stack([under, over, right, left, *closest], 1).astype(np.uint8)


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
