import json
import random

import pytest

from datasets_scripts.question_file import Question, read_questions
from modeling_ektvqa.entities import Entity
from modeling_ektvqa.errors import InputError
from modeling_ektvqa.scene import Reading

PLAIN = {"question": "what?", "ocr_tokens": []}
FULL = {
    "question_id": "q1",
    "question": " who makes it? ",
    "answers": ["Acme ", 7],
    "image": "photos/a.jpg",
    "image_id": 12,
    "ocr_tokens": ["ZING"],
    "ocr_boxes": [[0.1, 0.2, 0.3, 0.4]],
    "ocr_source": "rosetta",
    "image_classes": ["Tin can"],
    "given_entities": [{"name": "Zing", "maker": "Acme"}],
    "remarks": {"ignored": True},
}


def read(folder, rows):
    (folder / "q.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return list(read_questions(folder / "q.jsonl"))


def test_every_field(tmp_path):
    assert read(tmp_path, [FULL]) == [
        Question(
            "q1",
            "who makes it?",
            ("Acme", "7"),
            str(tmp_path / "photos" / "a.jpg"),
            "12",
            Reading(("ZING",), ((0.1, 0.2, 0.3, 0.4),)),
            ("Tin can",),
            (Entity("Zing", facts=(("maker", "Acme"),)),),
            "rosetta",
        )
    ]


def test_defaults(tmp_path):
    photo = str(tmp_path / "missing.jpg")
    assert read(tmp_path, [PLAIN, {}, {"question": "who?", "image": photo}]) == [
        Question(0, "what?", reading=Reading(), ocr_source="given"),
        Question(1, "who?", image=photo, image_id=photo),
    ]


def test_ids_keep_their_type(tmp_path):
    questions = read(tmp_path, [PLAIN | {"question_id": key} for key in (7, "007", 8.0)])
    assert json.dumps([q.question_id for q in questions]) == '[7, "007", 8]'


@pytest.mark.parametrize("count", [0, 1, 2, 10])
def test_any_number_of_answers(tmp_path, count):
    assert read(tmp_path, [PLAIN | {"answers": ["a"] * count}])[0].answers == ("a",) * count


@pytest.mark.parametrize("column", ["answer", "answers"])
def test_one_answer_as_text_is_not_split(tmp_path, column):
    assert read(tmp_path, [PLAIN | {column: "a|b, c"}])[0].answers == ("a|b, c",)


def test_lists_in_csv_cells(tmp_path):
    (tmp_path / "q.csv").write_text(
        "Question ID;Question;Answers;OCR tokens;OCR boxes;Image\n"
        "1;what?;a|1.10;['New York', '007'];[[0, 0, 1, 1], [0, 0, 0.5, 0.5]];\n"
        "2;what?;;ZING cola;;\n"
        "3;what?;;;;photos\\a.jpg\n"
    )
    first, second, third = read_questions(tmp_path / "q.csv")
    assert first.answers == ("a", "1.10")
    assert first.reading == Reading(("New York", "007"), ((0, 0, 1, 1), (0, 0, 0.5, 0.5)))
    assert second.reading == Reading(("ZING", "cola"))
    assert (third.reading, third.image) == (None, str(tmp_path / "photos" / "a.jpg"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"question_id": "0"}, "'0' is repeated"),
        ({"question_id": [1]}, "question_id must be"),
        ({"question": " "}, "question is empty"),
        ({"ocr_tokens": None}, "needs an image"),
        ({"ocr_tokens": "ZING cola"}, "list of words"),
        ({"ocr_tokens": ["a", "b"], "ocr_boxes": [[0, 0, 1, 1]]}, "1 ocr_boxes for 2"),
        ({"ocr_tokens": ["a"], "ocr_boxes": [[5, 5, 90, 40]]}, "pixels"),
        ({"image": 5}, "path of a photo"),
        ({"given_entities": [{"maker": "Acme"}]}, "name is empty"),
    ],
)
def test_refusals_name_the_row(tmp_path, change, cause):
    with pytest.raises(InputError, match=rf"q\.jsonl: row 2: .*{cause}"):
        read(tmp_path, [PLAIN, PLAIN | change])


def test_any_value_in_any_field_is_read_or_refused_in_one_line(tmp_path):
    rng = random.Random(0)

    def value(depth):
        choices = [None, True, 0, -3, 1.5, 10**400, "", "a\nb", "[", "['", "{1: 2}", "~x", "\0"]
        if depth:
            choices += [[value(depth - 1) for _ in range(n)] for n in (0, 1, 1, 1, 4, 4)]
            choices += [{key: value(depth - 1)} for key in ("name", "facts", "path", "answer")]
        return rng.choice(choices)

    fields = [*FULL, "answer", "file_path", "img_id"]
    for _ in range(1500):
        try:
            (question,) = read(tmp_path, [FULL | {rng.choice(fields): value(2)}])
        except InputError as error:
            assert "row 1" in str(error) and "\n" not in str(error)
        else:
            assert all(isinstance(text, str) for text in (question.image_id, *question.answers))
