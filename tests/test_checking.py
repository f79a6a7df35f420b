import numpy as np
import pytest

from modeling_ektvqa import limits
from modeling_ektvqa.checking import checked_question, checked_reading
from modeling_ektvqa.errors import InputError
from modeling_ektvqa.scene import Reading

BOX = (0.25, 0.125, 0.75, 0.5)
CORNERS = [[0.25, 0.25], [0.625, 0.125], [0.75, 0.375], [0.375, 0.5]]


@pytest.mark.parametrize(
    "box",
    [BOX, list(map(str, BOX)), np.float32(BOX), CORNERS, sum(CORNERS, []), list(np.array(CORNERS))],
)
def test_forms_of_a_box(box):
    assert checked_reading(np.array(["a"]), [box]) == Reading(("a",), (BOX,))


def test_a_box_past_the_edge_is_clipped():
    assert checked_reading(["a"], [[-0.02, 0.5, 1.04, 0.75]]).boxes == ((0, 0.5, 1, 0.75),)


def test_no_words_and_numbers_are_readings():
    assert checked_reading([]) == Reading()
    assert checked_reading([7, "up"]).words == ("7", "up")


@pytest.mark.parametrize(
    ("words", "boxes", "cause"),
    [
        (list("abcd"), [BOX] * 3, "3 ocr_boxes for 4 ocr_tokens"),
        (["a"], [[10, 20, 110, 60]], "divide pixels"),
        (["a"], [[0.5, 0.5, 0.1, 0.1]], "not a width and height"),
        (["a"], [[0.1, 0.2, 0.3]], "four numbers"),
        (["a"], [[0, float("nan"), 1, 1]], "four numbers"),
        (["a"], ["0011"], "four numbers"),
        ("VERTU", None, "list of words"),
        (["a", None], None, "must hold words"),
        (["\ud83d"], None, "not valid text"),
        (["a"] * (limits.MAX_WORDS + 1), None, "limit"),
        (["a" * (limits.MAX_WORD_CHARACTERS + 1)], None, "limit"),
    ],
)
def test_bad_readings(words, boxes, cause):
    with pytest.raises(InputError, match=cause):
        checked_reading(words, boxes)


@pytest.mark.parametrize(
    ("text", "cause"),
    [(None, "empty"), (" \n", "empty"), (5, "text"), ("a" * 10**5, "limit")],
    ids=["none", "blank", "number", "long"],
)
def test_bad_questions(text, cause):
    with pytest.raises(InputError, match=cause):
        checked_question(text)
