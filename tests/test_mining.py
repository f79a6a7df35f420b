import json
import os
import shutil
import signal
import time

import numpy as np
import pytest
from datasets import load_dataset
from PIL import Image, ImageDraw, ImageFont
from safetensors.numpy import save_file
from support import PHONE, json_lines, run_python, start_python, train, write_lines

import ektvqa
from datasets_scripts.mined_folder import open_mined
from ektvqa.outputs import work_folder
from ektvqa.training.data import MinedExamples
from modeling_ektvqa.reading import Reader
from modeling_ektvqa.settings import READER_NAME, Extractors


def ask(words, answers=("x",), **more):
    return {"question": "what is it?", "ocr_tokens": words, "answers": list(answers), **more}


def numbered_photos(folder, count):
    for number in range(count):
        image = Image.new("RGB", (240, 120), "white")
        ImageDraw.Draw(image).text(
            (30, 30), str(4000 + number), "black", ImageFont.load_default(56)
        )
        image.save(folder / f"{number}.png")
    return [
        {"question": "what number?", "image": f"{n}.png", "answers": [str(4000 + n)]}
        for n in range(count)
    ]


def test_a_mined_folder_loads_and_streams_with_readable_candidates(cli, tmp_path):
    rows = [ask(["Burger", "King"], ["x"] * count) for count in (0, 1, 2, 10)] + [
        ask([], ["unseen"])
    ]
    assert (
        cli("mine", "--train", write_lines(tmp_path / "q.jsonl", rows), "--output", tmp_path / "m")[
            0
        ]
        == 0
    )
    loaded = load_dataset(str(tmp_path / "m"), split="train")
    assert [len(answers) for answers in loaded["answers"]] == [0, 1, 2, 10, 1]
    [run] = [mention for mention in loaded[0]["mentions"] if mention["text"] == "Burger King"]
    assert run["candidates"][0]["name"] == "Burger King"
    assert list(load_dataset(str(tmp_path / "m"), split="train", streaming=True)) == list(loaded)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["m", "q.jsonl"]


def test_changed_sources_never_give_stale_rows(cli, tmp_path):
    numbered_photos(tmp_path, 2)
    questions = write_lines(tmp_path / "q.jsonl", [{"question": "what?", "image": "0.png"}])
    for number, maker in enumerate(["Acme", "Zenith"]):
        os.replace(tmp_path / f"{number}.png", tmp_path / "0.png")
        (tmp_path / "c.csv").write_text(f"name,maker\n{4000 + number},{maker}\n")
        cli(
            "mine",
            "--train",
            questions,
            "--output",
            tmp_path / "m",
            "--knowledge",
            tmp_path / "c.csv",
        )
        [row] = load_dataset(str(tmp_path / "m"), split="train")
        assert row["ocr_tokens"] == [str(4000 + number)]
        assert row["mentions"][0]["candidates"][0]["facts"] == [{"column": "maker", "value": maker}]
    assert len(list((tmp_path / "m/data").iterdir())) == 1


def test_mining_and_the_pipeline_give_the_same_inputs(cli, pipe, tmp_path):
    rows = [{"question": "what brand?", "image": str(PHONE), "answers": ["vertu"]}]
    cli("mine", "--train", write_lines(tmp_path / "q.jsonl", rows), "--output", tmp_path / "m")
    [(row, mined)] = MinedExamples(open_mined(tmp_path / "m"), "train", pipe.processor).examples(
        [0]
    )
    [asked] = pipe.processor(PHONE, "what brand?").examples
    assert row["ocr_source"] == READER_NAME == Extractors().reader
    assert mined.arrays.keys() == asked.arrays.keys()
    for name, array in asked.arrays.items():
        np.testing.assert_array_equal(mined.arrays[name], array, name)


