"""The bundled checkpoint, through the pipeline and the commands."""

import csv
import json
import os
import random
import re
import shutil

import pytest
from PIL import Image
from support import EXAMPLES, PHONE, json_lines, read_json, run_python, toy_questions, write_lines

import ektvqa
from ektvqa import predicting
from ektvqa.bundled import CHECKPOINT, STARTER_PACK, ordinary_words
from ektvqa.outputs import work_folder
from modeling_ektvqa import limits
from modeling_ektvqa.reading import Reader

BRAND = "what brand is this phone?"
PRODUCTS = EXAMPLES / "products.csv"


@pytest.fixture(scope="module")
def shop():
    return ektvqa.pipeline(knowledge=PRODUCTS)


def test_the_example_gives_its_answer_box_and_fact(cli, tmp_path):
    status, out, error = cli("ask", PHONE, BRAND, "--show", tmp_path / "shown.png")
    assert (status, error) == (0, "")
    assert "VERTU: read from the photo; box [0." in out
    assert "fact: Vertu: British maker of" in out
    assert "British maker" in " ".join(Reader().read(Image.open(tmp_path / "shown.png")).words)


def test_the_box_holds_the_word(pipe):
    [piece] = pipe(image=Image.open(PHONE), question=BRAND)["evidence"]
    photo = Image.open(PHONE)
    box = [edge * side for edge, side in zip(piece["box"], photo.size * 2, strict=True)]
    assert Reader().read(photo.crop([box[0] - 9, box[1] - 9, box[2] + 9, box[3] + 9])).words == (
        "VERTU",
    )


@pytest.mark.parametrize("name", ["6abb8ddf5bd0ac6d", "0054c91397f2fe05"])
def test_real_photos(pipe, shared_data, name):
    photo = shared_data / f"textvqa/official_sample/images/{name}.jpg"
    assert pipe(image=photo, question="what brand of phone?")["answer"].lower() == "nokia"


def test_the_checkpoint_keeps_its_accuracy(cli, shared_data, tmp_path):
    questions = shared_data / "textvqa/validation.jsonl"
    assert cli("predict", questions, "--output", tmp_path / "p.json")[0] == 0
    assert json.loads(cli("score", tmp_path / "p.json", questions, "--json")[1])["score"] >= 0.395


def test_the_bundle_keeps_its_size_limits():
    assert (CHECKPOINT / "model.safetensors").stat().st_size <= 50e6
    assert STARTER_PACK.stat().st_size <= 8e6


@pytest.mark.parametrize(
    ("photo", "question", "answer", "column"),
    [
        ("tea", "who makes this?", "Fernwick Tea Company", "manufacturer"),
        ("tea", "where does it come from?", "Sri Lanka", "country of origin"),
        ("tea", "is it from Sri Lanka?", "yes", "country of origin"),
        ("tea", "is it from Kenya?", "no", "country of origin"),
        ("tea", "what is the price?", "$6.50", None),
        ("shelf", "how much does the Kovaro weigh?", "500 g", "weight"),
        ("shelf", "who makes Brumble?", "Oakhollow Apiaries", "manufacturer"),
    ],
)
def test_answers_from_a_catalogue(shop, photo, question, answer, column):
    result = shop(image=EXAMPLES / f"{photo}.jpg", question=question)
    [piece] = result["evidence"]
    assert (result["answer"], piece["column"], result["known"]) == (answer, column, True)
    if column:
        assert piece["source"] == "knowledge"
        assert piece["entity"].lower() == piece["read"].lower()
        assert len(piece["box"]) == 4


def test_a_price_tag_goes_with_its_product(pipe):
    questions = ["how much is the honey?", "what is the price of the Kovaro?"]
    results = pipe(image=EXAMPLES / "shelf.jpg", question=questions)
    assert [result["answer"] for result in results] == ["$8.25", "$12.90"]


def test_a_product_that_the_catalogue_lacks_gets_no_neighbours_fact(tmp_path):
    rows = [{"name": "Kovaro", "supplier": "Bellandi", "aisle": "7"}]
    pipe = ektvqa.pipeline(knowledge=write_lines(tmp_path / "c.jsonl", rows))
    questions = ["who supplies Brumble?", "is Brumble in aisle 7?", "who supplies Kovaro?"]
    results = pipe(image=EXAMPLES / "shelf.jpg", question=questions)
    cited = [r["known"] and r["evidence"][0]["entity"] == "Kovaro" for r in results]
    assert cited == [False, False, True]


