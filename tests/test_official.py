import json
import os

import pytest

from datasets_scripts.official import stvqa_splits, textkvqa_splits, textvqa_splits
from modeling_ektvqa.errors import InputError
from modeling_ektvqa.scene import Reading


def write(path, content=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content))
    return str(path)


def groups(splits, key=lambda question: question.image_id):
    return {split: set(map(key, questions)) for split, questions in splits.items()}


@pytest.fixture
def textvqa(tmp_path):
    for number, name in enumerate(["train", "val", "test"]):
        row = {"question_id": number, "question": "what?", "image_id": name, "set_name": name}
        row |= {} if name == "test" else {"answers": ["zing "] * 10}
        write(tmp_path / f"TextVQA_0.5.1_{name}.json", {"dataset_type": name, "data": [row]})
        write(tmp_path / ("test_images" if name == "test" else "train_images") / f"{name}.jpg")
        x, y = ("topLeftX", "topLeftY") if name == "val" else ("top_left_x", "top_left_y")
        box = {x: 0.25, y: 0.5, "width": 0.5, "height": 1.25, "rotation": 90}
        words = {"ocr_tokens": ["ZING"], "ocr_info": [{"word": "ZING", "bounding_box": box}]}
        words = {"ocr_tokens": [], "ocr_info": []} if name == "test" else words
        rosetta = {"data": [{"image_id": name, **words}]}
        write(tmp_path / f"TextVQA_Rosetta_OCR_v0.2_{name}.json", rosetta)
    return tmp_path


def test_textvqa(textvqa):
    (train,), (validation,), (test,) = textvqa_splits(textvqa).values()
    assert (train.answers, train.reading, test.answers) == (("zing",) * 10, None, ())
    assert validation.image == str(textvqa / "train_images" / "val.jpg")
    assert test.image == str(textvqa / "test_images" / "test.jpg")


def test_rosetta(textvqa):
    (train,), (validation,), (test,) = textvqa_splits(textvqa, ocr="rosetta").values()
    assert train.reading == validation.reading == Reading(("ZING",), ((0.25, 0.5, 0.75, 1),))
    assert (test.reading, test.ocr_source) == (Reading(), "rosetta")


def test_another_engine_must_cover_every_photo(textvqa):
    path = textvqa / "engine.csv"
    path.write_text("image_id,ocr_tokens\ntrain,a b\nval,\n")
    with pytest.raises(InputError, match="no row for 1 of the photos, such as 'test'"):
        textvqa_splits(textvqa, ocr=path)
    path.write_text(path.read_text() + "test,c\n")
    (train,) = textvqa_splits(textvqa, ocr=path)["train"]
    assert (train.reading, train.ocr_source) == (Reading(("a", "b")), "engine.csv")


def test_the_real_textvqa_sample(shared_data):
    splits = textvqa_splits(shared_data / "textvqa" / "official_sample")
    assert {name: len(rows) for name, rows in splits.items()} == {"train": 5, "test": 5}
    assert all(os.path.isfile(q.image) and q.image_classes for q in sum(splits.values(), []))


def test_stvqa_holds_out_whole_photos_whatever_the_order(tmp_path):
    rows = [
        {"question_id": n, "question": "what?", "answers": ["A"], "file_path": f"vg/{n // 2}.jpg"}
        for n in range(100)
    ]
    write(tmp_path / "train_task_3.json", {"data": rows})
    write(tmp_path / "test_task_3.json", {"data": [{"question": "what?", "file_path": "vg/t.jpg"}]})
    photo = write(tmp_path / "test_task3_imgs" / "vg" / "t.jpg")
    splits = stvqa_splits(tmp_path, 3)
    assert [len(splits[name]) for name in ("train", "validation", "test")] == [90, 10, 1]
    assert splits["test"][0].image == photo
    assert groups(splits)["train"].isdisjoint(groups(splits)["validation"])
    write(tmp_path / "train_task_3.json", {"data": rows[::-1]})
    assert groups(stvqa_splits(tmp_path, 3)) == groups(splits)
    assert "validation" not in stvqa_splits(tmp_path, 3, validation_share=0)


@pytest.mark.parametrize(("split_by", "shares_brands"), [("image", True), ("brand", False)])
def test_textkvqa(tmp_path, split_by, shares_brands):
    write(tmp_path / "KB-business.json", {f"Q{n}": {"has title": f"B{n}"} for n in range(10)})
    pairs = {"questions": ["who?", "when?"], "answers": ["Ann", float("nan")]}
    images = [f"Q{brand}_{n}" for brand in range(10) for n in range(5)]
    write(tmp_path / "QA-scene.json", {i: {"Image_File": f"{i}.jpg", **pairs} for i in images})
    photo = write(tmp_path / "images" / "Q3" / "Q3_0.png")
    splits = textkvqa_splits(tmp_path, split_by)
    assert [len(splits[name]) for name in ("train", "validation", "test")] == [80, 10, 10]
    brands = groups(splits, lambda question: question.given_entities[0].name)
    assert bool(brands["train"] & brands["test"]) == shares_brands
    who, when = (q for q in sum(splits.values(), []) if q.image == photo)
    assert (who.answers, when.answers, who.given_entities[0].name) == (("Ann",), (), "B3")


def test_the_real_kalma_file(shared_data):
    splits = textkvqa_splits(shared_data / "textkvqa", "brand")
    assert sum(map(len, splits.values())) == 6876
    assert list(map(len, groups(splits, lambda q: q.given_entities[0].id).values())) == [40, 5, 5]


def test_a_folder_without_the_files_says_what_is_missing(tmp_path):
    with pytest.raises(InputError, match="TextVQA_0"):
        textvqa_splits(tmp_path)
    with pytest.raises(InputError, match="_task_1.json"):
        stvqa_splits(tmp_path, 1)
    with pytest.raises(InputError, match="no such folder"):
        textkvqa_splits(tmp_path / "absent")
