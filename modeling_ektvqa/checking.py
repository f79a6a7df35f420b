"""Checks on the question, words and boxes that a caller gives."""

import math
from typing import Any

from .errors import InputError
from .limits import MAX_QUESTION_CHARACTERS, MAX_WORD_CHARACTERS, MAX_WORDS, check_limit
from .scene import Box, Reading

# OCR engines let the box of a cut-off word run past the edge. Boxes in pixels go much further.
_OVERHANG = 0.5


def checked_question(text: Any) -> str:
    if text is not None and not isinstance(text, str):
        raise InputError(f"the question must be text, not {text!r:.60}")
    if not text or text.isspace():
        raise InputError("the question is empty")
    check_limit("the question", len(text), MAX_QUESTION_CHARACTERS, "characters")
    _check_unicode("the question", text)
    return text.strip()


def checked_reading(words: Any, boxes: Any = None) -> Reading:
    """A box is four edges or four corner points, in fractions of the photo."""
    words = _checked_words(words)
    if boxes is None:
        return Reading(words)
    boxes = _as_list(boxes, "ocr_boxes must be a list of boxes")
    if len(boxes) != len(words):
        raise InputError(f"there are {len(boxes):,} ocr_boxes for {len(words):,} ocr_tokens")
    return Reading(words, tuple(map(_checked_box, words, boxes)))


def _checked_words(given: Any) -> tuple[str, ...]:
    words = _as_list(given, "ocr_tokens must be a list of words")
    check_limit("ocr_tokens", len(words), MAX_WORDS, "words")
    try:
        joined = "".join(words)
    except TypeError:
        words = [_checked_word(word) for word in words]
        joined = "".join(words)
    if len(joined) > MAX_WORD_CHARACTERS:
        check_limit("a word of ocr_tokens", max(map(len, words)), MAX_WORD_CHARACTERS, "characters")
    _check_unicode("ocr_tokens", joined)
    return tuple(words)


def _checked_word(word: Any) -> str:
    if isinstance(word, bool) or not isinstance(word, str | int | float):
        raise InputError(f"ocr_tokens must hold words, not {word!r:.60}")
    return str(word)


def _checked_box(word: str, box: Any) -> Box:
    try:
        left, top, right, bottom = edges = _edges(box)
    except (TypeError, ValueError, OverflowError):
        cause = "must be four numbers (left, top, right, bottom) or four corner points"
    else:
        if 0 <= left <= right <= 1 and 0 <= top <= bottom <= 1:
            return edges
        if min(edges) < -_OVERHANG or max(edges) > 1 + _OVERHANG:
            cause = "must be in fractions of the photo: divide pixels by its width and height"
        elif right < left or bottom < top:
            cause = "ends before it starts: give left, top, right, bottom, not a width and height"
        else:
            left, top, right, bottom = (min(1.0, max(0.0, edge)) for edge in edges)
            return left, top, right, bottom
    raise InputError(f"the box of {word!r:.40}, {' '.join(str(box).split()):.80}, {cause}")


def _edges(box: Any) -> Box:
    values = _as_list(box, "a box must be a list")
    if len(values) == 4 and not isinstance(values[0], str | float | int):
        values = [value.tolist() if hasattr(value, "tolist") else value for value in values]
        if isinstance(values[0], list | tuple):
            values = [number for x, y in values for number in (x, y)]
    numbers = list(map(float, values))
    if not math.isfinite(sum(numbers)):
        raise ValueError("not finite")
    if len(numbers) == 8:
        xs, ys = numbers[::2], numbers[1::2]
        return min(xs), min(ys), max(xs), max(ys)
    left, top, right, bottom = numbers
    return left, top, right, bottom


def _as_list(value: Any, rule: str) -> list[Any] | tuple[Any, ...]:
    if hasattr(value, "tolist"):  # an array or a tensor
        value = value.tolist()
    if not isinstance(value, list | tuple):
        raise InputError(f"{rule}, not {value!r:.60}")
    return value


def _check_unicode(what: str, text: str) -> None:
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise InputError(f"{what} holds {text[error.start]!r}, which is not valid text") from None
