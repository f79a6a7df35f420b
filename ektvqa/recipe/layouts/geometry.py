"""Set lines of text on a plane, fit them into a photo and box their words."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from .words import Row

Word = tuple[str, list[float]]  # text and box

_LEAST_SIDE = 0.002


@dataclass(slots=True)
class Line:
    words: list[str]
    height: float = 1.0
    stretch: float = 0.55  # a letter's width over its height
    left: float = 0.0
    top: float = 0.0

    @property
    def width(self) -> float:
        return len(" ".join(self.words)) * self.stretch * self.height


@dataclass(slots=True)
class Panel:
    """Lines that no longer move against each other."""

    lines: list[Line]
    width: float
    height: float

    @classmethod
    def of(cls, line: Line) -> "Panel":
        return cls([line], line.width, line.height)

    def move(self, right: float, down: float) -> None:
        for line in self.lines:
            line.left += right
            line.top += down


def join(first: Panel, second: Panel, *, stacked: bool, gap: float, align: float) -> Panel:
    """Put the second panel below or to the right of the first; `align` 0.5 centres them."""
    if stacked:
        width, height = max(first.width, second.width), first.height + gap + second.height
        first.move((width - first.width) * align, 0)
        second.move((width - second.width) * align, first.height + gap)
    else:
        width, height = first.width + gap + second.width, max(first.height, second.height)
        first.move(0, (height - first.height) * align)
        second.move(first.width + gap, (height - second.height) * align)
    return Panel(first.lines + second.lines, width, height)


def stack(lines: Sequence[Line], rng: Random) -> Panel:
    """The lines as one sign or label."""
    align = rng.choices([0.5, 0.0, rng.random()], [6, 3, 1])[0]
    panel = Panel.of(lines[0])
    for above, line in zip(lines, lines[1:], strict=False):
        gap = rng.uniform(-0.1, 0.5) * min(above.height, line.height)
        panel = join(panel, Panel.of(line), stacked=True, gap=gap, align=align)
    return panel


def apart(first: Panel, second: Panel, rng: Random, *, stacked: bool) -> Panel:
    """Join two panels as separate things in a scene."""
    letter = max(line.height for line in first.lines + second.lines)
    gap = letter * (rng.lognormvariate(0.1, 0.9) + (0.3 if stacked else 2.0))
    if stacked and rng.random() < 0.5:
        shifted = rng.choice([first, second])
        indent = rng.random() * max(first.width, second.width)
        shifted.move(indent, 0)
        shifted.width += indent
        return join(first, second, stacked=True, gap=gap, align=0.0)
    if not stacked:
        lowered = rng.choice([first, second])
        drop = letter * rng.expovariate(0.6)
        lowered.move(0, drop)
        lowered.height += drop
    return join(first, second, stacked=stacked, gap=gap, align=0.5 if stacked else rng.random())


def photograph(
    panel: Panel | None,
    mark: Line | None,
    rng: Random,
    *,
    focus: Line | None = None,
    sides: Sequence[str] = (),
    mark_sides: Sequence[str] = (),
) -> Row:
    """Words and boxes of a photo of the panel, with `mark` as a watermark at an edge.

    The `focus` line is drawn toward the named sides, or toward the middle if there are none.
    """
    aspect = rng.choices([1.0, 4 / 3, 3 / 4, 16 / 9, 3 / 2], [15, 40, 20, 10, 15])[0]
    lines: list[list[Word]] = []
    if panel:
        fill = rng.uniform(0.5, 0.96) if rng.random() < 0.6 else rng.uniform(0.12, 0.5)
        fill **= 1 if len(panel.lines) < 4 else 0.6
        slant = rng.gauss(0, rng.choice([0.01, 0.03, 0.1]))
        tallest = max(line.height for line in panel.lines)
        rise = abs(slant) * panel.width
        fitting = min(aspect / panel.width, 1 / (panel.height + rise), 0.4 / tallest)
        legible = rng.uniform(0.014, 0.028) / min(line.height for line in panel.lines)
        scale = min(max(fill * fitting, legible), fitting * (0.82 if mark else 0.97))
        margin = 0.08 if mark else 0.0
        free_x = aspect - scale * panel.width
        free_y = 1 - 2 * margin - scale * (panel.height + rise)
        lefts = [rng.betavariate(1.6, 1.6) * free_x for _ in range(4 if sides else 2)]
        tops = [margin + rng.betavariate(1.6, 1.6) * free_y for _ in lefts]
        left, top = lefts[0], tops[0]
        if focus:
            goal_x = 0 if "left" in sides else aspect if "right" in sides else aspect / 2
            goal_y = 0 if "top" in sides else 1 if "bottom" in sides else 0.5
            left = min(
                lefts, key=lambda x: abs(x + scale * (focus.left + focus.width / 2) - goal_x)
            )
            top = min(tops, key=lambda y: abs(y + scale * focus.top - goal_y))
        top += scale * rise * (slant < 0)
        lines = [_boxed(line, scale, left, top, slant, aspect, rng) for line in panel.lines]
    if mark:
        scale = min(rng.uniform(0.018, 0.05) / mark.height, 0.6 * aspect / mark.width)
        across = rng.choices([0.02, 0.5, 0.98], [3, 1, 6])[0]
        across = 0.02 if "left" in mark_sides else 0.98 if "right" in mark_sides else across
        at_top = "top" in mark_sides or ("bottom" not in mark_sides and rng.random() < 0.15)
        inset = rng.uniform(0.003, 0.03)
        top = inset if at_top else 1 - inset - scale * mark.height
        left = (across + rng.uniform(-0.02, 0.02)) * (aspect - scale * mark.width)
        lines.append(_boxed(mark, scale, left, top, 0.0, aspect, rng))
    return as_row(in_reading_order(lines))


def _boxed(
    line: Line, scale: float, left: float, top: float, slant: float, aspect: float, rng: Random
) -> list[Word]:
    height = line.height * scale
    letter = height * line.stretch
    x = line.left * scale
    words = []
    for word in line.words:
        end = x + letter * len(word)
        y = top + line.top * scale
        box = [
            (left + x + letter * rng.uniform(-0.4, 0.2)) / aspect,
            y + min(slant * x, slant * end) + height * rng.gauss(0, 0.03),
            (left + end + letter * rng.uniform(-0.2, 0.4)) / aspect,
            y + max(slant * x, slant * end) + height * rng.gauss(1, 0.03),
        ]
        words.append((word, box))
        x = end + letter
    return words


def in_reading_order(lines: Sequence[list[Word]]) -> list[list[Word]]:
    """Top to bottom, and left to right where lines start level with each other."""
    rows: list[list[list[Word]]] = []
    level = -math.inf
    for line in sorted(lines, key=lambda line: line[0][1][1]):
        top, bottom = line[0][1][1::2]
        if top > level:
            rows.append([])
            level = top + min(0.015, (bottom - top) / 3)
        rows[-1].append(line)
    return [line for row in rows for line in sorted(row, key=lambda line: line[0][1][0])]


def as_row(lines: Sequence[list[Word]]) -> Row:
    words = [word for line in lines for word in line]
    return {
        "ocr_tokens": [text for text, _ in words],
        "ocr_boxes": [_inside(box) for _, box in words],
    }


def _inside(box: Sequence[float]) -> list[float]:
    """The box cut to the photo, never to nothing."""
    left, top = (min(max(edge, 0.0), 1 - _LEAST_SIDE) for edge in box[:2])
    right = min(max(box[2], left + _LEAST_SIDE), 1.0)
    bottom = min(max(box[3], top + _LEAST_SIDE), 1.0)
    return [round(edge, 4) for edge in (left, top, right, bottom)]
