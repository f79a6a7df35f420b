"""The pyramidal histogram of characters (Almazán et al., 2014), bit for bit as M4C has it."""

import re
from functools import lru_cache

import numpy as np

PHOC_SIZE = 604

_SYMBOLS = {symbol: i for i, symbol in enumerate("abcdefghijklmnopqrstuvwxyz0123456789")}
_BIGRAMS = {
    bigram: i
    for i, bigram in enumerate(
        "th he in er an re es on st nt en at ed nd to or ea ti ar te ng al it as is ha et se "
        "ou of le sa ve ro ra ri hi ne me de co ta ec si ll so na li la el".split()
    )
}
_OTHER_CHARACTERS = re.compile("[^a-z0-9]")


def phoc(word: str) -> np.ndarray:
    text = _OTHER_CHARACTERS.sub("", word.lower())
    bits = np.zeros(PHOC_SIZE, np.uint8)
    bits[
        [
            region * len(_SYMBOLS) + _SYMBOLS[symbol]
            for symbol, regions in zip(text, _regions(len(text), 1, (2, 3, 4, 5)), strict=True)
            for region in regions
        ]
        + [
            14 * len(_SYMBOLS) + region * len(_BIGRAMS) + _BIGRAMS[text[start : start + 2]]
            for start, regions in enumerate(_regions(len(text), 2, (2,)))
            if text[start : start + 2] in _BIGRAMS
            for region in regions
        ]
    ] = 1
    return bits


@lru_cache(maxsize=256)
def _regions(length: int, width: int, levels: tuple[int, ...]) -> list[list[int]]:
    """For each place in a word, the regions that hold at least half of `width` symbols there."""
    # M4C's bits depend on how float32 rounds the ties.
    edges = [(region, level) for level in levels for region in range(level)]
    region, level = np.array(edges, np.float32).T
    places = np.arange(max(length - width + 1, 0), dtype=np.float32)[:, None]
    start, end = places / np.float32(length), (places + width) / np.float32(length)
    overlap = np.minimum(end, (region + 1) / level) - np.maximum(start, region / level)
    return [np.flatnonzero(row).tolist() for row in overlap / (end - start) >= 0.5]
