import random

import numpy as np
import pytest

from modeling_ektvqa.choices import Kind, Respeller, build_nodes
from modeling_ektvqa.scene import Mention, Reading, Scene
from modeling_ektvqa.selection import select_question_words, select_words
from modeling_ektvqa.spelling import Dictionary, plain_words, tidy
from modeling_ektvqa.targets import END, MARKERS, AnswerMatcher, build_vocabulary
from modeling_ektvqa.traits import bearings

VOCABULARY = [*MARKERS, "stop", "new", "cola", "ericsson"]
RESPELLER = Respeller(Dictionary(["john", "burroughs", "francisco", "ericsson", "for"]))


def targets(words, answers, lenient=True, runs=(), seed=0):
    """The teacher's path, and each step's right outputs, as texts. Copies are marked with @."""
    scene = Scene(Reading(tuple(words)))
    nodes = build_nodes(scene, range(len(words)), [Mention(*run, ()) for run in runs])
    if lenient:
        RESPELLER.add_choices(nodes)
    names = [*VOCABULARY, *(f"@{choice.text}" for choice in nodes.choices)]
    matcher = AnswerMatcher(VOCABULARY, lenient, 12)
    path, right = matcher.targets(answers, nodes.choices, random.Random(seed))
    return [names[i] for i in path], [{names[i]: round(w, 3) for i, w in s.items()} for s in right]


def test_m4cs_first_step_is_soft_and_later_steps_are_one_hot():
    answers = ["stop"] * 4 + ["coca cola"] * 3 + ["go"] * 2 + ["unseen"]
    paths = set()
    for seed in range(30):
        path, right = targets(["STOP", "Coca", "Cola", "go"], answers, False, seed=seed)
        assert right[0] == {"stop": 1, "@STOP": 1, "@Coca": 0.9, "@go": 0.6}
        assert right[1:] == [{output: 1} for output in path[1:]]
        paths.add(" ".join(path[:-1]))
    assert paths == {"stop", "@STOP", "@Coca cola", "@Coca @Cola", "@go"}


def test_m4cs_matcher_is_strict_but_takes_a_bound_run():
    assert targets(["Coca-Cola"], ["coca cola"], False) == ([], [])
    assert "@New York" in targets(["New", "York"], ["new york"], False, runs=[(0, 2)])[1][0]


@pytest.mark.parametrize(
    ("words", "answer", "copy"),
    [
        (["Coca-Cola"], "coca cola", "@Coca-Cola"),
        (["STOP!"], "stop", "@STOP!"),
        (["FOR$128NETT"], "$128", "@$128"),
        (["←Marks"], "marks", "@Marks"),
        (["WARNER'S"], "warner", "@WARNER"),
        (["JOHNBURROUGHS"], "john burroughs", "@JOHN BURROUGHS"),
        (["FR", "ANCISCO"], "francisco", "@FRANCISCO"),
    ],
)
def test_what_the_compact_preset_can_copy(words, answer, copy):
    assert targets(words, [answer])[1][0][copy] == 1


def test_the_right_word_is_worth_more_than_its_misreading():
    [first, _] = targets(["erxcsso"], ["ericsson"])[1]
    assert first["ericsson"] == 1 > first["@erxcsso"] > 0


def test_a_long_answer_is_cut_at_twelve_steps():
    path, right = targets(list("abcdefghijklmn"), [" ".join("abcdefghijklmn")])
    assert len(path) == len(right) == 12
    assert MARKERS[END] not in path


def test_any_exact_path_spells_its_answer():
    rng = random.Random(0)
    for seed in range(200):
        words = rng.choices(["New", "York", "COLA", "a-b", "10.5", "$5", "Joe's"], k=6)
        answer = " ".join(rng.choices(words, k=rng.randint(1, 4))).lower()
        path, _ = targets(words, [answer], runs=[(1, 3)], seed=seed)
        assert plain_words(" ".join(path[:-1])) == plain_words(answer)


def test_corrections_count_as_vocabulary_and_spare_codes():
    assert RESPELLER.spellings("ericsso") == [("ericsson", Kind.CORRECTION)]
    assert Kind.CORRECTION.source == "vocabulary"
    assert RESPELLER.dictionary.corrections("j0h9") == ("", "")
    assert [tidy(word) for word in ("-5°", "C++", '"Hi,"', "→")] == ["-5°", "C++", "Hi", "→"]


def test_the_vocabulary_is_the_commonest_words():
    answers = [["coca cola"]] * 6 + [["Yes", "yes"]] * 7 + [["rare"]]
    assert build_vocabulary(answers, 5, lenient=False)[2:] == ["yes", "coca", "cola"]
    assert "coca cola" in build_vocabulary(answers, 9, lenient=True)


def test_a_dense_page_keeps_the_words_around_what_is_asked():
    rng = random.Random(0)
    for _ in range(20):
        words = rng.choices(["lorem", "ipsum", "dolor", "amet", "12"], k=900)
        place = rng.randrange(895)
        words[place : place + 3] = ["Invoice", "number", "A-7731"]
        kept = select_words(Scene(Reading(tuple(words))), {"invoice", "number"}, 60)
        assert len(kept) == 60
        assert {place, place + 1, place + 2} <= set(kept)


@pytest.mark.parametrize("form", ["{story} {ask}", "{ask} {story}", "{story} {ask} {story}"])
def test_a_long_question_keeps_what_it_asks(form):
    ask = "What is the total price?"
    question = form.format(ask=ask, story="I went out and walked for a while. " * 20)
    kept = select_question_words(question, set(), lambda word: 1, 20)
    assert len(kept) == 20
    assert ask in " ".join(kept)


def test_only_a_likely_word_is_found_from_several_letters_away():
    words = ["vodafone", "london", "gatorade"]
    assert Dictionary(words, likely=words).corrections("NOUSRAL") == ("", "")
    assert Dictionary(words, likely=words).corrections("LOND") == ("", "london")
    assert Dictionary(words).corrections("LOND") == ("", "")


def test_a_price_is_placed_under_the_product_that_is_asked_about():
    #        HONEY                 JAM                   $6                    $4
    boxes = [[0.1, 0.1, 0.3, 0.2], [0.5, 0.1, 0.7, 0.2], [0.1, 0.3, 0.2, 0.4], [0.5, 0.3, 0.6, 0.4]]
    asked, digits = np.array([[0, 1, 0, 0], [0, 0, 1, 1]], bool)
    rows = ["".join(map(str, row)) for row in bearings(np.array(boxes), asked, digits)]
    assert rows == ["0001000", "0000000", "0000000", "1000111"]
