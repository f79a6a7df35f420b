"""Draws the example photos beside this file: `python examples/draw_examples.py`.

The three products, and all that products.csv says of them, are made up.
"""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFilter

from ektvqa.drawing import load_font

Box = tuple[float, float, float, float]
Points = Sequence[tuple[float, float]]

# Everything is drawn this much larger and then reduced, for smooth edges.
FINE = 3
GOLD = ("#8a6a2c", "#f6e3a8", "#c9a455", "#f0d891", "#7d5e24")


class Canvas:
    """Shapes filled with a colour, or with a gradient through several."""

    def __init__(self, width: int, height: int, *colours: str) -> None:
        self.image = gradient((width * FINE, height * FINE), colours, down=True)

    def shape(self, points: Points, *colours: str, down: bool = False) -> None:
        mask = Image.new("L", self.image.size)
        ImageDraw.Draw(mask).polygon([(x * FINE, y * FINE) for x, y in points], 255)
        self._fill(mask, colours, down)

    def box(self, box: Box, radius: float, *colours: str, down: bool = False) -> None:
        self._fill(self._box_mask(box, radius), colours, down)

    def glow(self, box: Box, colour: str, blur: float, strength: float) -> None:
        mask = self._box_mask(box, 2 * blur).filter(ImageFilter.GaussianBlur(blur * FINE))
        self.image.paste(colour, mask=mask.point(lambda value: value * strength))

    def text(self, x: float, y: float, text: str, size: int, colour: str, weight: str) -> None:
        font = load_font(weight, size * FINE)
        ImageDraw.Draw(self.image).text((x * FINE, y * FINE), text, colour, font, anchor="mm")

    def save(self, name: str) -> None:
        self.image.reduce(FINE).save(Path(__file__).with_name(name), quality=88, optimize=True)

    def _box_mask(self, box: Box, radius: float) -> Image.Image:
        mask = Image.new("L", self.image.size)
        ImageDraw.Draw(mask).rounded_rectangle([edge * FINE for edge in box], radius * FINE, 255)
        return mask

    def _fill(self, mask: Image.Image, colours: Sequence[str], down: bool) -> None:
        if bounds := mask.getbbox():
            mask = mask.crop(bounds)
            self.image.paste(gradient(mask.size, colours, down), bounds, mask)


def gradient(size: tuple[int, int], colours: Sequence[str], down: bool) -> Image.Image:
    stops = np.array([ImageColor.getrgb(colour) for colour in colours])
    places = np.linspace(0, len(stops) - 1, 256)
    ramp = np.stack([np.interp(places, range(len(stops)), band) for band in stops.T], axis=-1)
    return Image.fromarray((ramp[:, None] if down else ramp[None]).astype(np.uint8)).resize(size)


def draw_phone() -> Canvas:
    canvas = Canvas(900, 760, "#2b1a20", "#4a2530", "#1a1014")
    canvas.glow((230, 100, 670, 640), "#b5707a", 80, 0.45)
    canvas.glow((340, 90, 610, 730), "#000000", 16, 0.8)

    def body(inset: float) -> Points:
        half = [(0, 36 + inset), (104 - inset / 2, 62 + inset), (130 - inset, 96 + inset / 2)]
        half += [(134 - inset, 380), (124 - inset, 668 - inset / 2), (96 - inset / 2, 700 - inset)]
        half += [(0, 722 - inset)]
        return [(450 + x, y) for x, y in half] + [(450 - x, y) for x, y in reversed(half)]

    canvas.shape(body(0), *GOLD)
    canvas.shape(body(10), "#08080a", "#2c2c31", "#141417", "#050506")
    canvas.box((424, 78, 476, 84), 3, *GOLD)
    canvas.text(450, 124, "VERTU", 46, "#f0d891", "Semibold")
    canvas.box((346, 164, 554, 384), 9, *GOLD)
    canvas.box((349, 167, 551, 381), 7, "#1d3f6e", "#0e1f3c", "#060b18", down=True)
    canvas.shape([(352, 170), (470, 170), (352, 226)], "#34588a", "#1d3a66", down=True)
    canvas.text(450, 256, "10:08", 44, "#ffffff", "Regular")
    canvas.text(450, 322, "Signature", 29, "#d8c48c", "Regular")
    for row in range(5):
        top = 400 + 52 * row
        for side in (-1, 1):
            key = [(38, top + 16), (104, top), (104, top + 42), (38, top + 58)]
            canvas.shape([(450 + side * x, y) for x, y in key], *GOLD[1:], down=True)
        middle = [(417, 17), (450, 25), (483, 17), (483, 59), (450, 67), (417, 59)]
        canvas.shape([(x, top + y) for x, y in middle], *GOLD[1:], down=True)
    canvas.box((441, 436, 459, 454), 9, "#ff6b7d", "#8c0a20", down=True)
    return canvas


