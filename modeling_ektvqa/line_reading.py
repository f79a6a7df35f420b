"""Reading one line of text, whichever way it is turned, with PP-OCR's recogniser."""

from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

import cv2
import numpy as np
from onnxruntime import InferenceSession

from .line_finding import Stripe

SURE = 0.95

_HEIGHT = 48
_FRAME_WIDTH = 8
_PADDING = 16
# The recogniser loses its way in very long lines, so those are read in overlapping pieces.
_PIECE_WIDTH = 1280
_PIECE_OVERLAP = 256
_TRY_TURNING_BELOW = 0.9
_UPRIGHT_BONUS = 0.1
_HOPELESS = 0.3
# The recogniser tends to run words together, so a faint sign of a space is enough.
_SPACE_THRESHOLD = 0.05


class Cut(NamedTuple):
    """How a line is cut out: its margins (see `Stripe.outline`), and how much it is widened."""

    margin: float
    end_margin: float
    stretch: float


FIRST_CUT = Cut(margin=1.4, end_margin=2.1, stretch=1.15)
_SECOND_CUT = Cut(margin=1.9, end_margin=2.5, stretch=1.4)


class Character(NamedTuple):
    text: str
    confidence: float
    place: float  # its middle, as a fraction of the line's length


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    characters: list[Character]
    corners: np.ndarray  # [4, 2] photo pixels, clockwise from the top of the first character
    length: int  # characters other than spaces
    confidence: float  # their mean

    @property
    def merit(self) -> float:
        """Ranks readings of one stripe. Almost anything passes for a single character."""
        return self.confidence - 0.3 / max(self.length, 1)


class LineReader:
    def __init__(self, session: InferenceSession) -> None:
        self._session = session
        listed = session.get_modelmeta().custom_metadata_map["character"].splitlines()
        self._alphabet = ["", *listed, " "]

    def read(self, pixels: np.ndarray, stripe: Stripe) -> Line:
        """Read a stripe of a BGR photo. Other turns and cuts are tried only when in doubt."""

        def attempt(turn: int, cut: Cut = FIRST_CUT) -> Line:
            corners = np.roll(stripe.outline(cut.margin, cut.end_margin), -turn, axis=0)
            return self._recognise(pixels, corners, cut.stretch)

        width, height = _sides(stripe.outline(FIRST_CUT.margin, FIRST_CUT.end_margin))
        by_turn = {0: attempt(0)}
        for turn in _turns_to_try(width / height, by_turn[0].confidence):
            # A lone character says nothing of its direction: M is W, and 6 is 9.
            if (turned := attempt(turn)).length > 1:
                by_turn[turn] = turned
        bonus = _UPRIGHT_BONUS if height < 2.5 * width else -_UPRIGHT_BONUS
        best = max(by_turn, key=lambda turn: by_turn[turn].merit + bonus * (turn == 0))
        line = by_turn[best]
        if _HOPELESS < line.confidence < SURE:
            return max(line, attempt(best, _SECOND_CUT), key=lambda line: line.merit)
        return line

    def _recognise(self, pixels: np.ndarray, corners: np.ndarray, stretch: float) -> Line:
        # One line a call: on a CPU a batch is no faster, and padding to its longest line misleads.
        crop = _straighten(pixels, corners, stretch)
        characters = self._read_piece(crop, 0)
        for start in range(_PIECE_WIDTH, crop.shape[1] - _PIECE_OVERLAP, _PIECE_WIDTH):
            # Join the pieces where neither of them saw a character.
            middle = (start + _PIECE_OVERLAP / 2) / crop.shape[1]
            following = self._read_piece(crop, start)
            seam = _widest_gap(characters + following, middle, _PIECE_OVERLAP / 4 / crop.shape[1])
            characters = [character for character in characters if character.place < seam]
            characters += [character for character in following if character.place >= seam]
        scores = [character.confidence for character in characters if not character.text.isspace()]
        return Line(characters, corners, len(scores), sum(scores) / max(len(scores), 1))

    def _read_piece(self, crop: np.ndarray, left: int) -> list[Character]:
        """Run the recogniser, then greedy CTC decoding that keeps each character's place."""
        piece = crop[:, left : left + _PIECE_WIDTH + _PIECE_OVERLAP]
        inputs = np.zeros((1, 3, _HEIGHT, piece.shape[1] + _PADDING), np.float32)
        inputs[0, :, :, :-_PADDING] = piece.transpose(2, 0, 1) / np.float32(127.5) - 1
        frames = self._session.run(None, {"x": inputs})[0][0]  # [frames, alphabet] probabilities
        choices = frames.argmax(axis=1)
        choices[(choices == 0) & (frames[:, -1] > _SPACE_THRESHOLD)] = len(self._alphabet) - 1
        scores = frames[np.arange(len(frames)), choices].tolist()
        characters, start = [], 0
        for choice, run in groupby(choices.tolist()):
            end = start + len(list(run))
            if choice:
                place = min(1.0, (left + (start + end) / 2 * _FRAME_WIDTH) / crop.shape[1])
                characters.append(Character(self._alphabet[choice], max(scores[start:end]), place))
            start = end
        return characters


def _turns_to_try(aspect: float, upright_confidence: float) -> tuple[int, ...]:
    """Quarter turns of the line, clockwise."""
    if aspect < 1 / 1.5:
        return (1, 3)
    if upright_confidence >= _TRY_TURNING_BELOW:
        return ()
    return (2,) if aspect > 1.2 else (1, 2, 3)


def _widest_gap(characters: list[Character], middle: float, reach: float) -> float:
    near = [character.place for character in characters if abs(character.place - middle) < reach]
    places = sorted([middle - reach, *near, middle + reach])
    return sum(max(pairwise(places), key=lambda gap: gap[1] - gap[0])) / 2


def _sides(corners: np.ndarray) -> tuple[float, float]:
    width, height = np.linalg.norm(corners[[1, 3]] - corners[0], axis=1)
    return float(width), float(height)


def _straighten(pixels: np.ndarray, corners: np.ndarray, stretch: float) -> np.ndarray:
    length, height = _sides(corners)
    frames = max(2, round(_HEIGHT * stretch * length / height / _FRAME_WIDTH))
    width = frames * _FRAME_WIDTH
    # Warping does not average, so large text is cut out large and reduced afterwards.
    oversampling = min(max(1, round(height / _HEIGHT)), 6)
    size = (width * oversampling, _HEIGHT * oversampling)
    target = np.array([[0, 0], [size[0], 0], [0, size[1]]], np.float32)
    transform = cv2.getAffineTransform(corners[[0, 1, 3]] - 0.5, target - 0.5)
    crop = cv2.warpAffine(
        pixels, transform, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    return cv2.resize(crop, (width, _HEIGHT), interpolation=cv2.INTER_AREA)