def test_a_wide_catalogue_loses_no_column(tmp_path):
    row = {
        "name": "Zorblax",
        **{f"measure {n}": str(n * 7) for n in range(80)},
        "warranty": "3 years",
    }
    pipe = ektvqa.pipeline(knowledge=write_lines(tmp_path / "c.jsonl", [row]))
    assert pipe(question="how long is the warranty?", ocr_tokens=["ZORBLAX"])["answer"] == "3 years"


def test_a_misread_name_is_repaired_and_the_evidence_shows_both(pipe):
    result = pipe(question="what brand of phone is this?", ocr_tokens=["ericsso", "T28"])
    [piece] = result["evidence"]
    assert (piece["text"], piece["read"], piece["source"]) == ("Ericsson", "ericsso", "knowledge")


@pytest.mark.parametrize(
    ("read", "name"),
    [
        ("BURGERKING", "Burger King"),
        ("cocacola", "Coca-Cola"),
        ("NOK IA", "Nokia"),
        ("Star bucks", "Starbucks"),
        ("SAN PELL EGRINO", "San Pellegrino"),
    ],
)
def test_a_name_run_together_or_split_is_repaired(pipe, read, name):
    words = read.split()
    boxes = [[0.25 * place, 0.4, 0.25 * place + 0.24, 0.5] for place in range(len(words))]
    for given in ({}, {"ocr_boxes": boxes}):
        result = pipe(question="what brand is this?", ocr_tokens=words, **given)
        [piece] = result["evidence"]
        assert (result["answer"], piece["read"], piece["entity"]) == (name, read, name)
    assert piece["box"] == pytest.approx([0, 0.4, boxes[-1][2], 0.5])


@pytest.mark.parametrize(
    ("question", "pattern"),
    [
        ("what is the date on the label?", "20#0-0#-1#"),
        ("what is the date?", "0#/2#/202#"),
        ("what number should i call?", "555-####"),
        ("what is the phone number?", "###-555-####"),
        ("what is the serial number?", "PG-#####"),
    ],
)
def test_a_date_or_a_code_is_copied_whole_and_once(pipe, question, pattern):
    rng = random.Random(0)
    codes = [re.sub("#", lambda _: str(rng.randint(1, 9)), pattern) for _ in range(20)]
    results = pipe([{"question": question, "ocr_tokens": ["Fresh", code]} for code in codes])
    assert [result["answer"] for result in results] == codes


def test_a_real_word_is_never_taken_for_a_misreading(cli, pipe):
    words = "FLAKE PRANCE ENCASE JEER SCORCH INJECT INCISE INCITE OAT".split()
    # For some of the words, the model guesses from its vocabulary.
    for question, least in (("what does the sign say?", 7), ("what is in the jar?", 5)):
        results = pipe([{"question": question, "ocr_tokens": [word]} for word in words])
        copies = [piece for r in results for piece in r["evidence"] if piece["read"]]
        assert len(copies) >= least
        assert [piece["text"] for piece in copies] == [piece["read"] for piece in copies]
    real, misread = json_lines(cli("knowledge", "lookup", "prance", "frznce", "--json")[1])
    assert (real["candidates"], misread["candidates"][0]["name"]) == ([], "France")
    assert pipe.processor.english.ordinary == ordinary_words()


def test_a_code_stays_as_read(tmp_path):
    pipe = ektvqa.pipeline(
        knowledge=write_lines(tmp_path / "c.jsonl", [{"name": "XR451B", "size": "9"}])
    )
    assert (
        pipe(question="what is the model number?", ocr_tokens=["Model", "XR450B"])["answer"]
        == "XR450B"
    )


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what word is on the left?", "Bakery"),
        ("what word is at the top?", "Exit"),
        ("what is the largest word?", "Hotel"),
    ],
)
def test_position_and_size(pipe, question, answer):
    boxes = [[0.5, 0.05, 0.58, 0.09], [0.55, 0.4, 0.95, 0.6], [0.03, 0.7, 0.18, 0.75]]
    assert (
        pipe(question=question, ocr_tokens=["Exit", "Hotel", "Bakery"], ocr_boxes=boxes)["answer"]
        == answer
    )


def test_a_dense_page_and_a_long_question(pipe):
    rng = random.Random(0)
    words = rng.choices(pipe.processor.word_pieces.whole_words[2000:6000], k=700)
    words[600:603] = ["Invoice", "number", "77315"]
    question = "I was handed this sheet at work, and I cannot make much of it. " * 9
    assert (
        pipe(question=question + "What is the invoice number?", ocr_tokens=words)["answer"]
        == "77315"
    )


