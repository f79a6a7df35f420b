"""From lines of characters to words in reading order, each with its box."""

import re
import unicodedata
from collections.abc import Iterator

import numpy as np

from .line_reading import Character, Line
from .scene import Reading

_CJK = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
# Arrows, circled digits, shapes, dingbats and emoji.
_PICTOGRAM = re.compile("[\u2190-\u21ff\u2300-\u2bff\U0001f000-\U0001faff]")
# What frames, grids, bars and figures are read as.
_LOOKS_LIKE_A_PICTOGRAM = frozenset("一二三十口回日目田品中个人大工川山门王凸凹丨米囧皿曰ーロニ")
_SIGNS_THAT_ARE_WORDS = frozenset("&+%#@=")


def to_reading(lines: list[Line], photo_size: tuple[int, int]) -> Reading:
    has_cjk = any(_is_cjk_text(line) for line in lines)
    words, boxes = [], []
    for line in _in_reading_order(lines):
        for word, corners in _words(line, has_cjk):
            fractions = (corners / photo_size).clip(0, 1).astype(float).round(5)
            (left, top), (right, bottom) = fractions.min(0).tolist(), fractions.max(0).tolist()
            words.append(word)
            boxes.append((left, top, right, bottom))
    return Reading(tuple(words), tuple(boxes))


def _is_cjk_text(line: Line) -> bool:
    """Pictograms come out as stray characters: alone, doubtful, or of a few simple shapes."""
    found = [character for character in line.characters if _CJK.match(character.text)]
    if all(character.text in _LOOKS_LIKE_A_PICTOGRAM for character in found):
        return False
    confidence = sum(character.confidence for character in found) / len(found)
    return confidence >= {1: 0.99, 2: 0.9, 3: 0.85}.get(len(found), 0.75)


def _words(line: Line, has_cjk: bool) -> Iterator[tuple[str, np.ndarray]]:
    printed = [character for character in line.characters if not character.text.isspace()]
    characters = printed if _is_one_word_set_wide(line, printed) else line.characters
    pitch = (printed[-1].place - printed[0].place) / (len(printed) - 1) if printed[1:] else 2.0
    top_left, top_right, _, bottom_left = line.corners
    for run in _split(characters, has_cjk):
        word = "".join(character.text for character in run)
        if any(_is_meaningful(character) for character in word):
            # The recogniser marks a character a little after its middle.
            span = np.clip([run[0].place - 0.9 * pitch, run[-1].place + 0.6 * pitch], 0, 1)
            along = span[:, None] * (top_right - top_left)
            yield word, np.concatenate([top_left + along, bottom_left + along])


def _is_one_word_set_wide(line: Line, printed: list[Character]) -> bool:
    """Logos such as "V E R T U": evenly spaced letters, several of them read as words."""
    parts = "".join(character.text for character in line.characters).split()
    if (
        len(printed) < 3
        or not "".join(parts).isalpha()
        or sum(len(part) == 1 for part in parts) < 2
    ):
        return False
    gaps = np.diff([character.place for character in printed])
    return len(parts) == len(printed) or bool(gaps.max() < 1.35 * np.median(gaps))


def _split(characters: list[Character], has_cjk: bool) -> list[list[Character]]:
    runs: list[list[Character]] = [[]]
    for character in characters:
        text = character.text
        if text.isspace() or _PICTOGRAM.match(text) or (not has_cjk and _CJK.match(text)):
            runs.append([])
        else:
            runs[-1].append(character)
    return runs


def _is_meaningful(character: str) -> bool:
    is_currency = unicodedata.category(character) == "Sc"
    return character.isalnum() or is_currency or character in _SIGNS_THAT_ARE_WORDS


def _in_reading_order(lines: list[Line]) -> list[Line]:
    """Rows from the top, each from the left, as seen with most of the text upright."""
    if not lines:
        return []
    corners = np.stack([line.corners for line in lines])
    across, down = _main_direction(corners, np.array([line.length for line in lines]))
    x, y = (corners.mean(axis=1) @ np.array([[across, -down], [down, across]])).T
    heights = np.linalg.norm(corners[:, 3] - corners[:, 0], axis=1)
    rows: list[list[int]] = []
    for index in np.argsort(y).tolist():
        first = rows[-1][0] if rows else None
        if first is not None and y[index] - y[first] < 0.5 * min(heights[index], heights[first]):
            rows[-1].append(index)
        else:
            rows.append([index])
    return [lines[index] for row in rows for index in sorted(row, key=lambda index: x[index])]


def _main_direction(corners: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    directions = corners[:, 1] - corners[:, 0]
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    turns = np.round(np.arctan2(directions[:, 1], directions[:, 0]) / (np.pi / 2)).astype(int) % 4
    votes = np.bincount(turns, weights=lengths, minlength=4)
    # One sideways label must not turn the order of a photo that also has upright text.
    main = turns == (0 if 3 * votes[0] >= votes.max() else votes.argmax())
    direction = lengths[main] @ directions[main]
    return direction / np.linalg.norm(direction)