def test_each_photo_is_read_once_and_a_bad_one_keeps_its_row(cli, tmp_path, monkeypatch):
    reads, read = [], Reader.read
    monkeypatch.setattr(Reader, "read", lambda *given: reads.append(1) or read(*given))
    (tmp_path / "bad.png").write_text("no photo")
    rows = [*numbered_photos(tmp_path, 3) * 50, {"question": "what?", "image": "bad.png"}]
    status, _, error = cli(
        "mine", "--train", write_lines(tmp_path / "q.jsonl", rows), "--output", tmp_path / "m"
    )
    assert (status, len(reads)) == (1, 3)
    assert "question 150" in error
    assert "bad.png" in load_dataset(str(tmp_path / "m"), split="train")[150]["error"]


def test_killed_mining_resumes_with_several_processes(tmp_path):
    questions = write_lines(tmp_path / "q.jsonl", numbered_photos(tmp_path, 24))
    command = [
        "-m",
        "ektvqa",
        "mine",
        "--train",
        questions,
        "--output",
        tmp_path / "m",
        "--workers",
        2,
    ]
    cache = work_folder(tmp_path / "m") / "photos"
    process = start_python(*command, start_new_session=True)
    while len(done := [f for f in cache.glob("*.npz") if len(f.suffixes) == 1]) < 3:
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.01)
    os.killpg(process.pid, signal.SIGKILL)
    process.communicate()
    assert not (tmp_path / "m").exists()
    # Had these been read again, they would not all give the first one's number.
    for file in done[1:]:
        shutil.copyfile(done[0], file)
    run_python(*command)
    rows = load_dataset(str(tmp_path / "m"), split="train")
    assert len(rows) == 24
    assert sum(row["ocr_tokens"] != row["answers"] for row in rows) == len(done) - 1


def test_mining_never_replaces_another_folder(cli, toy_files, tmp_path):
    (tmp_path / "README.md").write_text("my notes")
    status, _, error = cli("mine", "--train", toy_files[0], "--output", tmp_path)
    assert (status, (tmp_path / "README.md").read_text()) == (1, "my notes")
    assert "not a mined data set" in error


def test_a_malformed_row_is_named_before_any_work(cli, tmp_path):
    rows = [ask(["a"]), ask(list("abcd"), ocr_boxes=[[0, 0, 1, 1]] * 3)]
    status, _, error = cli(
        "mine", "--train", write_lines(tmp_path / "q.jsonl", rows), "--output", tmp_path / "m"
    )
    assert (status, len(error.splitlines())) == (1, 1)
    assert "2" in error.partition("q.jsonl")[2]
    assert not (tmp_path / "m").exists()


def test_upper_bounds(cli, tmp_path):
    words = ["Nokia", "zq7"]
    known = write_lines(tmp_path / "t.jsonl", [ask(["Nokia"], ["red"])])
    held = [ask(words, [answer]) for answer in ("zq7", "nokia", "red", "red zq7", "blue")]
    held = write_lines(tmp_path / "v.jsonl", held)
    cli("mine", "--train", known, "--validation", held, "--output", tmp_path / "m")
    [column] = json_lines(cli("stats", tmp_path / "m", "--json")[1])
    assert (column["questions"], column["scene_texts"], column["mined_knowledge"]) == (6, 2, 1)
    assert [column[f"{name}_bound"] for name in ("ocr", "vocabulary", "joint")] == [40, 20, 80]
    assert "| OCR upper bound (%) | 40.00 |" in cli("stats", tmp_path / "m")[1]


@pytest.fixture(scope="module")
def fasttext_file(tmp_path_factory):
    gensim = pytest.importorskip("gensim.models.fasttext", reason="needs the fasttext extra")
    model = gensim.FastText(
        [["nokia", "phone", "red"]] * 20, vector_size=12, min_count=1, bucket=500
    )
    path = tmp_path_factory.mktemp("fasttext") / "small.bin"
    gensim.save_facebook_model(model, str(path))
    return path, model.wv


