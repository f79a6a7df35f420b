import csv
import json
import subprocess
import sys

import pytest

from ektvqa.outputs import spreadsheet_text
from ektvqa.scoring import score_file
from modeling_ektvqa.errors import InputError

ANSWERS = {7: "=1+1", 8: "007", 9: "-5"}


def write(path, rows):
    path.write_text(json.dumps(rows))
    return path


def predicted(path, pairs):
    return write(path, [{"question_id": key, "answer": answer} for key, answer in pairs])


@pytest.fixture
def questions(tmp_path):
    common = {"question": "what?", "ocr_tokens": [], "ocr_source": "rosetta"}
    rows = [{"question_id": key, "answers": [text], **common} for key, text in ANSWERS.items()]
    return write(tmp_path / "split.json", rows)


@pytest.mark.parametrize(("model", "mmf"), [("m4c", 39.1246), ("lorra", 28.1257), ("tap", 48.2093)])
def test_published_predictions_get_mmfs_figures(shared_data, model, mmf):
    folder = shared_data / "textvqa"
    result = score_file(folder / f"predictions_{model}.json", folder / "validation.jsonl")
    assert (result["metric"], result["questions"]) == ("vqa_accuracy", 2513)
    assert 100 * result["score"] == pytest.approx(mmf, abs=1e-4)


def test_csv_predictions_match_json_ids_and_are_unescaped(questions, tmp_path):
    with open(tmp_path / "p.csv", "w", newline="", encoding="utf-8-sig") as file:
        rows = [[key, spreadsheet_text(text), 0.5] for key, text in ANSWERS.items()]
        csv.writer(file).writerows([["question_id", "answer", "score"], *rows])
    result = score_file(tmp_path / "p.csv", questions)
    assert result["score"] == 1
    assert [result[k] for k in ("metric", "split", "ocr_source")] == [
        "anls",
        "split.json",
        "rosetta",
    ]


def test_two_files_are_compared_question_by_question(questions, tmp_path):
    right = predicted(tmp_path / "a.json", ANSWERS.items())
    worse = predicted(tmp_path / "b.json", [(9, ""), (8, "007"), (7, "=1+1")])
    result = score_file(right, questions, "exact_match", against=worse)
    assert result["difference"] == pytest.approx(1 / 3)
    assert result["difference_interval"] == pytest.approx(
        [1 / 3 - 1.96 / 3, 1 / 3 + 1.96 / 3], 1e-3
    )


def test_wrong_ids_are_named(questions, tmp_path):
    path = predicted(tmp_path / "p.json", [(7, "a"), ("7", "b"), (8, "c"), (70, "d")])
    with pytest.raises(InputError, match=r"1 missing \(9\); 1 unknown \(70\); 1 repeated \(7\)"):
        score_file(path, questions)


def test_unlabelled_questions_are_never_scored_as_wrong(tmp_path):
    path = predicted(tmp_path / "p.json", [(0, "a"), (1, "b")])
    bare = {"question": "what?"}
    with pytest.raises(InputError, match="unlabelled"):
        score_file(path, write(tmp_path / "q.json", [bare, bare]))
    result = score_file(path, write(tmp_path / "q.json", [bare, bare | {"answer": "b"}]))
    assert (result["score"], result["questions"], result["unlabelled"]) == (1, 1, 1)


def test_scoring_imports_nothing_heavy(questions, tmp_path):
    code = (
        "import sys; from ektvqa.scoring import score_file; score_file(*sys.argv[1:]);"
        "print({'torch', 'transformers', 'datasets', 'pandas', 'pyarrow'} & set(sys.modules))"
    )
    path = predicted(tmp_path / "p.json", ANSWERS.items())
    assert (
        subprocess.check_output([sys.executable, "-c", code, path, questions]).strip() == b"set()"
    )
