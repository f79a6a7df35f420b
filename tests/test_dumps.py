import bz2
import gzip
import json

import pytest

from ektvqa.knowledge.dumps import is_wikidata_dump, read_hub_dataset, read_wikidata_dump
from modeling_ektvqa.entities import Entity
from modeling_ektvqa.errors import InputError


def claim(kind, value, rank="normal"):
    return {"mainsnak": {"datavalue": {"type": kind, "value": value}}, "rank": rank}


def item(key, labels, **parts):
    labels = {code: {"language": code, "value": text} for code, text in labels.items()}
    empty = {"descriptions": [], "aliases": [], "claims": [], "sitelinks": []}
    return {"type": "item", "id": key, "labels": labels, **empty, **parts}


CLAIMS = {
    "P571": [
        {"mainsnak": {"snaktype": "somevalue"}, "rank": "normal"},
        claim("time", {"time": "+1865-00-00T00:00:00Z", "precision": 9}),
    ],
    "P576": [claim("time", {"time": "+2001-02-03T00:00:00Z", "precision": 11})],
    "P856": [claim("string", "https://example.org", "deprecated")],
    "P1128": [
        claim("quantity", {"amount": "+5"}),
        claim("quantity", {"amount": "+9"}, "preferred"),
    ],
}
ITEMS = [
    item(
        "Q1",
        {"en": "Zing", "mul": "ZING"},
        descriptions={"en": {"value": "drinks maker"}},
        aliases={"en": [{"value": "Zing Ltd"}]},
        claims=CLAIMS,
        sitelinks={"enwiki": {}, "dewiki": {}},
    ),
    item("Q2", {"mul": "Acme"}),
    item("Q3", {"de": "Nur deutsch"}),
    item("Q4", {"en": "Zing"}, claims={"P31": [claim("wikibase-entityid", {"id": "Q4167410"})]}),
    item("P5", {"en": "founder"}, type="property"),
]
DUMP = ("[\n" + ",\n".join(map(json.dumps, ITEMS)) + "\n]\n").encode()


@pytest.mark.parametrize(
    ("suffix", "pack"), [("json", bytes), ("json.gz", gzip.compress), ("json.bz2", bz2.compress)]
)
def test_a_dump_whole_and_cut_short(tmp_path, suffix, pack):
    path = tmp_path / f"dump.{suffix}"
    path.write_bytes(pack(DUMP))
    assert is_wikidata_dump(path)
    zing, acme = read_wikidata_dump(path)
    assert (zing.summary, zing.aliases) == ("Zing: drinks maker", ("ZING", "Zing Ltd"))
    assert dict(zing.facts) == {"founded": "1865", "dissolved": "2001-02-03", "employees": "9"}
    assert acme.name == "Acme" and 0 < acme.prior < zing.prior
    for cut in (2, 30):
        path.write_bytes(pack(DUMP)[:-cut])
        with pytest.raises(InputError, match="cut short|row 6: not a whole"):
            list(read_wikidata_dump(path))


def test_a_catalogue_is_not_a_dump(tmp_path):
    path = tmp_path / "c.jsonl"
    assert not is_wikidata_dump(path)
    path.write_text('{"id": "Q1", "name": "Zing", "labels": ["drink"]}\n')
    assert not is_wikidata_dump(path)


def test_a_data_set_streams_as_a_catalogue(tmp_path):
    import datasets

    rows = {"Name": ["Zing"], "description": ["A drink"], "maker": ["Acme"], "vector": [[0.5, 1.0]]}
    table = datasets.Dataset.from_dict(rows | {"logo": [{"bytes": b"not decoded", "path": None}]})
    table.cast_column("logo", datasets.Image()).to_parquet(tmp_path / "set" / "train.parquet")
    expected = Entity("Zing", "A drink", facts=(("maker", "Acme"),))
    assert list(read_hub_dataset(str(tmp_path / "set"))) == [expected]
    (tmp_path / "set" / "train.parquet").write_text("damaged")
    with pytest.raises(InputError, match="cannot read the data set"):
        list(read_hub_dataset(str(tmp_path / "set")))
