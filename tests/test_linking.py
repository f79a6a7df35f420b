import json
import random
import sqlite3
import string
from dataclasses import replace

import numpy as np
import pytest
from rapidfuzz.distance import Levenshtein
from support import json_lines

from ektvqa.knowledge.sources import with_starter_pack
from ektvqa.knowledge.writing import knowledge_in_memory, write_knowledge_file
from modeling_ektvqa.entities import Entity, Fact
from modeling_ektvqa.errors import InputError
from modeling_ektvqa.knowledge_file import KnowledgeFile
from modeling_ektvqa.linking import Linker
from modeling_ektvqa.phoc import phoc
from modeling_ektvqa.scene import Reading
from modeling_ektvqa.stacking import with_names_together

FACTS = (Fact("maker", "Acme"),)
NAMES = ["Ericsson", "New York", "York", "Coca-Cola", "Häagen-Dazs", "Волга", "東芝", "Product X"]
NAMES += ["Produce", "Model 101", "XR450B", "Vitamin C", "Target Corporation", "Zorbo Green Tea"]
DICTIONARY = {"product", "model", "vitamin", "new", "green", "tea", "sea", "the", "york"}


def linked(words, *sources, dictionary=DICTIONARY):
    sources = sources or [knowledge_in_memory(Entity(name, facts=FACTS) for name in NAMES)]
    mentions = Linker(sources, dictionary).link(words.split())
    return [(m.start, m.end, c.entity.name, c.misread) for m in mentions for c in m.candidates]


@pytest.mark.parametrize(
    ("words", "name", "misread"),
    [
        ("ERICSSON", "Ericsson", False),
        ("ericsso", "Ericsson", True),
        ("ericssonn", "Ericsson", True),
        ("erlcsson", "Ericsson", True),
        ("ericss0n", "Ericsson", True),
        ("eric sson", "Ericsson", False),
        ("COCACOLA", "Coca-Cola", False),
        ("coca cola", "Coca-Cola", False),
        ("HAAGEN DAZS®", "Häagen-Dazs", False),
        ("ВОЛГА", "Волга", False),
        ("東芝", "東芝", False),
        ("TARGET", "Target Corporation", False),
        ("zorba green tea", "Zorbo Green Tea", True),
        ("XR45OB", "XR450B", True),
    ],
)
def test_names_link_however_they_are_read(words, name, misread):
    assert linked(words) == [(0, len(words.split()), name, misread)]


@pytest.mark.parametrize(
    "words",
    ["product", "Model 102", "Model 10", "XR450C", "XR451B", "Vitamin D", "Zorbo Green Sea"],
)
def test_other_words_and_codes_are_not_taken_for_misreadings(words):
    assert linked(words) == []


@pytest.mark.parametrize("joint", "-/&+")
def test_ordinary_words_joined_by_a_mark_are_no_misreading(joint):
    assert linked(f"Zorbo Green{joint}Sea") == []
    assert linked(f"Zorbo Green{joint}Teq") == [(0, 2, "Zorbo Green Tea", True)]


def test_a_run_is_bound_beside_its_words():
    assert linked("in new york") == [(1, 3, "New York", False), (2, 3, "York", False)]


def test_a_neighbouring_letter_makes_no_second_mention():
    assert linked("Ericsson T") == [(0, 1, "Ericsson", False)]


def test_names_over_two_lines_link_although_labels_stand_side_by_side():
    names = ["Zorbo Green Tea", "Quill Black Tea"]
    linker = Linker([knowledge_in_memory(Entity(name, facts=FACTS) for name in names)])
    places = {"Zorbo": (0.1, 0.1), "Quill": (0.6, 0.1), "Green": (0.1, 0.2), "Tea": (0.21, 0.2)}
    places |= {"Black": (0.6, 0.2), "TEA": (0.71, 0.2), "$5": (0.1, 0.3), "$6": (0.6, 0.3)}
    boxes = {word: (x, y, x + 0.1, y + 0.08) for word, (x, y) in places.items()}
    moved = with_names_together(Reading(tuple(boxes), tuple(boxes.values())), linker)
    assert " ".join(moved.words) == "Zorbo Green Tea Quill Black TEA $5 $6"
    assert dict(zip(moved.words, moved.boxes, strict=True)) == boxes


def test_the_papers_linking_repairs_nothing():
    assert linked("ericsso", dictionary=None) == []


def test_the_filter_of_section_4_1_2():
    class Service:
        def search(self, texts):
            found = [
                Entity("Virtue", "moral excellence"),
                Entity("Vertu Motors", "car dealer"),
                Entity("Signature", "a phone made by Vertu"),
                Entity("VTU", "a share", aliases=("Vertu plc",)),
            ]
            return dict.fromkeys(texts, found)

        def search_misread(self, texts):
            return {}

    assert [name for *_, name, _ in linked("vertu", Service())] == [
        "Vertu Motors",
        "Signature",
        "VTU",
    ]