def test_fasttext_and_precomputed_regions(cli, small_bert, fasttext_file, tmp_path, capsys):
    path, vectors = fasttext_file
    features = np.arange(16, dtype=np.float32).reshape(2, 8)
    boxes = np.full((2, 4), 0.5, np.float32)
    regions = tmp_path / "a.safetensors"
    save_file(
        {"object_features": features, "object_boxes": boxes, "word_features": features}, regions
    )
    questions = write_lines(
        tmp_path / "q.jsonl", [ask(["Nokia", "red phones"], ["nokia"], image_id="a")] * 4
    )
    paper = ["--train", questions, "--preset", "paper", "--knowledge-encoder", small_bert]
    extra = ["--fasttext", path, "--regions", tmp_path]
    assert cli("mine", *paper, *extra, "--output", tmp_path / "m")[0] == 0
    row = load_dataset(str(tmp_path / "m"), split="train")[0]
    expected = [vectors["nokia"], (vectors["red"] + vectors["phones"]) / 2]
    np.testing.assert_allclose(row["word_vectors"], expected, atol=1e-3)
    np.testing.assert_array_equal(row["object_features"], features)

    # Training reads the mined vectors, so no loader worker holds the model.
    moved = path.rename(path.with_suffix(".away"))
    options = ["--preset", "paper", "--text_encoder", small_bert, "--max_steps", 4, "--workers", 4]
    assert train(tmp_path / "m", tmp_path / "run", *options) == 0
    moved.rename(path)
    given = {"question": "what?", "ocr_tokens": ["Nokia", "x"], "regions": regions}
    assert ektvqa.pipeline(tmp_path / "run", fasttext=path)(**given)["answer"]
    with pytest.raises(ektvqa.InputError, match="--fasttext"):
        ektvqa.pipeline(tmp_path / "run")(**given)

    cli("mine", *paper, "--output", tmp_path / "plain")
    recorded = json.loads((tmp_path / "plain/mining.json").read_text())["extractors"]
    assert (recorded["word_vectors"], recorded["detector"]) == ("word-pieces", None)
    assert train(tmp_path / "plain", tmp_path / "tuned", "--model", tmp_path / "run") == 1
    assert "detector None, not 'precomputed'; word_vectors" in capsys.readouterr().err


@pytest.mark.parametrize("share", [0, 0.01, 0.4, 0.99])
def test_a_truncated_fasttext_file_gets_a_message(cli, fasttext_file, toy_files, tmp_path, share):
    whole = fasttext_file[0].read_bytes()
    (tmp_path / "cut.bin").write_bytes(whole[: int(len(whole) * share)])
    options = ["--fasttext", tmp_path / "cut.bin", "--output", tmp_path / "m"]
    status, _, error = cli("mine", "--train", toy_files[0], *options)
    assert status == 1
    assert "cut.bin: not a whole fastText" in error


def test_the_official_sample_with_the_paper_preset(cli, shared_data, tmp_path):
    """Real OCR, the real detector and BERT-base."""
    sample = shared_data / "textvqa/official_sample"
    assert (
        cli(
            "mine",
            "--textvqa",
            sample,
            "--preset",
            "paper",
            "--workers",
            1,
            "--output",
            tmp_path / "m",
        )[0]
        == 0
    )
    splits = load_dataset(str(tmp_path / "m"))
    assert {name: len(rows) for name, rows in splits.items()} == {"train": 5, "test": 5}
    row = splits["train"][2]
    assert np.shape(row["object_features"]) == (100, 2048)
    assert np.shape(row["word_features"]) == (len(row["ocr_tokens"]), 2048)
    options = [
        "--preset",
        "paper",
        "--max_steps",
        14,
        "--schedule",
        "linear",
        "--learning_rate",
        1e-4,
    ]
    assert train(tmp_path / "m", tmp_path / "run", *options) == 0
    questions, answers = sample / "TextVQA_0.5.1_train.json", tmp_path / "p.json"
    assert cli("predict", questions, "--model", tmp_path / "run", "--output", answers)[0] == 0
    assert json.loads(cli("score", answers, questions, "--json")[1])["score"] >= 0.5
    shutil.rmtree(tmp_path / "run")