def test_a_photo_without_text_gets_no_guess(cli, pipe, tmp_path):
    Image.new("RGB", (300, 200), "teal").save(tmp_path / "blank.png")
    status, out, _ = cli("ask", tmp_path / "blank.png", "what brand?")
    assert (status, out.splitlines()[1:]) == (
        0,
        ["  I don't know: no text was found in the photo."],
    )
    [row] = json_lines(cli("ask", tmp_path / "blank.png", "what brand?", "--json")[1])
    assert (row["answer"], row["text_found"], row["known"]) == ("", False, False)
    assert pipe(image=tmp_path / "blank.png", question="what brand?")["answer"] == row["guess"]


def test_saved_forms_of_a_photo_give_its_answer_and_box(pipe, tmp_path):
    photo, turned = Image.open(PHONE), Image.Exif()
    turned[0x0112] = 6
    photo.transpose(Image.Transpose.ROTATE_90).save(tmp_path / "turned é.jpg", exif=turned)
    photo.convert("CMYK").save(tmp_path / "cmyk.tiff")
    photo.convert("P").save(tmp_path / "palette.gif")
    photo.resize((photo.width * 6, photo.height * 6)).save(tmp_path / "large.jpg")
    clean, *others = pipe([PHONE, *sorted(tmp_path.iterdir())], BRAND)
    for result in others:
        assert result["answer"] == clean["answer"]
        assert result["evidence"][0]["box"] == pytest.approx(clean["evidence"][0]["box"], abs=0.025)


def test_many_questions_read_the_photo_once(pipe, monkeypatch, tmp_path):
    reads, read = [], Reader.read
    monkeypatch.setattr(Reader, "read", lambda *given: reads.append(1) or read(*given))
    photo = tmp_path / "photo.png"
    Image.open(PHONE).rotate(2).save(photo)
    assert len(pipe(image=photo, question=[BRAND, "what time is shown?"])) == 2
    assert pipe(image=Image.open(photo), question=BRAND)["answer"] == "VERTU"
    assert len(reads) == 1
    Image.open(EXAMPLES / "tea.jpg").save(photo)
    assert pipe(image=photo, question="what is the price?")["answer"] == "$6.50"


def test_rows_that_share_a_name_make_the_answer_unsure(tmp_path):
    rows = [{"name": "Zorblax", "weight": weight, "maker": "Acme"} for weight in ("330 g", "500 g")]
    pipe = ektvqa.pipeline(knowledge=write_lines(tmp_path / "c.jsonl", rows))
    weight, maker = pipe(
        question=["what does it weigh?", "who is the maker?"], ocr_tokens=["Zorblax"]
    )
    assert weight["score"] < 0.7 < maker["score"]


def test_answers_do_not_depend_on_the_batch_size(pipe):
    rows = list(toy_questions(60, seed=5))
    alone = [pipe(row) for row in rows]
    for size in (2, 5, 64):
        together = pipe(rows, batch_size=size)
        assert [r["answer"] for r in together] == [r["answer"] for r in alone]
        assert [r["score"] for r in together] == pytest.approx(
            [r["score"] for r in alone], abs=0.03
        )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere.jpg", "what?"], "nowhere.jpg"),
        ([PRODUCTS, "what?"], "products.csv"),
        ([PHONE, "  "], "question"),
        ([PHONE, "what? " * 2000], "limit"),
        ([PHONE, "what?", "--knowledge", "nowhere.csv"], "nowhere.csv"),
        ([PHONE, "what?", "--model", "nowhere"], "nowhere"),
        ([PHONE, "what?", "--model", EXAMPLES], "examples"),
        ([PHONE, "what?", "--show", PHONE], "also an input"),
    ],
)
def test_bad_input_gets_one_line(cli, arguments, cause):
    status, out, error = cli("ask", *arguments)
    assert (status, out, len(error.splitlines())) == (1, "", 1)
    assert cause in error


@pytest.mark.parametrize(
    "given",
    [
        {"question": "what?"},
        {"ocr_tokens": ["a"]},
        {"question": "what?", "ocr_tokens": "a b"},
        {"question": "what?", "ocr_tokens": ["a"], "ocr_boxes": [[10, 10, 90, 40]]},
        {"question": "what?", "ocr_tokens": ["a"], "ocr_token": ["a"]},
        {"question": "what?", "image": b"bytes"},
    ],
)
def test_the_pipeline_refuses_bad_input(pipe, given):
    with pytest.raises(ektvqa.InputError):
        pipe(**given)


