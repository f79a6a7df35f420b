import csv
import datetime
import gzip
import io
import json
import random
import tracemalloc

import openpyxl
import pyarrow
import pyarrow.parquet
import pytest

from datasets_scripts.cells import cell_list, cell_text
from datasets_scripts.tables import MAX_LINE_CHARACTERS, read_rows
from modeling_ektvqa.errors import InputError
from modeling_ektvqa.limits import MAX_CELL_CHARACTERS

ROWS = [
    {"name": "Café, Noir", "Unit Code": "007", "Note": 'a "dark"; roast'},
    {"name": "東芝", "Unit Code": "NA", "Note": "1.10"},
]
FORMATS = ["csv", "tsv", "csv.gz", "xlsx", "json", "json.gz", "jsonl", "JSONL.GZ", "parquet"]


def separated(rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([rows[0], *(row.values() for row in rows)])
    return text.getvalue()


def save(path, rows):
    kind = path.name.lower().split(".")[1]
    if kind == "parquet":
        pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows), path)
    elif kind == "xlsx":
        book = openpyxl.Workbook()
        for cells in [rows[0], *(row.values() for row in rows)]:
            book.active.append(list(cells))
        book.save(path)
    else:
        data = {
            "csv": separated(rows),
            "tsv": separated(rows, "\t"),
            "json": json.dumps(rows),
            "jsonl": "\n".join(map(json.dumps, rows)),
        }[kind].encode()
        path.write_bytes(gzip.compress(data) if path.suffix.lower() == ".gz" else data)
    return path


def rows_of(path, content=None):
    if content is not None:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return [row for _, row in read_rows(path, "name")]


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_format_gives_the_same_rows(tmp_path, suffix):
    assert rows_of(save(tmp_path / f"t.{suffix}", ROWS)) == ROWS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("above", ["", "Our products, 2024; draft\n\n", "Name\n", "sep=;\r\n"])
def test_csv_as_spreadsheets_save_it(tmp_path, encoding, separator, above):
    table = separated(ROWS, separator).replace("name", " NAME ")
    text = above + table + separator * 2 + "\n\n"
    assert rows_of(tmp_path / "t.csv", text.encode(encoding)) == ROWS


def test_any_text_survives_any_separator(tmp_path):
    rng = random.Random(0)
    for _ in range(300):
        cells = ("<" + "".join(rng.choices("a,;|\t\n\r\"' é", k=4)) + ">" for _ in range(9))
        columns = rng.sample(["name", "b", "c"], 3)
        rows = [{column: next(cells) for column in columns} for _ in range(3)]
        assert rows_of(tmp_path / "t.csv", separated(rows, rng.choice(",;|\t"))) == rows


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("name\nAcme, Inc.\n", {"name": "Acme, Inc."}),
        ("name,a\nx\n", {"name": "x", "a": ""}),
        ("name,a,,\nx,1,,,\nname,a,,\n", {"name": "x", "a": "1"}),
        (",name\n0,x\n", {"name": "x"}),
        ('"Unit\nprice",name\n5,x\n', {"Unit price": "5", "name": "x"}),
    ],
)
def test_untidy_csv(tmp_path, text, expected):
    assert rows_of(tmp_path / "t.csv", text) == [expected]


def test_row_numbers_are_lines(tmp_path):
    (tmp_path / "t.csv").write_text('Title\nname,a\nx,"two\nlines"\n\ny,1\n')
    assert [number for number, _ in read_rows(tmp_path / "t.csv", "name")] == [3, 6]


@pytest.mark.parametrize(
    ("suffix", "text", "count"),
    [
        ("json", '{"version": 1, "data": [R, R]}', 2),
        ("json", "R\nR\n", 2),
        ("json", "R", 1),
        ("json", '{"k1": R, "k2": R}', 2),
        ("jsonl", "[R,\nR]", 2),
        ("jsonl", "\ufeffR\r\n\r\n{}\r\nR", 2),
    ],
)
def test_json_shapes_keep_numbers_as_typed(tmp_path, suffix, text, count):
    rows = rows_of(tmp_path / f"t.{suffix}", text.replace("R", '{"Name": 1.10, "a": NaN}'))
    assert [(row["name"], row["a"]) for row in rows] == [("1.10", None)] * count


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (1998, "General", "1998"),
        (4006381333931, "General", "4006381333931"),
        (0.1 + 0.2, "General", "0.3"),
        (7, "000", "007"),
        (1.1, "0.00", "1.10"),
        (-1200.5, "#,##0.00", "-1,200.50"),
        (0.15, "0%", "15%"),
        (3.5, '"$"#,##0.00_);[Red]("$"#,##0.00)', "$3.50"),
        (3.5, "#,##0.00\\ [$€-407]", "3.50 €"),
        (1500, "0.00E+00", "1500"),
        (datetime.datetime(2019, 3, 4), "yyyy-mm-dd", "2019-03-04"),
    ],
)
def test_xlsx_values_as_shown(tmp_path, value, number_format, shown):
    book = openpyxl.Workbook()
    book.active["B3"], book.active["B4"] = "Name", value
    book.active["B4"].number_format = number_format
    book.save(tmp_path / "t.xlsx")
    assert rows_of(tmp_path / "t.xlsx") == [{"name": shown}]


