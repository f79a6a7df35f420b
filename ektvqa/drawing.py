"""Answers drawn on their photo: boxes around the evidence, and a caption below."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from modeling_ektvqa.evidence import Result
from modeling_ektvqa.photos import open_photo
from modeling_ektvqa.scene import Box

from .phrasing import origin, shown_evidence, verdict

_WIDTH = 960
_PHOTO_HEIGHT = 820
_MARGIN = 28
_BADGE_RADIUS = 13
_MAX_ROWS = 6
_PAPER, _BACKDROP, _INK, _FAINT, _RULE = "#ffffff", "#20242b", "#16191d", "#59616c", "#d9dde3"
_SOURCE_COLOURS = {"ocr": "#0a7d3b", "knowledge": "#1a5fd0", "vocabulary": "#9a5b00"}


class _Paragraph(NamedTuple):
    text: str
    size: int = 21
    colour: str = _INK
    weight: str = "Regular"
    indent: int = 0
    badge: int | None = None
    opens_answer: bool = False


def draw_answers(image: Image.Image, answers: Sequence[tuple[str, Result]]) -> Image.Image:
    """Draw questions and results on a copy. Numbers tie the caption's evidence to the boxes."""
    evidence = [piece for _, result in answers for piece in shown_evidence(result)]
    colours = {tuple(p["box"]): _SOURCE_COLOURS[p["source"]] for p in evidence if p.get("box")}
    numbers = {box: number for number, box in enumerate(colours, 1)}
    photo = _draw_boxes(open_photo(image), colours)
    caption = _draw_caption([part for answer in answers for part in _describe(*answer, numbers)])
    picture = Image.new("RGB", (_WIDTH, photo.height + caption.height))
    picture.paste(photo)
    picture.paste(caption, (0, photo.height))
    return picture


def _describe(question: str, result: Result, numbers: dict[Box, int]) -> Iterator[_Paragraph]:
    yield _Paragraph(question, size=24, colour=_FAINT, opens_answer=True)
    yield _Paragraph(verdict(result), size=34 if result["known"] else 26, weight="Semibold")
    indent = 2 * _BADGE_RADIUS + 10
    for piece in shown_evidence(result):
        yield _Paragraph(
            f"“{piece['text']}”: {origin(piece)}",
            colour=_SOURCE_COLOURS[piece["source"]],
            weight="Semibold",
            indent=indent,
            badge=numbers.get(tuple(piece.get("box") or ())),
        )
        if piece.get("fact"):
            yield _Paragraph(piece["fact"], indent=indent)


def _draw_boxes(photo: Image.Image, colours: dict[Box, str]) -> Image.Image:
    scale = min(_WIDTH / photo.width, _PHOTO_HEIGHT / photo.height)
    width, height = (max(1, round(side * scale)) for side in photo.size)
    offset = (_WIDTH - width) // 2
    picture = Image.new("RGB", (_WIDTH, height), _BACKDROP)
    picture.paste(photo.resize((width, height), reducing_gap=2), (offset, 0))
    draw = ImageDraw.Draw(picture)
    for number, (box, colour) in enumerate(colours.items(), 1):
        left, right = (offset + edge * width for edge in sorted(box[::2]))
        top, bottom = (edge * height for edge in sorted(box[1::2]))
        # The white rim keeps the box visible on any background.
        draw.rounded_rectangle((left - 5, top - 5, right + 5, bottom + 5), 6, None, _PAPER, 7)
        draw.rounded_rectangle((left - 3, top - 3, right + 3, bottom + 3), 4, None, colour, 3)
        x, y = (max(_BADGE_RADIUS, edge - _BADGE_RADIUS) for edge in (left, top))
        _draw_badge(draw, x, y, number, colour)
    return picture


def _draw_badge(draw: ImageDraw.ImageDraw, x: float, y: float, number: int, colour: str) -> None:
    draw.circle((x, y), _BADGE_RADIUS, colour, _PAPER, 2)
    draw.text((x, y), str(number), _PAPER, load_font("Semibold", 16), anchor="mm")


def _draw_caption(paragraphs: list[_Paragraph]) -> Image.Image:
    placed, y = [], 0
    for paragraph in paragraphs:
        y += _MARGIN * 3 // 2 if paragraph.opens_answer and y else 0
        font = load_font(paragraph.weight, paragraph.size)
        for index, row in enumerate(
            _wrap(paragraph.text, font, _WIDTH - 2 * _MARGIN - paragraph.indent)
        ):
            placed.append((paragraph, font, row, index == 0, _MARGIN + y + paragraph.size * 0.7))
            y += round(paragraph.size * 1.45)

    caption = Image.new("RGB", (_WIDTH, y + 2 * _MARGIN), _PAPER)
    draw = ImageDraw.Draw(caption)
    for order, (paragraph, font, row, is_first, middle) in enumerate(placed):
        draw.text((_MARGIN + paragraph.indent, middle), row, paragraph.colour, font, anchor="lm")
        if is_first and paragraph.badge:
            _draw_badge(draw, _MARGIN + _BADGE_RADIUS, middle, paragraph.badge, paragraph.colour)
        if is_first and paragraph.opens_answer and order:
            rule = middle - _MARGIN * 1.25
            draw.line((_MARGIN, rule, _WIDTH - _MARGIN, rule), _RULE)
    return caption


def _wrap(text: str, font: ImageFont.FreeTypeFont, width: int) -> list[str]:
    """Break at spaces where possible. What does not fit in `_MAX_ROWS` ends in an ellipsis."""
    rest = " ".join(text.split())
    rows: list[str] = []
    while rest and len(rows) < _MAX_ROWS:
        ends = range(1, min(len(rest), width // 4) + 1)
        end = max(1, bisect(ends, width, key=lambda end: round(font.getlength(rest[:end]))))
        if end < len(rest) and " " in rest[: end + 1]:
            end = rest.rindex(" ", 0, end + 1)
        rows.append(rest[:end])
        rest = rest[end:].lstrip()
    if rest:
        rows[-1] = rows[-1][:-2] + "…"
    return rows


@lru_cache
def load_font(weight: str, size: int) -> ImageFont.FreeTypeFont:
    # Pillow's own font has no accented letters.
    path = files("font_source_sans_pro") / "files" / f"SourceSansPro-{weight}.ttf"
    return ImageFont.truetype(str(path), size)
