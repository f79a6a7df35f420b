"""What a catalogue bears out, and what is a guess; through the bundled checkpoint."""

import random

import pytest
from support import write_lines

import ektvqa
from ektvqa.knowledge.sources import choose_sources

OTHER_CELLS = {"maker": "Acme", "weight": "2 kg", "colour": "red"}


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    pipe = ektvqa.pipeline()

    def ask(question, cells, neighbours=(), printed="NEW"):
        rows = [{"name": "Zorblax", **OTHER_CELLS, **cells}, *neighbours]
        catalogue = write_lines(tmp_path_factory.mktemp("catalogue") / "c.jsonl", rows)
        pipe.processor.use_knowledge(*choose_sources(catalogue))
        return pipe(
            question=question, ocr_tokens=[*printed.split(), *(row["name"].upper() for row in rows)]
        )

    return ask


@pytest.mark.parametrize(
    "spellings",
    ["yes no", "Yes No", "TRUE FALSE", "true false", "Y N", "t f", "1 0", "✓ ✗", "✔️ ❌", "☑ ☐"],
)
def test_a_flag_means_the_same_however_it_is_written(ask, spellings):
    rng, (yes, no) = random.Random(spellings), spellings.split()
    questions = {
        "in stock": "is it in stock?",
        "cordless": "is this drill cordless?",
        "gluten_free": "is it gluten-free?",
        "hasBluetooth": "does it have bluetooth?",
        "Contains nuts?": "does Zorblax contain nuts?",
    }
    for column, question in questions.items():
        for cell, answer in ((yes, "yes"), (no, "no")):
            flags = {other: rng.choice([yes, no]) for other in questions}
            result = ask(question, {**flags, column: cell})
            assert (result["answer"], result["known"]) == (answer, True)
            assert result["evidence"][0]["fact"] == f"Zorblax: {column}: {cell}"


@pytest.mark.parametrize(
    ("question", "column", "cell", "answer"),
    [
        ("how many are in stock?", "stock", "1", "1"),
        ("which zone is it?", "zone", "N", "N"),
        ("is it in aisle 1?", "aisle", "1", "yes"),
        ("is it in aisle 2?", "aisle", "1", "no"),
        ("is the size N?", "size", "N", "yes"),
    ],
)
def test_a_count_or_a_letter_is_not_taken_for_a_flag(ask, question, column, cell, answer):
    result = ask(question, {column: cell})
    assert (result["answer"], result["known"]) == (answer, True)


@pytest.mark.parametrize(
    ("question", "column", "cell"),
    [
        ("does it have a warranty?", "warranty", "3 years"),
        ("is it in stock?", "in stock", "14"),
        ("does it have any allergens?", "allergens", "milk, nuts"),
        ("is it vegan?", "vegan", "x"),
        ("is it made in the UK?", "made in", "United Kingdom"),
    ],
)
def test_a_question_with_no_other_value_gets_the_cell(ask, question, column, cell):
    result = ask(question, {column: cell})
    assert (result["answer"], result["evidence"][0]["column"]) == (cell, column)


@pytest.mark.parametrize(
    ("question", "column", "cell"),
    [
        ("is it nut free?", "contains nuts", "yes"),
        ("is it nut free?", "allergens", "milk, nuts"),
        ("is it made without milk?", "allergens", "milk, nuts"),
        ("does it contain gluten?", "gluten free", "TRUE"),
        ("does it contain gluten?", "free from", "gluten, soy"),
        ("is it out of stock?", "in stock", "Y"),
        ("is it unavailable?", "available", "yes"),
        ("isn't it vegan?", "vegan", "no"),
        ("does it need a cord?", "cordless", "yes"),
        ("is it under $5?", "price", "$4.50"),
        ("is it longer than 100 cm?", "length", "120 cm"),
        ("was it founded before 2000?", "founded", "1987"),
    ],
)
def test_a_negation_or_a_comparison_is_a_guess_that_shows_its_fact(ask, question, column, cell):
    result = ask(question, {column: cell})
    assert not result["known"], result
    assert result["score"] <= 0.5
    assert result["evidence"][0]["column"] == column


@pytest.mark.parametrize("cells", [{}, {"fragile": "yes"}, {"fragile": "no"}])
@pytest.mark.parametrize("question", ["does it contain nuts?", "is it organic?", "is it kosher?"])
def test_a_silent_catalogue_says_neither_yes_nor_no(ask, question, cells):
    assert not ask(question, cells)["known"]


