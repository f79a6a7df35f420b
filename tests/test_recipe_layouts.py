from random import Random

import pytest
from rapidfuzz import fuzz

from ektvqa.recipe.layouts import generate, laid_out, position_questions, staged
from ektvqa.recipe.layouts.cues import read_cues
from ektvqa.recipe.layouts.positions import lines_of
from modeling_ektvqa.entities import name_key

WORDS = ["Fresh", "Bread", "Daily", "Open", "Market", "Street", "Coffee", "House"]
KNOWN = {word.lower() for word in WORDS}


def source(question, answer, tokens=WORDS):
    return {
        "image_id": "photo",
        "question": question,
        "answers": [answer],
        "ocr_tokens": list(tokens),
        "ocr_source": "rosetta",
    }


def many(question, answer="zenith"):
    return laid_out([source(question, answer)] * 400, KNOWN, Random(0))


def box_of(row, word):
    pairs = zip(row["ocr_tokens"], row["ocr_boxes"], strict=True)
    return max(pairs, key=lambda pair: fuzz.ratio(word, name_key(pair[0])))[1]


def share(rows, holds):
    return sum(map(holds, rows)) / len(rows)


def street(index):
    return {
        "image_id": f"street{index}",
        "ocr_tokens": ["EXIT", "Way out", "42"],
        "ocr_boxes": [[0.6, 0.8, 0.9, 0.95], [0.1, 0.1, 0.3, 0.15], [0.4, 0.45, 0.45, 0.5]],
    }


def small_sets(seed):
    questions = ["what is on the top left?", "who is the photographer?", "what is the last word?"]
    rows = [source(q, a) for q in questions for a in ("zenith", "blue river inn", "$128")] * 10
    streets = [street(index) for index in range(20)]
    return generate(rows, rows, streets, KNOWN, seed, positions=200, held_out_positions=20)


@pytest.mark.parametrize("seed", range(3))
def test_every_answer_is_readable_and_every_box_is_in_the_photo(seed):
    for rows in small_sets(seed).values():
        assert rows
        for row in rows:
            assert len(row["ocr_tokens"]) == len(row["ocr_boxes"])
            for left, top, right, bottom in row["ocr_boxes"]:
                assert 0 <= left < right <= 1 and 0 <= top < bottom <= 1
            read = name_key("".join(row["ocr_tokens"]))
            for word in row["answers"][0].split():
                assert not name_key(word) or fuzz.partial_ratio(name_key(word), read) >= 70


def test_the_seed_alone_decides_the_rows():
    assert small_sets(1) == small_sets(1) != small_sets(2)


def test_held_out_layouts_are_not_trained_on():
    sets = small_sets(0)
    held_out = {row["image_id"] for row in sets["positions_held_out"]}
    assert held_out == {"street0", "street10"}
    assert held_out.isdisjoint(row["image_id"] for row in sets["positions"])


def test_answers_that_are_not_printed_are_dropped():
    rows = [source("what time is it?", "10:10"), source("what is this?", "unanswerable")]
    assert laid_out(rows, KNOWN, Random(0)) == []


def test_a_misread_answer_is_repaired_not_repeated():
    rows = laid_out([source("what brand?", "ericsson", ["ERICSSO"])] * 100, {"ericsso"}, Random(0))
    assert share(rows, lambda row: "ericsson" in map(name_key, row["ocr_tokens"])) > 0.85
    assert share(rows, lambda row: "ericsso" in map(name_key, row["ocr_tokens"])) < 0.05


@pytest.mark.parametrize(
    ("side", "edge", "extreme"), [("left", 0, min), ("top", 1, min), ("right", 2, max)]
)
def test_the_layout_mostly_agrees_with_a_named_side(side, edge, extreme):
    def agrees(row):
        return box_of(row, "zenith")[edge] == extreme(box[edge] for box in row["ocr_boxes"])

    assert 0.6 < share(many(f"what is at the {side}?"), agrees) < 0.97


def test_a_brand_is_often_but_not_always_the_largest_text():
    def is_largest(row):
        own = box_of(row, "zenith")
        return own[3] - own[1] == max(box[3] - box[1] for box in row["ocr_boxes"])

    brand = share(many("what brand is this?"), is_largest)
    assert share(many("where is it from?"), is_largest) + 0.1 < brand < 0.75


def test_a_word_that_the_question_names_is_staged_beside_the_answer():
    row = {"question": 'What is under the word "Harbour"?', "answers": ["Zenith"]}
    rows = staged([row], [source("what is it?", "coffee")], [], KNOWN, Random(0), passes=200)
    assert 0.75 < share(rows, lambda r: box_of(r, "harbour")[1] < box_of(r, "zenith")[1]) < 1
    # The other scene's answer would be just as right.
    assert share(rows, lambda r: "coffee" in map(name_key, r["ocr_tokens"])) < 0.3


@pytest.mark.parametrize(
    ("question", "relation", "anchor", "sides"),
    [
        ("What follows Bagdad on the store front?", "after", ("Bagdad",), ()),
        ("what does it say below the word stop?", "below", ("stop",), ()),
        ("what is the sign above the door?", None, (), ()),
        ("how much time is left on the clock?", None, (), ()),
        ("what is in the bottom right corner?", None, (), ("right", "bottom")),
    ],
)
def test_cues(question, relation, anchor, sides):
    cues = read_cues(question)
    assert (cues.relation, cues.anchor, cues.sides) == (relation, anchor, sides)


def test_tokens_are_split_and_grouped_into_lines():
    lines = [[word for word, _ in line] for line in lines_of(street(0))]
    assert sorted(lines) == [["42"], ["EXIT"], ["Way", "out"]]


def test_position_answers_follow_the_boxes():
    rows = position_questions([street(0)], [], 400, Random(0))
    largest = [row for row in rows if "largest" in row["question"] or "biggest" in row["question"]]
    first = [row for row in rows if "the first word?" in row["question"].lower()]
    assert largest and first
    assert all(row["answers"] == row["ocr_tokens"][-1:] for row in largest)
    assert all(row["answers"] == row["ocr_tokens"][:1] for row in first)
