import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from rapidfuzz.distance import Levenshtein

from ektvqa.recipe.catalogues import generate, misread, scene_with
from ektvqa.recipe.catalogues.concepts import concepts_of, domains_of, parse_concepts
from ektvqa.recipe.catalogues.patterns import DATA, read_data
from modeling_ektvqa.entities import name_key
from modeling_ektvqa.errors import InputError

WORDNET = Path("/usr/share/wordnet")
SCENES = [["OPEN", "24", "hours"], ["fresh bread", "daily", "EXIT", "push", "to", "enter"], []]
BRANDS = {
    "Q1": {
        "has title": "Brightloaf",
        "is a type of": "Bakery",
        "origin country": "France",
        "produces": "['bread', 'cake']",
        "has ceo": float("nan"),
    },
    "Q2": {
        "has title": "Tarnbank",
        "is a type of": "Bank",
        "origin country": "Japan",
        "established on date": "1950-01-01",
        "has parent company": "nan",
    },
}


def rows_of(split, count, seed=0, **sources):
    return list(generate(split, count, seed, **{"scenes": SCENES, "brands": BRANDS, **sources}))


def facts(entity):
    return {k: v for k, v in entity.items() if k not in ("name", "description", "aliases")}


def headers(rows):
    return {name_key(h) for row in rows for e in row["given_entities"] for h in facts(e)}


def runs(words):
    return {" ".join(words[i : i + n]) for i in range(len(words)) for n in range(1, 7)}


def in_photo(entity, words):
    return any(
        Levenshtein.distance(name_key(name), name_key(run)) <= 1
        for name in [entity["name"], *entity.get("aliases", [])]
        for run in runs(words)
    )


@pytest.fixture(scope="module")
def train():
    return rows_of("train", 4000, wordnet=WORDNET if WORDNET.is_dir() else None)


@pytest.fixture(scope="module")
def unseen():
    return rows_of("development", 400) + rows_of("held_out", 400)


def test_every_answer_can_be_pointed_at(train, unseen):
    for row in train + unseen:
        seen = [e for e in row["given_entities"] if in_photo(e, row["ocr_tokens"])]
        possible = {
            "fact": {value for entity in seen for value in facts(entity).values()},
            "yes_no": {"yes", "no"} if seen else set(),
            "name": {entity["name"] for entity in seen} | runs(row["ocr_tokens"]),
            "printed": runs(row["ocr_tokens"]),
            "description": {entity.get("description") for entity in seen},
            "missing": {"unanswerable"},
            "missing_check": {"unanswerable"},
        }
        (answer,) = row["answers"]
        assert answer in possible[row["kind"]], row


def test_rows_are_well_formed(train, unseen):
    for row in train + unseen:
        assert not re.search("[<>]", json.dumps(row)), row
        assert all(word.split() == [word] for word in row["ocr_tokens"])
        assert 1 <= len(row["given_entities"]) <= 3
        for entity in row["given_entities"]:
            assert all(isinstance(v, str) and v not in ("", "nan") for v in facts(entity).values())


def test_yes_and_no_are_balanced(train):
    answers = Counter(row["answers"][0] for row in train if row["kind"] == "yes_no")
    assert answers["yes"] / answers.total() == pytest.approx(0.5, abs=0.06)


def test_a_nationality_is_checked_against_the_country(train):
    countries = {"french": "France", "japanese": "Japan"}
    checked = 0
    for row in train:
        entity, *others = row["given_entities"]
        asked = re.search("french|japanese", row["question"].lower())
        if row["kind"] == "yes_no" and asked and not others and "is a type of" in entity:
            holds = countries[asked[0]] in entity.values()
            assert row["answers"] == ["yes" if holds else "no"], row
            checked += 1
    assert checked > 5


def test_the_seed_decides_the_rows():
    assert rows_of("train", 200, seed=1) == rows_of("train", 200, seed=1)
    assert rows_of("train", 200, seed=1) != rows_of("train", 200, seed=2)


def test_splits_share_no_header_or_wording():
    brands = parse_concepts(read_data("brands.yaml")).values()
    trained = {p for c in [*concepts_of("train").values(), *brands] for p in c.phrases}
    development, held_out = (
        {p for c in concepts_of(split).values() for p in c.phrases}
        for split in ("development", "held_out")
    )
    assert not trained & development
    assert not trained & held_out
    assert not development & held_out


def test_generated_training_rows_have_no_unseen_header(train, unseen):
    assert not headers(train) & headers(unseen)
    assert {row["kind"] for row in unseen} == {"fact", "yes_no", "missing", "missing_check"}


@pytest.mark.parametrize("split", ["train", "development", "held_out"])
def test_every_column_belongs_to_a_domain(split):
    used = {concept.key for domain in domains_of(split) for concept in domain.concepts}
    assert used == set(concepts_of(split))


@pytest.mark.skipif(not WORDNET.is_dir(), reason="needs Debian's wordnet-base")
def test_wordnet_brings_new_columns(train):
    assert len(headers(train) - headers(rows_of("train", len(train)))) > 1000


@pytest.mark.parametrize("word", ["Ericsson", "NOKIA", "a", "Café", "R2-D2", "moon"])
def test_a_misread_word_is_one_letter_off(word):
    for seed in range(300):
        assert Levenshtein.distance(word.lower(), misread(word, Random(seed)).lower()) == 1


def test_a_number_is_never_misread():
    assert misread("1984", Random(0)) == "1984"


def test_a_scene_holds_the_name_misread_only_when_asked():
    rng = Random(0)
    for _ in range(200):
        assert "golden harbor" in " ".join(scene_with("Golden Harbor", SCENES, rng, 0)).lower()
        words = scene_with("Golden Harbor", [[]], rng, 1)
        assert " ".join(words).lower() != "golden harbor"
        assert in_photo({"name": "Golden Harbor"}, words)


def test_bad_arguments_are_named(tmp_path):
    with pytest.raises(InputError, match=r"data\.noun"):
        rows_of("train", 1, wordnet=tmp_path)
    with pytest.raises(InputError, match="'test'"):
        rows_of("test", 1)
    with pytest.raises(InputError, match="scenes"):
        rows_of("train", 1, scenes=[])


def test_data_files_say_that_a_model_wrote_them():
    first_lines = [path.read_text("utf-8").splitlines()[0] for path in DATA.rglob("*.yaml")]
    assert first_lines
    assert all(line.startswith("# Model-written.") for line in first_lines)