def test_a_no_needs_a_value_that_the_cell_lacks(ask):
    held, other = (
        ask(f"is it open on {day}?", {"open days": "Mon, Tue, Fri"}) for day in ("Friday", "Sunday")
    )
    assert held["answer"] != "no" or not held["known"]
    assert (other["answer"], other["known"]) == ("no", True)


@pytest.mark.parametrize("printed", ["NO ADDED SUGAR", "No. 5", "say yes to taste", "YES NO"])
def test_a_printed_yes_or_no_is_not_the_evidence(ask, printed):
    for country, answer in (("Peru", "yes"), ("Kenya", "no")):
        result = ask(f"is it from {country}?", {"origin": "Peru"}, printed=printed)
        assert (result["answer"], result["evidence"][0]["column"]) == (answer, "origin")
    assert not ask("does it contain nuts?", {}, printed=printed)["known"]


@pytest.mark.parametrize("word", ["NO", "yes"])
def test_a_printed_yes_or_no_can_still_be_read_out(pipe, word):
    result = pipe(question="what word is on the button?", ocr_tokens=[word])
    assert (result["answer"], result["evidence"][0]["source"]) == (word, "ocr")


def test_a_yes_needs_the_very_figure(ask):
    rng = random.Random(0)
    for _ in range(20):
        held, asked = (f"5.{digit}%" for digit in rng.sample(range(10), 2))
        same, other = (ask(f"is the abv {value}?", {"abv": held}) for value in (held, asked))
        assert (same["answer"], same["known"]) == ("yes", True)
        assert (other["answer"], other["known"]) == ("no", True)
    assert ask("is the price $5?", {"price": "$5.00"})["answer"] != "no"


COFFEE = {"description": "dark roast coffee", "organic": "yes", "origin": "Peru"}
HONEY = {"name": "Brumble", "description": "clear honey", "organic": "no", "origin": "Wales"}


@pytest.mark.parametrize(
    ("question", "answer", "entity"),
    [
        ("is the honey organic?", "no", "Brumble"),
        ("is the coffee organic?", "yes", "Zorblax"),
        ("is the honey from Peru?", "no", "Brumble"),
        ("is Brumble from Peru?", "no", "Brumble"),
        ("is the coffee from Peru?", "yes", "Zorblax"),
    ],
)
def test_a_neighbours_fact_gives_no_yes(ask, question, answer, entity):
    result = ask(question, COFFEE, [HONEY])
    assert (result["answer"], result["evidence"][0]["entity"]) == (answer, entity)


@pytest.mark.parametrize("question", ["is it organic?", "what is its origin?", "is it from Peru?"])
def test_it_is_a_guess_where_two_products_differ(ask, question):
    assert not ask(question, COFFEE, [HONEY])["known"]
    assert ask(question, COFFEE, [{**COFFEE, "name": "Brumble"}])["known"]


@pytest.mark.parametrize("question", ["what colour is {}?", "is {} red?", "what is {}'s weight?"])
def test_a_product_that_is_not_in_the_photo_gets_no_other_products_fact(ask, question):
    assert not ask(question.format("Kovaro"), {})["known"]
    assert ask(question.format("Zorblax"), {})["known"]


def test_a_yes_or_no_that_rests_on_nothing_read_is_a_guess(pipe):
    questions = ["is it from Peru?", "does the {} contain nuts?", "is this a {}?"]
    for name in ("Nokia", "ThinkPad"):  # the second has a fact in the starter pack
        results = pipe(question=[q.format(name) for q in questions], ocr_tokens=[name, "N95"])
        assert [result["known"] for result in results] == [False, False, True]


def test_odd_cells_and_questions_never_break_a_verdict(ask):
    rng = random.Random(0)
    odd = [
        "?",
        "-",
        "the",
        "not",
        "٣",
        "²",
        "1,2,3",
        "9" * 400,
        "1e9",
        "東京",
        "😀",
        "N",
        "a " * 900,
    ]
    answers = set()
    for _ in range(60):
        cells = {rng.choice(odd): rng.choice(odd) for _ in range(3)}
        result = ask(f"is it {' '.join(rng.choices(odd, k=rng.randint(0, 2)))}?", cells)
        assert 0 <= result["score"] <= 1
        answers.add(result["answer"])
    assert {"yes", "no"} <= answers