def test_every_visible_sheet_with_the_column_is_read(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["About this file"])
    for title in ("drinks", "old", "snacks"):
        sheet = book.create_sheet(title)
        sheet["A1"], sheet["A2"] = "name", title
    book["old"].sheet_state = "hidden"
    book.save(tmp_path / "t.xlsx")
    assert rows_of(tmp_path / "t.xlsx") == [{"name": "drinks"}, {"name": "snacks"}]


def test_parquet_numbers(tmp_path):
    table = pyarrow.table({"name": [1998.0], "price": pyarrow.array([1.1], pyarrow.float32())})
    pyarrow.parquet.write_table(table, tmp_path / "t.parquet")
    assert list(map(cell_text, rows_of(tmp_path / "t.parquet")[0].values())) == ["1998", "1.1"]


@pytest.mark.parametrize("cell", ['["a b", "c"]', "['a b', 'c']", "['a b'\n 'c']", "a b | c"])
def test_lists_in_cells(cell):
    assert cell_list(cell, "|") == ("a b", "c")


LONG = "x" * (MAX_CELL_CHARACTERS + 1)
REFUSALS = [
    ("csv", "name\nCafé\n".encode("cp1252"), "not UTF-8"),
    ("csv", "title,maker\nx,y\n", "no column is named 'name'; found 'title,maker'"),
    ("csv", "", "empty"),
    ("csv", "name,Maker,maker\nx,y,z\n", "two columns are named 'maker'"),
    ("csv", "name,a\nx,1\nAcme, Inc.,2\n", "row 3: it has 3 cells under 2 headers"),
    ("csv", "name,,a\nx,lost,1\n", "row 2: column 2 has 'lost' but no header"),
    ("csv", 'name,a\nx,"open\ny,2\n', "row 2: its quotes"),
    ("csv", f"name\n{LONG}\n", "row 2: .*limit"),
    ("csv", f"name\n{LONG * 2}\n", "row 2: .*limit"),
    ("json", json.dumps([{"name": "x", "a": [LONG]}]), "row 1: .*limit"),
    ("jsonl", json.dumps({"name": LONG}), "row 1: .*limit"),
    ("jsonl.gz", gzip.compress(b"x" * (MAX_LINE_CHARACTERS + 1)), "row 1: .*limit"),
    ("jsonl", '{"name": "x"}\n{"name": \n', "row 2: not valid JSON"),
    ("jsonl", '{"name": "x"}\n5\n', "row 2: expected an object"),
    ("jsonl", '{"name": "\\ud83d"}', "half a character"),
    ("json", '{"name": {"0": "x"}}', "orient='records'"),
    ("json", "[" * 100_000, "nested"),
    ("xls", "x", "not a table"),
]


@pytest.mark.parametrize(("suffix", "content", "cause"), REFUSALS, ids=range(len(REFUSALS)))
def test_refusals_name_the_file_and_the_cause(tmp_path, suffix, content, cause):
    with pytest.raises(InputError, match=rf"t\.{suffix}: .*{cause}"):
        rows_of(tmp_path / f"t.{suffix}", content)


@pytest.mark.parametrize("suffix", FORMATS)
def test_damaged_and_missing_files_give_one_line(tmp_path, suffix):
    path, rng = tmp_path / f"t.{suffix}", random.Random(0)
    with pytest.raises(InputError, match="No such file"):
        rows_of(path)
    data = save(path, ROWS).read_bytes()
    messages = []
    for _ in range(60):
        place = rng.randrange(len(data))
        try:
            rows_of(path, data[:place] + rng.choice([b"", rng.randbytes(1) + data[place + 1 :]]))
        except InputError as error:
            messages.append(str(error))
    assert messages and all(m.startswith(str(path)) and "\n" not in m for m in messages)


@pytest.mark.parametrize("suffix", ["csv", "jsonl.gz"])
def test_line_formats_stream(tmp_path, suffix):
    path = save(tmp_path / f"t.{suffix}", [{"name": "x" * 1000, "a": "1"}] * 5000)
    tracemalloc.start()
    count = sum(1 for _ in read_rows(path, "name"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 5000 and peak < 1_000_000