def draw_tea(canvas: Canvas, x: float) -> None:
    canvas.box((x - 110, 170, x + 110, 470), 12, "#1f5a3c", "#3f9468", "#2c7650", "#17452e")
    canvas.box((x - 115, 142, x + 115, 186), 8, *GOLD)
    canvas.box((x - 94, 240, x + 94, 400), 14, "#f7f2df")
    canvas.text(x, 298, "Mistvale", 43, "#17452e", "Bold")
    canvas.text(x, 352, "green tea", 26, "#3f7a58", "Regular")


def draw_coffee(canvas: Canvas, x: float) -> None:
    bag = [(x - 96, 110), (x + 96, 110), (x + 116, 220), (x + 110, 470), (x - 110, 470)]
    canvas.shape([*bag, (x - 116, 220)], "#2e1a12", "#5c3826", "#40261a", "#24140d")
    canvas.box((x - 100, 96, x + 100, 124), 3, "#1f110b", "#4a2c1e", "#1f110b")
    canvas.box((x - 92, 240, x + 92, 400), 4, "#c8452c")
    canvas.text(x, 298, "Kovaro", 47, "#fff4e4", "Bold")
    canvas.text(x, 352, "coffee", 26, "#ffe2c4", "Regular")


def draw_honey(canvas: Canvas, x: float) -> None:
    canvas.box((x - 108, 196, x + 108, 470), 44, "#b56a08", "#f7bd3e", "#e39a18", "#a35c05")
    canvas.box((x - 86, 166, x + 86, 208), 7, "#18181a", "#55555c", "#141416")
    canvas.box((x - 108, 256, x + 108, 400), 0, "#e6dcc4", "#fffaf0", "#fffaf0", "#ddd2b8")
    canvas.text(x, 298, "Brumble", 44, "#5a3405", "Bold")
    canvas.text(x, 352, "honey", 26, "#8a5a14", "Regular")


def draw_shelf(*products: tuple[Callable[[Canvas, float], None], str]) -> Canvas:
    width = 300 * len(products) + 160
    canvas = Canvas(width, 620, "#cfc6b8", "#efe9de", "#d9d0c2")
    canvas.box((0, 440, width, 490), 0, "#b08655", "#d7b07c", down=True)
    canvas.box((0, 490, width, 580), 0, "#9a6f40", "#7d562d", down=True)
    canvas.box((0, 580, width, 620), 0, "#5d564c", "#a59c8e", down=True)
    for place, (draw_product, price) in enumerate(products):
        x = 230 + 300 * place
        canvas.glow((x - 96, 210, x + 128, 476), "#2a1c0c", 10, 0.45)
        draw_product(canvas, x)
        canvas.box((x - 72, 504, x + 72, 566), 5, "#fffef8")
        canvas.text(x, 534, price, 40, "#16191d", "Semibold")
    return canvas


if __name__ == "__main__":
    tea = (draw_tea, "$6.50")
    draw_phone().save("phone.jpg")
    draw_shelf(tea, (draw_coffee, "$12.90"), (draw_honey, "$8.25")).save("shelf.jpg")
    draw_shelf(tea).save("tea.jpg")
