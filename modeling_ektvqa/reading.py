"""Reading the words in a photo with the PP-OCRv6 models that RapidOCR's wheel carries.

The models are run directly, so nothing is downloaded or logged. A photo gets one look at a moderate
size, and further looks only if its print is small or little was read.
"""

import math
from importlib.resources import files

import cv2
import numpy as np
import onnxruntime
from PIL import Image

from .limits import MAX_WORDS, check_limit
from .line_finding import Stripe, find_stripes
from .line_reading import FIRST_CUT, SURE, Line, LineReader
from .line_words import to_reading
from .photos import open_photo
from .scene import Reading

_FIRST_LOOK_PIXELS = 600_000
_MAX_FIRST_ZOOM = 2.2
# Stripes thinner than this, in the detector's pixels, are near the limit of what it can find.
_THIN_STRIPE = 5
_DENSE_STRIPES = 25
_LOOK_FROM_AFAR_BELOW = 10
_LOOK_CLOSER_BELOW = 4
_MIN_CONFIDENCE = 0.65
_MIN_LONE_CHARACTER_CONFIDENCE = 0.9


class Reader:
    """Finds and reads scene text on the CPU, with `threads` threads (by default, one a core)."""

    def __init__(self, threads: int | None = None) -> None:
        self._detector = _open_session("PP-OCRv6_det_small.onnx", threads)
        self._line_reader = LineReader(_open_session("PP-OCRv6_rec_small.onnx", threads))

    def read(self, image: Image.Image) -> Reading:
        """Return the words line by line, with boxes on the photo as it is displayed."""
        pixels = cv2.cvtColor(np.asarray(open_photo(image)), cv2.COLOR_RGB2BGR)
        height, width = pixels.shape[:2]
        zoom = min(math.sqrt(_FIRST_LOOK_PIXELS / (width * height)), _MAX_FIRST_ZOOM)

        looks = self._first_looks(pixels, zoom)
        check_limit("the photo", len(looks[-1]), MAX_WORDS, "pieces of text")
        lines: list[Line] = []
        for stripes in reversed(looks):
            lines = self._add_lines(lines, pixels, stripes)
        if _characters_read(lines) < _LOOK_FROM_AFAR_BELOW:
            lines = self._add_lines(lines, pixels, find_stripes(self._detector, pixels, zoom / 2))
        if _characters_read(lines) < _LOOK_CLOSER_BELOW and len(looks) == 1:
            closer = zoom * (2 if zoom < 0.5 else 1.4)
            lines = self._add_lines(lines, pixels, find_stripes(self._detector, pixels, closer))
        return to_reading(lines, (width, height))

    def _first_looks(self, pixels: np.ndarray, zoom: float) -> list[list[Stripe]]:
        """Double the zoom while the print is small and the photo has more detail to give."""
        looks = [find_stripes(self._detector, pixels, zoom)]
        while zoom < 1:
            thin = sum(min(stripe.size) < _THIN_STRIPE for stripe in looks[-1])
            much_reduced = len(looks) == 1 and zoom < 0.6
            if thin < (1 if much_reduced else _DENSE_STRIPES):
                break
            zoom = min(2 * zoom, max(1.0, 1.5 * zoom))
            looks.append(find_stripes(self._detector, pixels, zoom))
        return looks

    def _add_lines(
        self, known: list[Line], pixels: np.ndarray, stripes: list[Stripe]
    ) -> list[Line]:
        """Read what is not yet known for sure. Where two looks overlap, the better one stays."""
        added: list[Line] = []
        replaced: set[Line] = set()
        corners = np.array([line.corners for line in known]).reshape(-1, 4, 2)
        lows, highs = corners.min(axis=1), corners.max(axis=1)
        for stripe in stripes:
            outline = stripe.outline(FIRST_CUT.margin, FIRST_CUT.end_margin)
            near = ((lows < outline.max(axis=0)) & (highs > outline.min(axis=0))).all(axis=1)
            rivals = _overlapping(outline, [known[index] for index in np.flatnonzero(near)])
            settled = sum(area for rival, area in rivals.items() if rival.confidence >= SURE)
            if settled > 0.6 * cv2.contourArea(outline):
                continue
            line = self._line_reader.read(pixels, stripe)
            if _is_credible(line) and _worth(line) > sum(map(_worth, rivals)):
                added.append(line)
                replaced.update(rivals)
        return [line for line in known if line not in replaced] + added


def _open_session(file_name: str, threads: int | None) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    options.intra_op_num_threads = threads or 0
    # Every input has another shape, so a plan for each would only take memory.
    options.enable_mem_pattern = False
    # Waiting threads would otherwise spin on cores that torch or another process needs.
    options.add_session_config_entry("session.intra_op.spin_duration_us", "50")
    options.add_session_config_entry("session.force_spinning_stop", "1")
    path = files("rapidocr") / "models" / file_name
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])


def _overlapping(outline: np.ndarray, lines: list[Line]) -> dict[Line, float]:
    """The lines that lie in the same place as the outline, and the area that each shares."""
    areas = {line: cv2.intersectConvexConvex(outline, line.corners)[0] for line in lines}
    return {
        line: area
        for line, area in areas.items()
        if area > 0.5 * min(cv2.contourArea(outline), cv2.contourArea(line.corners))
    }


def _is_credible(line: Line) -> bool:
    return line.confidence >= (
        _MIN_CONFIDENCE if line.length > 1 else _MIN_LONE_CHARACTER_CONFIDENCE
    )


def _worth(line: Line) -> float:
    return line.length * line.confidence**3


def _characters_read(lines: list[Line]) -> int:
    return sum(line.length for line in lines if line.length > 2 and line.confidence > 0.9)
