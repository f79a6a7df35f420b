import numpy as np
import pytest
from PIL import Image

from ektvqa.drawing import draw_answers
from modeling_ektvqa.reading import Reader

PIECE = {"text": "Kovaro", "source": "ocr", "box": [0.5, 0.25, 0.75, 0.75]}
PIECE |= dict.fromkeys(["fact", "read", "entity", "column"])
RESULT = {"answer": "Kovaro", "score": 0.93, "known": True, "text_found": True, "evidence": [PIECE]}
GREY = (128, 128, 128)


def draw_answer(photo, question, result):
    return draw_answers(photo, [(question, result)])


@pytest.fixture(scope="module")
def read():
    reader = Reader(threads=1)
    return lambda picture: " ".join(reader.read(picture).words)


@pytest.fixture
def photo():
    return Image.new("RGB", (480, 100), GREY)


def test_the_box_is_drawn_around_the_evidence_on_a_copy(photo):
    picture = draw_answer(photo, "which brand?", RESULT)
    marked = (np.asarray(picture)[:200] != GREY).any(axis=-1)
    assert np.flatnonzero(marked[100])[[0, -1]] == pytest.approx([480, 720], abs=6)
    assert np.flatnonzero(marked[:, 600])[[0, -1]] == pytest.approx([50, 150], abs=6)
    assert not marked[100, 600]
    assert photo.getcolors() == [(480 * 100, GREY)]


def test_the_caption_is_legible(photo, read):
    fact = {"source": "knowledge", "entity": "Kovaro", "column": "maker", "fact": "Café in Turin"}
    piece = PIECE | fact | {"text": "Bellandi", "read": "Kovar"}
    second = RESULT | {"answer": "Bellandi", "evidence": [piece]}
    text = read(draw_answers(photo, [("which brand?", RESULT), ("who makes it?", second)]))
    for expected in ["which brand?", "0.93", "read from the photo", "who makes it?", "Bellandi"]:
        assert expected in text
    for expected in ["from knowledge", "Kovaro, maker", "the photo reads", "Café in Turin"]:
        assert expected in text


def test_a_guess_is_shown_as_one(photo, read):
    piece = PIECE | {"text": "yes", "source": "vocabulary", "box": None}
    guess = {"answer": "yes", "score": 0.1, "known": False, "text_found": True, "evidence": [piece]}
    text = read(draw_answers(photo, [("open?", guess), ("why?", guess | {"text_found": False})]))
    for expected in ["know", "A guess", "no text was found", "not read from the photo"]:
        assert expected in text


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (2, 3000)])
def test_long_text_stays_inside_the_picture(size):
    piece = PIECE | {"fact": "W" * 100_000, "box": [0, 0, 0, 0]}
    result = RESULT | {"evidence": [piece]}
    picture = draw_answer(Image.new("RGB", size, "white"), "why\nso long? " * 400, result)
    assert picture.height < 1600
    assert (np.asarray(picture)[-400:, -12:] == 255).all()
