import csv
import random
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageOps

from ektvqa.drawing import load_font
from modeling_ektvqa.reading import Reader
from modeling_ektvqa.scene import Reading

EXAMPLES = Path(__file__).parent.parent / "examples"
WORDS = ["market", "Station", "coffee", "garden", "Bridge", "tickets", "north", "2048", "Hotel"]


@pytest.fixture(scope="module")
def reader():
    return Reader(threads=1)


def write(size, lines, font_size=36):
    """The picture, its words, and the middle of each as fractions."""
    image = Image.new("RGB", size, "white")
    draw, font = ImageDraw.Draw(image), load_font("Regular", font_size)
    words, middles = [], []
    for (x, y), line in lines.items():
        for word in line.split():
            draw.text((x, y), word, "black", font, anchor="lm")
            words.append(word)
            middles.append(((x + font.getlength(word) / 2) / size[0], y / size[1]))
            x += font.getlength(word + " ")
    return image, tuple(words), middles


def assert_read(reading, words, middles):
    assert reading.words == words
    for index, (left, top, right, bottom) in enumerate(reading.boxes):
        inside = [i for i, (x, y) in enumerate(middles) if left < x < right and top < y < bottom]
        assert inside == [index]
        assert 0 <= left < right <= 1 and 0 <= top < bottom <= 1


@pytest.mark.parametrize("turns", range(4))
def test_words_order_and_boxes_whichever_way_the_photo_is_turned(reader, turns):
    lines = {(20, 44): "Fresh bread daily", (380, 40): "Bakery", (20, 120): "Café open until 18:30"}
    image, words, middles = write((520, 170), lines)
    for _ in range(turns):
        image = image.transpose(Image.Transpose.ROTATE_90)
        middles = [(y, 1 - x) for x, y in middles]
    assert_read(reader.read(image), words, middles)


def test_a_very_long_line_loses_nothing_at_its_seams(reader):
    line = " ".join(random.Random(0).choices(WORDS, k=70))
    image, words, middles = write((7000, 70), {(20, 35): line}, font_size=30)
    assert_read(reader.read(image), words, middles)


def test_small_print_in_a_large_photo(reader):
    chance = random.Random(1)
    lines = {(chance.randrange(2400), y): chance.choice(WORDS) for y in range(90, 2000, 140)}
    image, words, middles = write((2600, 2000), lines, font_size=20)
    assert_read(reader.read(image), words, middles)


def test_a_word_set_wide_is_one_word(reader):
    assert reader.read(write((300, 90), {(30, 45): "V E R T U"})[0]).words == ("VERTU",)
    assert reader.read(write((400, 90), {(30, 45): "PLAN A OR B"})[0]).words[::3] == ("PLAN", "B")


def test_light_on_dark(reader):
    image, words, middles = write((300, 90), {(20, 45): "Tickets $12.50"})
    assert_read(reader.read(ImageOps.invert(image)), words, middles)


def test_pictograms_go(reader):
    image, *_ = write((420, 200), {(20, 45): "←Platform", (20, 140): "Exit →"})
    draw = ImageDraw.Draw(image)
    draw.rectangle((300, 110, 350, 160), outline="black", width=5)
    draw.rectangle((316, 126, 334, 144), outline="black", width=5)
    assert reader.read(image).words == ("Platform", "Exit")


@pytest.mark.parametrize(("row", "text"), list(enumerate(["北京烤鸭", "出口", "茶", "東京タワー"])))
def test_real_cjk_text_stays(reader, row, text):
    sheet = Image.open(Path(__file__).parent / "data" / "cjk.png")
    assert reader.read(sheet.crop((0, 100 * row, 300, 100 * row + 100))).words == (text,)


@pytest.mark.parametrize("size", [(1, 1), (200, 150), (3000, 2), (2, 3000)])
def test_no_text_is_a_normal_and_silent_result(reader, size, capfd):
    assert reader.read(Image.new("L", size, 128)) == Reading((), ())
    assert capfd.readouterr() == ("", "")


def test_the_examples_are_read(reader):
    def words(name):
        return reader.read(Image.open(EXAMPLES / name)).words

    with open(EXAMPLES / "products.csv", encoding="utf-8") as file:
        names = [row["name"] for row in csv.DictReader(file)]
    assert words("phone.jpg") == ("VERTU", "10:08", "Signature")
    assert words("tea.jpg") == ("Mistvale", "green", "tea", "$6.50")
    assert {*names, "$6.50", "$12.90", "$8.25"} <= set(words("shelf.jpg"))


@pytest.mark.parametrize(
    ("photo", "brand"),
    [
        ("6abb8ddf5bd0ac6d", "NOKIA"),
        ("0054c91397f2fe05", "NOKIA"),
        ("a644c4c46d7c0b0f", "MOTOROLA"),
    ],
)
def test_upright_embossed_and_sideways_brands(reader, shared_data, photo, brand):
    image = Image.open(shared_data / "textvqa" / "official_sample" / "images" / f"{photo}.jpg")
    assert brand in reader.read(image).words
