"""What to keep when a question or a page has more words than the model takes."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache

import numpy as np

from .entities import name_key
from .limits import REMEMBERED_TEXTS
from .scene import Scene
from .spelling import FUNCTION_WORDS, plain_words

# A matched word lends its weight to its neighbours, most of all to those that follow it.
_NEIGHBOURS = np.concatenate([0.75 ** np.arange(12, 0, -1), 0.85 ** np.arange(13)])
_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")


def word_keys(text: str) -> list[str]:
    return [key for word in plain_words(text) if (key := name_key(word.removesuffix("'s")))]


@lru_cache(REMEMBERED_TEXTS)
def content_keys(text: str) -> tuple[str, ...]:
    return tuple(key for key in word_keys(text) if key not in FUNCTION_WORDS)


def select_words(scene: Scene, asked: Collection[str], limit: int) -> Sequence[int]:
    """Places of the words to keep: those near what is asked, known entities, large print."""
    words, boxes = scene.reading.words, scene.reading.boxes
    if len(words) <= limit:
        return range(len(words))
    matches = [[key for key in content_keys(word) if key in asked] for word in words]
    counts = Counter(key for keys in matches for key in keys)
    rarity = np.array([sum(1 / counts[key] for key in keys) for keys in matches])
    reach = len(_NEIGHBOURS) // 2
    weights = 4 * np.convolve(rarity, _NEIGHBOURS)[reach:-reach]
    known = np.zeros(len(words))
    for start, end, candidates in scene.mentions:
        for entity, _ in candidates:
            about = " ".join([entity.description, *(f"{c} {v}" for c, v in entity.facts)])
            shared = sum(key in asked for key in set(content_keys(about)))
            weight = 1.5 * bool(entity.facts) + 0.6 * min(shared, 3)
            known[start:end] = np.maximum(known[start:end], weight)
    weights += known + np.linspace(0.5, 0, len(words))
    # Prices, dates and codes are asked about more often than they are printed.
    has_digit = np.array([any(map(str.isdigit, word)) for word in words])
    weights += has_digit * min(1.0, limit / 8 / max(has_digit.sum(), 1))
    if boxes:
        left, top, right, bottom = np.array(boxes).T
        sides = np.minimum(right - left, bottom - top)
        weights += np.clip(sides / max(np.median(sides), 1e-6) - 1.2, 0, 2)
    return np.sort(np.argsort(-weights, kind="stable")[:limit]).tolist()


def select_question_words(
    question: str, read: Collection[str], size: Callable[[str], int], limit: int
) -> list[str]:
    """The words to keep: the sentences that ask, then words that are in the photo, then the end."""
    words = question.split()
    if sum(map(size, words)) <= limit:
        return words
    sentences = _SENTENCE_END.split(question)
    asks = [sentence.endswith("?") for sentence in sentences for _ in sentence.split()]
    # Within a sentence, what is asked stands at its start or at its end.
    depth = [min(i, len(s.split()) - 1 - i) for s in sentences for i in range(len(s.split()))]
    order = sorted(
        range(len(words)),
        key=lambda i: (
            -2 * asks[i] - 3 * any(key in read for key in content_keys(words[i])),
            depth[i] if asks[i] else min(2 * i, len(words) - i),
        ),
    )
    kept, used = [], 0
    for place in order:
        if used + size(words[place]) <= limit:
            kept.append(place)
            used += size(words[place])
    return [words[place] for place in sorted(kept)]