def test_odd_words_never_break_an_answer(pipe):
    rng = random.Random(0)
    odd = [
        "",
        " ",
        "[PAD]",
        "[SEP]",
        "\u200b",
        "😀",
        "東京",
        "a" * 900,
        "-",
        "'s",
        "İ",
        "\x00",
        "²",
        "a b",
    ]
    rows = [
        {
            "question": f"{rng.choice(odd)} what {rng.choice(odd)}",
            "ocr_tokens": rng.choices(odd, k=n % 7),
        }
        for n in range(100)
    ]
    for row in rows[::2]:
        row["ocr_boxes"] = [[rng.choice([0, 0.5])] * 2 + [0.5] * 2 for _ in row["ocr_tokens"]]
    for result in pipe(rows):
        assert isinstance(result["answer"], str)
        assert 0 <= result["score"] <= 1


@pytest.mark.parametrize(
    "name",
    [
        "model.safetensors",
        "config.json",
        "processor_config.json",
        "tokenizer.json",
        "knowledge.sqlite",
        "words.json",
    ],
)
def test_a_truncated_checkpoint_gets_a_message(cli, tmp_path, name):
    folder = shutil.copytree(CHECKPOINT, tmp_path / "cut")
    os.truncate(folder / name, (folder / name).stat().st_size // 2)
    status, _, error = cli("ask", PHONE, BRAND, "--model", folder)
    assert (status, len(error.splitlines())) == (1, 1)
    assert str(folder) in error


def test_a_bad_photo_in_a_folder_keeps_its_row(cli, tmp_path):
    photos = tmp_path / "photos"
    photos.mkdir()
    (photos / "a broken.jpg").write_text("no photo")
    shutil.copyfile(PHONE, photos / "b.JPG")
    status, out, error = cli("ask", photos, BRAND, "--json")
    assert (status, [row["answer"] for row in json_lines(out)]) == (1, ["", "VERTU"])
    assert "a broken.jpg" in error
    status, _, error = cli("predict", photos, "--question", BRAND, "--output", tmp_path / "p.json")
    assert status == 1
    assert "a broken.jpg" in error
    assert read_json(tmp_path / "p.json") == [
        {"question_id": "a broken.jpg", "answer": ""},
        {"question_id": "b.JPG", "answer": "VERTU"},
    ]


def test_forked_workers_give_the_records_of_one_process(cli, tmp_path, monkeypatch):
    rows = [*toy_questions(40, 3), {"question_id": "x", "question": "what?", "image": "no.jpg"}]
    questions = write_lines(tmp_path / "q.jsonl", rows[20:] + rows[:20])
    monkeypatch.setattr("datasets_scripts.scenes._ROWS_PER_CHUNK", 5)
    monkeypatch.setattr("torch.get_num_threads", lambda: 2)
    outcomes = []
    for least in (1, 10_000):
        monkeypatch.setattr("ektvqa.predicting._LEAST_FOR_FORKS", least)
        status, _, errors = cli("predict", questions, "--output", tmp_path / "p.json")
        outcomes.append((status, errors, read_json(tmp_path / "p.json")))
    assert outcomes[0] == outcomes[1]
    assert (status, len(outcomes[0][2]), "no.jpg" in errors) == (1, 41, True)


def test_ids_keep_their_type_and_csv_text_is_never_a_formula(cli, tmp_path):
    catalogue = write_lines(tmp_path / "c.jsonl", [{"name": "Zorblax", "supplier": "=cmd|calc"}])
    asked = {
        "question": "+who is the supplier?",
        "ocr_tokens": ["Zorblax"],
        "answers": ["=cmd|calc"],
    }
    questions = write_lines(
        tmp_path / "q.jsonl", [{**asked, "question_id": i} for i in (7, "007", "@x")]
    )
    for name in ("p.json", "p.csv"):
        assert (
            cli("predict", questions, "--knowledge", catalogue, "--output", tmp_path / name)[0] == 0
        )
        assert json.loads(cli("score", tmp_path / name, questions, "--json")[1])["score"] == 1
    assert [row["question_id"] for row in read_json(tmp_path / "p.json")] == [7, "007", "@x"]
    with (tmp_path / "p.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert (rows[0]["answer"], rows[0]["column"]) == ("'=cmd|calc", "supplier")
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]


@pytest.mark.parametrize("changed", [False, True])
def test_an_interrupted_predict_resumes_unless_its_input_changed(
    cli, tmp_path, monkeypatch, changed
):
    rows = list(toy_questions(1100, seed=3))
    questions, output = write_lines(tmp_path / "q.jsonl", rows), tmp_path / "p.json"
    sizes, answer = [], predicting.answer_examples

    def interrupted_once(model, processor, examples, batch_size):
        sizes.append(len(examples))
        if len(sizes) == 2:
            raise KeyboardInterrupt
        return answer(model, processor, examples, batch_size)

    monkeypatch.setattr(predicting, "answer_examples", interrupted_once)
    assert cli("predict", questions, "--output", output)[0] == 130
    assert not output.exists()
    [journal] = work_folder(output).glob("*.jsonl")
    os.truncate(journal, journal.stat().st_size - 9)  # as if killed in the middle of a line
    if changed:
        write_lines(questions, [{**rows[0], "ocr_tokens": ["Sony"]}, *rows[1:]])
    assert cli("predict", questions, "--output", output)[0] == 0
    assert sizes[2:] == ([1024, 76] if changed else [77])
    assert [row["question_id"] for row in read_json(output)] == list(range(1100))
    assert not work_folder(output).exists()


CAPPED = """
import resource, signal, sys
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
for name, most in zip(sys.argv[1].split(), sys.argv[2].split()):
    resource.setrlimit(getattr(resource, name), (int(most), int(most)))
from ektvqa.cli import main
sys.stderr = sys.stdout
sys.exit(main(sys.argv[3:]))
"""


def test_a_full_disk_gets_a_message_and_spares_the_old_file(toy_files, tmp_path):
    output = tmp_path / "p.json"
    output.write_text("earlier")
    out = run_python(
        "-c", CAPPED, "RLIMIT_FSIZE", 2000, "predict", toy_files[0], "--output", output, status=1
    )
    assert (output.read_text(), len(out.splitlines())) == ("earlier", 1)
    assert "cannot write" in out


@pytest.mark.parametrize("what", ["words", "word", "question", "cell", "pixels"])
def test_input_past_a_limit_is_refused_under_caps_on_memory_and_time(tmp_path, what):
    row = {"question": "what?", "ocr_tokens": ["a"]}
    row |= {
        "words": {"ocr_tokens": ["a"] * (limits.MAX_WORDS + 1)},
        "word": {"ocr_tokens": ["a" * (limits.MAX_WORD_CHARACTERS + 1)]},
        "question": {"question": "a" * (limits.MAX_QUESTION_CHARACTERS + 1)},
    }.get(what, {})
    command = ["predict", write_lines(tmp_path / "q.jsonl", [row]), "--output", tmp_path / "p.json"]
    if what == "cell":
        (tmp_path / "c.csv").write_text("name,note\nx," + "a" * (limits.MAX_CELL_CHARACTERS + 1))
        command += ["--knowledge", tmp_path / "c.csv"]
    if what == "pixels":
        Image.new("1", (15_000, limits.MAX_PIXELS // 15_000 + 1)).save(tmp_path / "huge.png")
        command = ["ask", tmp_path / "huge.png", "what?"]
    caps = ("RLIMIT_DATA RLIMIT_CPU", f"{400 << 20} 10")
    out = run_python("-c", CAPPED, *caps, *command, status=1, env={"OPENBLAS_NUM_THREADS": "1"})
    assert len(out.splitlines()) == 1
    assert "limit" in out


WATCHED = """
import sys
network = ("socket.connect", "socket.getaddrinfo")
sys.addaudithook(lambda event, _: event in network and sys.exit("used the network"))
from ektvqa.cli import main
try:
    assert main(sys.argv[1:]) == 0
finally:
    print("torch" in sys.modules)
"""


def test_light_commands_load_no_torch_and_asking_uses_no_network(tmp_path):
    questions = write_lines(tmp_path / "q.jsonl", [{"question": "what?", "answers": ["a"]}])
    (tmp_path / "p.json").write_text('[{"question_id": 0, "answer": "a"}]')
    for command in (
        ["--help"],
        ["score", tmp_path / "p.json", questions],
        ["knowledge", "lookup", "nokia"],
    ):
        assert run_python("-c", WATCHED, *command).endswith("False\n")
    assert "Fernwick" in run_python(
        "-c", WATCHED, "ask", EXAMPLES / "tea.jpg", "who makes this?", "--knowledge", PRODUCTS
    )
