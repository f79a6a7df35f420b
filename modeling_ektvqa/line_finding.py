"""Finding lines of text with PP-OCR's detector (differentiable binarisation, Liao et al., 2020)."""

from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np
from onnxruntime import InferenceSession

# ImageNet's statistics, with which the detector finds more than with RapidOCR's 0.5 and 0.5.
_MEAN = np.array([0.485, 0.456, 0.406], np.float32)[:, None, None] * 255
_DEVIATION = np.array([0.229, 0.224, 0.225], np.float32)[:, None, None] * 255
_STRIDE = 32
# The detector takes 200 bytes a pixel, so larger inputs go through in overlapping tiles.
_TILE_PIXELS = 670_000
_TILE_MARGIN = 32
_TEXT_PIXEL_THRESHOLD = 0.3
_LINE_THRESHOLD = 0.45


@dataclass(frozen=True, slots=True, eq=False)
class Stripe:
    """The middle of a line of text, as the detector marks it: a rectangle in its input."""

    centre: tuple[float, float]
    size: tuple[float, float]
    angle: float
    to_photo: np.ndarray  # photo pixels per detector pixel, across and down

    def outline(self, margin: float, end_margin: float) -> np.ndarray:
        """Grow to the whole line. Corners are in photo pixels, clockwise from the top left."""
        width, height = self.size
        unit = width * height / (width + height)
        across, down = (end_margin, margin) if width > height else (margin, end_margin)
        grown = (width + across * unit, height + down * unit)
        corners = (cv2.boxPoints((self.centre, grown, self.angle)) + 0.5) * self.to_photo
        edges = np.roll(corners, -1, axis=0) - corners
        most_rightward = np.argmax(edges[:, 0] / np.linalg.norm(edges, axis=1))
        return np.roll(corners, -most_rightward, axis=0)


def find_stripes(session: InferenceSession, pixels: np.ndarray, zoom: float) -> list[Stripe]:
    """Search a BGR photo, enlarged or reduced by `zoom`."""
    photo_size = pixels.shape[1::-1]
    size = [max(1, round(side * zoom / _STRIDE)) * _STRIDE for side in photo_size]
    scaled = cv2.resize(pixels, size, interpolation=cv2.INTER_CUBIC if zoom > 1 else cv2.INTER_AREA)
    probability = _text_probability(session, scaled)
    mask = cv2.dilate((probability > 255 * _TEXT_PIXEL_THRESHOLD).astype(np.uint8), np.ones((2, 2)))
    to_photo = np.divide(photo_size, size, dtype=np.float32)
    stripes = []
    for contour in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
        (x, y), (length, breadth), angle = cv2.minAreaRect(contour)
        left, top, width, height = cv2.boundingRect(contour)
        around = np.s_[top : top + height, left : left + width]
        score = cv2.mean(probability[around], mask[around])[0] / 255
        if min(length, breadth) >= 2 and score >= _LINE_THRESHOLD:
            stripes.append(Stripe((x, y), (length, breadth), angle, to_photo))
    return stripes


def _text_probability(session: InferenceSession, pixels: np.ndarray) -> np.ndarray:
    """How likely each pixel is to be text, from 0 to 255."""
    height, width = pixels.shape[:2]
    columns = _tiles(width, longest=1280)
    rows = _tiles(height, longest=_TILE_PIXELS // (columns[0].stop - columns[0].start))
    probability = np.empty((height, width), np.uint8)
    for row, column in product(rows, columns):
        tile = np.ascontiguousarray(pixels[row, column].transpose(2, 0, 1), np.float32)
        found = session.run(None, {"x": ((tile - _MEAN) / _DEVIATION)[None]})[0][0, 0]
        # Tiles overlap by two margins, and each supplies the half nearer its own centre.
        kept = np.s_[_TILE_MARGIN if row.start else 0 :, _TILE_MARGIN if column.start else 0 :]
        probability[row, column][kept] = found[kept] * 255
    return probability


def _tiles(length: int, longest: int) -> list[slice]:
    overlap = 2 * _TILE_MARGIN
    if length <= longest:
        return [slice(0, length)]
    count = -(-(length - overlap) // (longest - overlap))
    step = -(-(length - overlap) // (count * _STRIDE)) * _STRIDE
    return [slice(start, start + step + overlap) for start in range(0, length - overlap, step)]
