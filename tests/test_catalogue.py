import pytest

from datasets_scripts.catalogue import entity_from_row, read_catalogue
from modeling_ektvqa.entities import Entity
from modeling_ektvqa.errors import InputError


def test_other_columns_are_facts_under_their_own_spelling(tmp_path):
    path = tmp_path / "c.csv"
    path.write_text(
        "ID;Name;Description;Aliases;Prior;Source;Made By;Code;Colour\n"
        "01;Zing\xa0Cola;A drink;Zing | ZC;2,5;ours;Acme;007;\n",
        encoding="utf-8",
    )
    facts = (("Made By", "Acme"), ("Code", "007"))
    assert list(read_catalogue(path)) == [
        Entity("Zing Cola", "A drink", ("Zing", "ZC"), facts, 2.5, "ours", "01")
    ]


@pytest.mark.parametrize("aliases", [["a, b", "c"], "a, b|c", "a, b; c", '["a, b", "c"]'])
def test_aliases(aliases):
    assert entity_from_row({"Name": "x", "aliases": aliases}).aliases == ("a, b", "c")


@pytest.mark.parametrize(
    "columns",
    [
        {"sells": ["tea", "cake"], "id2": None},
        {"facts": {"sells": ["tea", "cake"], "empty": ""}},
        {"facts": '{"sells": "tea, cake"}'},
        {"facts": [["sells", "tea, cake"]]},
        {"facts": [{"column": "sells", "value": "tea, cake"}]},
    ],
)
def test_forms_of_facts(columns):
    assert entity_from_row({"name": "x", **columns}).facts == (("sells", "tea, cake"),)


def test_text_kvqa_facts(tmp_path):
    path = tmp_path / "KB-business.json"
    path.write_text(
        """{"Q1": {"has title": "Zing", "produces": "['cola', 'tea']", "has ceo": NaN}}"""
    )
    expected = Entity("Zing", facts=(("produces", "cola, tea"),), id="Q1")
    assert list(read_catalogue(path)) == [expected]


def test_the_real_text_kvqa_facts(shared_data):
    assert len({e.id for e in read_catalogue(shared_data / "textkvqa/KB-business.json")}) == 450


@pytest.mark.parametrize(
    ("rows", "cause"),
    [("x,1\n,2\n", "row 3: the name is empty"), ("x,high\n", "row 2: prior"), ("", "no entities")],
)
def test_refusals(tmp_path, rows, cause):
    (tmp_path / "c.csv").write_text("name,prior\n" + rows)
    with pytest.raises(InputError, match=rf"c\.csv: .*{cause}"):
        list(read_catalogue(tmp_path / "c.csv"))
