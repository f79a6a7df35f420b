from random import Random

from ektvqa.recipe.drills import priced_goods
from ektvqa.recipe.written_scenes import FOLDER, photographed, read_scenes, roughly_read
from modeling_ektvqa.checking import checked_reading
from modeling_ektvqa.entities import name_key


def is_printed(row):
    return name_key(row["answers"][0]) in name_key("".join(row["ocr_tokens"]))


def test_no_written_question_is_lost_in_parsing():
    scenes = read_scenes()
    marks = sum(file.read_text(encoding="utf-8").count("?") for file in FOLDER.glob("*.txt"))
    assert sum(len(scene.questions) for scene in scenes) == marks
    assert all(scene.questions and "::" not in scene.text for scene in scenes)


def test_readings_lose_some_answers_but_not_most():
    rng = Random(0)
    scenes = rng.sample(read_scenes(), 300)
    boxed, rough = list(photographed(scenes, rng)), list(roughly_read(scenes, ["xq"], rng))
    for row in boxed:
        checked_reading(row["ocr_tokens"], row["ocr_boxes"])
    shares = [sum(map(is_printed, rows)) / len(rows) for rows in (rough, boxed)]
    assert 0.55 < shares[0] < shares[1] < 0.95


def test_a_price_is_on_its_products_own_tag():
    for text, [(question, answer)] in priced_goods(list("uvwxyz"), 200, Random(0)):
        tags = [tag.lower().split() for tag in text.replace(" || ", " >> ").split(" >> ")]
        asked = set(question.rstrip("?").split())
        assert any(answer in tag and asked & set(tag) - {answer} for tag in tags)
