import json
import random
from pathlib import Path

import pytest

from ektvqa.metrics.scores import (
    METRICS,
    anls,
    default_metric,
    exact_match,
    mean_interval,
    normalise_answer,
    paired_interval,
    vqa_accuracy,
)
from modeling_ektvqa.errors import InputError

METRICS_FOLDER = Path(__file__).parent.parent / "metrics"


@pytest.mark.parametrize(
    ("text", "as_mmf_gives"),
    [
        ("McDonald's", "mcdonald 's"),
        ("1,000", "1000"),
        ("5.", "5"),
        ("3.50", "3.50"),
        ("coca-cola", "coca cola"),
        ("a-b c - d", "ab c d"),
        ("vitamin a", "vitamin"),
        ("Ten", "10"),
        ("none", "0"),
        ("dont", "don't"),
        ("im", "im"),
        ("somebody'd", "somebodyd"),
        ("10:30", "10:30"),
    ],
)
def test_normalising(text, as_mmf_gives):
    assert normalise_answer(text) == as_mmf_gives


def test_all_recorded_cases(shared_data):
    cases = json.loads((shared_data / "reference" / "metric_cases.json").read_text("utf-8"))
    for case in cases["normalise"]:
        assert normalise_answer(case["input"]) == case["mmf"]
    for case in cases["anls"]:
        is_tidy = case["mmf"] == case["rrc_infographicsvqa"]
        expected = case["mmf"] if is_tidy else case["anls_pkg"]
        assert anls(case["prediction"], [case["gold"]]) == pytest.approx(expected), case


def test_vqa_accuracy_is_the_mean_over_leaving_one_reference_out():
    rng = random.Random(0)
    for _ in range(300):
        references = rng.choices("uvwxyz", k=rng.randint(10, 14))
        others = [references[:i] + references[i + 1 :] for i in range(len(references))]
        expected = sum(min(1, rest.count("x") / 3) for rest in others) / len(others)
        assert vqa_accuracy("X", references) == pytest.approx(expected)


@pytest.mark.parametrize("count", range(1, 10))
def test_a_right_answer_scores_with_fewer_than_ten_references(count):
    assert vqa_accuracy("cola", ["cola"] + ["tea"] * (count - 1)) > 0.3
    for score in METRICS.values():
        assert score("cola", ["cola"] * count) == 1
        assert score("milk", ["cola"] * count) == 0


@pytest.mark.parametrize(
    ("prediction", "references", "expected"),
    [
        ("12", ["13"], 0.5),
        ("xyz", ["xab"], 0),
        ("", [""], 1),
        ("New  York", ["paris", "new york"], 1),
        (" " * 20, ["cola"], 0),
    ],
)
def test_anls(prediction, references, expected):
    assert anls(prediction, references) == expected


def test_exact_match_tells_apart_answers_that_normalise_to_nothing():
    assert exact_match("The Two", ["2"]) == exact_match("A", ["a"]) == 1
    assert exact_match("", ["a"]) == exact_match("the", ["a"]) == 0


@pytest.mark.parametrize("references", ["cola", []])
@pytest.mark.parametrize("name", METRICS)
def test_references_must_be_a_list(name, references):
    with pytest.raises(InputError, match="references"):
        METRICS[name]("cola", references)


def test_default_metric():
    assert default_metric([["x"] * 10, [], ["x"] * 9]) == "vqa_accuracy"
    assert default_metric([["x"], ["x", "y"]]) == "anls"


def test_intervals_cover_the_truth_95_times_in_100():
    rng = random.Random(0)
    covered = [0, 0]
    for _ in range(1000):
        difficulty = [rng.random() for _ in range(300)]
        a, b = ([float(d < skill) for d in difficulty] for skill in (0.5, 0.3))
        alone, paired = mean_interval(a), paired_interval(a, b)
        covered[0] += alone.low <= 0.5 <= alone.high
        covered[1] += paired.low <= 0.2 <= paired.high
    assert all(925 <= count <= 975 for count in covered)


def test_too_few_scores():
    assert mean_interval([1.0]) == (1, 0, 1)
    with pytest.raises(InputError, match="no questions"):
        mean_interval([])
    with pytest.raises(InputError, match="cannot pair"):
        paired_interval([1.0], [1.0, 0.0])


@pytest.mark.parametrize(
    ("name", "expected"), [("anls", 0.75), ("vqa_accuracy", 0.15), ("exact_match", 0.5)]
)
def test_evaluate_modules(name, expected, tmp_path):
    import evaluate

    module = evaluate.load(str(METRICS_FOLDER / name), cache_dir=str(tmp_path))
    module.add(prediction="12", reference=["13"])
    module.add_batch(predictions=["Cola"], references=[["cola"] + ["tea"] * 9])
    assert module.compute() == {name: pytest.approx(expected)}
    with pytest.raises(InputError, match=r"references\[1\]"):
        module.compute(predictions=["a", "b"], references=[["a"], "b"])