def test_duplicates_do_not_fill_the_slots():
    senses = ["Finnish maker of phones"] * 3 + ["maker of phones", "town", "river", "song", "ship"]
    entities = [Entity("Nokia", text, prior=9 - place) for place, text in enumerate(senses)]
    [mention] = Linker([knowledge_in_memory(entities)]).link(["nokia"])
    assert [c.entity.description for c in mention.candidates] == [
        senses[0],
        "town",
        "river",
        "song",
    ]


def test_a_catalogue_goes_ahead_of_the_starter_pack(tmp_path):
    (tmp_path / "mine.csv").write_text("name,description,maker\niPhone,our stock item,Foxconn\n")
    [mention] = Linker(with_starter_pack(tmp_path / "mine.csv")).link(["iPhone"])
    ours, *others = (candidate.entity for candidate in mention.candidates)
    assert (ours.description, ours.facts) == ("our stock item", (("maker", "Foxconn"),))
    assert others
    assert not any(entity.facts for entity in others)
    assert with_starter_pack("none") == []


def test_misread_search_equals_a_full_scan():
    rng = random.Random(0)
    names = {"".join(rng.choices("abcdefgh", k=rng.randint(4, 14))) for _ in range(1500)}
    source = knowledge_in_memory(map(Entity, sorted(names)))
    texts = []
    for name in rng.sample(sorted(names), 400):
        place, letter = rng.randrange(len(name) + 1), rng.choice(["", *string.ascii_lowercase[:9]])
        texts.append(name[:place] + letter + name[place + rng.randrange(2) :])
    found = source.search_misread(texts)
    for text in texts:
        expected = {name for name in names if Levenshtein.distance(name, text) == 1}
        assert {entity.name for entity in found.get(text, ())} == expected


def test_a_knowledge_file_keeps_every_field(tmp_path):
    entity = Entity("Zoë's", 'a "café"', ("Zoe",), (Fact("code", "007"),), 1.5, "shop", "7")
    entities = [replace(entity, id=str(number)) for number in range(2100)]
    path = tmp_path / "odd ?#% name.sqlite"
    assert write_knowledge_file(entities, path) == 2100
    assert list(KnowledgeFile(path)) == entities
    assert KnowledgeFile(path).search(["zoe", "'; DROP TABLE names; --"]) == {"zoe": entities[:1]}


def test_bad_knowledge_files_get_a_message(tmp_path):
    path = tmp_path / "k.sqlite"
    write_knowledge_file((Entity(f"name {n}") for n in range(3000)), path)
    whole = path.read_bytes()
    for size in (len(whole) - 1, len(whole) // 2, 100, 0):
        path.write_bytes(whole[:size])
        with pytest.raises(InputError, match=r"k\.sqlite.*(cut short|not a knowledge file)"):
            KnowledgeFile(path)
    path.write_bytes(whole)
    with sqlite3.connect(path) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(InputError, match="format 99 needs a newer"):
        KnowledgeFile(path)


def test_build_then_lookup(cli, tmp_path):
    (tmp_path / "a.csv").write_text("Name;Maker\nZorblax;Acme\n")
    (tmp_path / "b.jsonl").write_text('{"name": "Quimby", "description": "a soap"}\n')
    first, merged = tmp_path / "first.sqlite", tmp_path / "merged.sqlite"
    assert cli("knowledge", "build", tmp_path / "a.csv", "--output", first)[0] == 0
    assert cli("knowledge", "build", first, tmp_path / "b.jsonl", "--output", merged)[0] == 0
    _, out, _ = cli(
        "knowledge", "lookup", "zorbiax", "QUIMBY", "qqq", "--knowledge", merged, "--json"
    )
    assert [line["candidates"] for line in json_lines(out)] == [
        [{"name": "Zorblax", "description": "", "facts": {"Maker": "Acme"}, "misread": True}],
        [{"name": "Quimby", "description": "a soap", "facts": {}, "misread": False}],
        [],
    ]


def test_a_failed_build_loses_nothing(cli, tmp_path):
    catalogue, output = tmp_path / "a.csv", tmp_path / "k.sqlite"
    catalogue.write_text("name,maker\nZorblax,Acme\n,Nobody\n")
    output.write_text("earlier")
    status, _, error = cli("knowledge", "build", catalogue, "--output", output)
    assert (status, output.read_text(), len(error.splitlines())) == (1, "earlier", 1)
    assert "also an input" in cli("knowledge", "build", catalogue, "--output", catalogue)[2]


def test_phoc_has_m4cs_bits(shared_data):
    for word, bits in json.loads((shared_data / "reference/phoc_cases.json").read_text()).items():
        assert np.flatnonzero(phoc(word)).tolist() == bits


def test_phoc_ignores_case_and_other_characters():
    assert np.flatnonzero(phoc("A-é b!")).tolist() == [0, 37, 72, 145, 180, 216, 253, 289]
