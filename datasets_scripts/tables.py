"""The one reader of users' tables: CSV, TSV, xlsx, JSON, JSON Lines and Parquet."""

import csv
import gzip
import io
import json
import os
import re
import warnings
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO

from modeling_ektvqa.errors import InputError
from modeling_ektvqa.limits import MAX_CELL_CHARACTERS

from .cells import JSON, cell_text, is_empty, shown_number
from .columns import HEADER_SEARCH_ROWS, Columns, Row, RowError, Rows, check_cells

FilePath = str | os.PathLike[str]

MAX_LINE_CHARACTERS = 100 * MAX_CELL_CHARACTERS
_SEPARATED = (".csv", ".tsv", ".tab", ".txt")
_WORKBOOKS = (".xlsx", ".xlsm")
_JSON_LINES = (".jsonl", ".ndjson")
_PARQUET = (".parquet", ".pq")
# Tab comes first, so that a table of one column keeps its commas.
_SEPARATORS = "\t,;|"
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")


def read_rows(
    path: FilePath,
    required: str | Sequence[str],
    optional: Sequence[str] = (),
    key_column: str = "id",
) -> Rows:
    """Yields each row that is not empty, with its number (the line, where the format has lines).

    The header is the row that holds the `required` column, or one of them if there are several.
    `required` and `optional` columns get those names however the file spells them; the others
    keep their spelling. Where JSON maps keys to rows, the key goes into `key_column`.
    """
    columns = Columns([required] if isinstance(required, str) else required, optional)
    suffix = _suffix(path)
    with reading(path):
        if suffix in _SEPARATED:
            yield from _separated_rows(path, columns)
        elif suffix in _WORKBOOKS:
            yield from _workbook_rows(path, columns)
        elif suffix in _JSON_LINES and not _opens_a_list(path):
            yield from _record_rows(_json_lines(path), columns)
        elif suffix in (".json", *_JSON_LINES):
            yield from _record_rows(_json_records(path, columns, key_column), columns)
        elif suffix in _PARQUET:
            yield from _record_rows(_parquet_records(path), columns)
        else:
            open(path, "rb").close()  # a missing file or a folder is the likelier mistake
            raise InputError("not a table: use .csv, .tsv, .xlsx, .json, .jsonl or .parquet")


def holds_only_text(path: FilePath) -> bool:
    """Whether the format has no lists of its own."""
    return _suffix(path) in _SEPARATED + _WORKBOOKS


def row_error(path: FilePath, number: int, cause: object) -> InputError:
    return InputError(f"{path}: {RowError(number, cause)}")


@contextmanager
def reading(path: FilePath) -> Iterator[None]:
    """Turns whatever goes wrong with a file into one line that names it."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except UnicodeError:
        raise InputError(
            f"{path}: the text is not UTF-8; save it as UTF-8 (in Excel, 'CSV UTF-8' or .xlsx)"
        ) from None
    except RecursionError:
        raise InputError(f"{path}: the values are nested too deeply") from None
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or f"damaged or cut short ({error})"
        raise InputError(f"{path}: {' '.join(cause.split())}") from None


def _suffix(path: FilePath) -> str:
    return Path(os.fspath(path).lower().removesuffix(".gz")).suffix


@contextmanager
def _open_text(path: FilePath) -> Iterator[TextIO]:
    with gzip.open(path) if os.fspath(path).lower().endswith(".gz") else open(path, "rb") as file:
        yield io.TextIOWrapper(file, json.detect_encoding(file.peek(4)), newline="")


def _lines(path: FilePath) -> Iterator[str]:
    with _open_text(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_CHARACTERS + 1), ""), 1):
            if len(line) > MAX_LINE_CHARACTERS:
                raise RowError(
                    number, f"it is past the limit of {MAX_LINE_CHARACTERS:,} characters"
                )
            yield line


def _separated_rows(path: FilePath, columns: Columns) -> Rows:
    lines = _lines(path)
    top = list(islice(lines, HEADER_SEARCH_ROWS))

    choices = (
        (columns.header_rank(cells), -place, len(cells), separator)
        for separator in _SEPARATORS
        for place, cells in _first_rows(top, separator)
    )
    best = max(choices, key=lambda choice: choice[:3], default=None)
    if best is None or not best[0]:
        raise columns.missing(islice(filter(None, map(str.strip, top)), 1))
    place, separator = -best[1], best[3]
    cells = _split(chain(top[place:], lines), separator, first_number=place + 1)
    yield from columns.rows_under(next(cells)[1], cells)


def _first_rows(top: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row with the index of its first line. Faults wait until the separator is known."""
    reader = csv.reader(top, delimiter=separator, skipinitialspace=True)
    place = 0
    with suppress(csv.Error):
        for cells in reader:
            yield place, cells
            place = reader.line_num


def _split(
    lines: Iterable[str], separator: str, first_number: int
) -> Iterator[tuple[int, list[str]]]:
    # Strict, or a quote that is never closed would swallow the rows below it.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = first_number
    try:
        for cells in reader:
            yield number, cells
            number = first_number + reader.line_num
    except csv.Error as error:
        cause = f"its quotes do not pair up ({str(error)!r}); write a quote inside quotes twice"
        if "field limit" in str(error):
            cause = f"a cell is past the limit of {MAX_CELL_CHARACTERS:,} characters"
        raise RowError(number, cause) from None


def _workbook_rows(path: FilePath, columns: Columns) -> Rows:
    """The rows of every visible sheet that has the required column."""
    import openpyxl

    with open(path, "rb") as file, _parsing("an Excel workbook"):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which hold no values
            book = openpyxl.load_workbook(file, read_only=True, data_only=True)
        first_cells: list[str] = []
        has_header = False
        for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
            sheet.reset_dimensions()  # some writers state too few rows
            lines = enumerate(([_shown(cell) for cell in cells] for cells in sheet.rows), 1)
            top = [line for line in islice(lines, HEADER_SEARCH_ROWS) if any(line[1])]
            if not top:
                continue
            first_cells = first_cells or top[0][1]
            header = max(top, key=lambda line: columns.header_rank(line[1]))
            if columns.likeness(header[1]):
                has_header = True
                yield from columns.rows_under(header[1], chain(top[top.index(header) + 1 :], lines))
        if not has_header:
            raise columns.missing(first_cells)


def _shown(cell: Any) -> str:
    if type(cell.value) in (int, float):
        return shown_number(cell.value, cell.number_format or "")
    return cell_text(cell.value)


def _parquet_records(path: FilePath) -> Iterator[tuple[int, Any]]:
    import pyarrow.parquet

    with open(path, "rb") as file, _parsing("a Parquet file"):
        table = pyarrow.parquet.ParquetFile(file)
        # Python would widen a float32's 1.1 to 1.100000023841858.
        schema = pyarrow.schema(
            field.with_type(pyarrow.string()) if field.type == pyarrow.float32() else field
            for field in table.schema_arrow
        )
        batches = (batch.cast(schema) for batch in table.iter_batches(batch_size=1024))
        records = (row for batch in batches for row in batch.to_pylist(maps_as_pydicts="strict"))
        for number, record in enumerate(records, 1):
            record.pop("__index_level_0__", None)  # pandas' row numbers
            check_cells(number, record)
            yield number, record


@contextmanager
def _parsing(kind: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # these libraries raise a dozen unrelated types on a damaged file
        raise InputError(f"damaged, or not {kind} ({str(error)!r:.120})") from None


def _opens_a_list(path: FilePath) -> bool:
    with _open_text(path) as file:
        return file.read(100).lstrip().startswith("[")


def _json_lines(path: FilePath) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(_lines(path), 1):
        if line.isspace():
            continue
        try:
            record = JSON.decode(line)
        except ValueError as error:
            raise RowError(number, f"not valid JSON ({getattr(error, 'msg', error)})") from None
        if len(line) > MAX_CELL_CHARACTERS or _SURROGATE_ESCAPE.search(line):
            _check_record(number, record)
        yield number, record


def _json_records(path: FilePath, columns: Columns, key_column: str) -> Iterator[tuple[int, Any]]:
    with _open_text(path) as file:
        text = file.read()
    try:
        document = JSON.decode(text) if text.strip() else []
    except ValueError as error:
        if getattr(error, "msg", "") != "Extra data":
            raise InputError(f"not valid JSON ({error})") from None
        yield from _json_lines(path)  # `datasets` and pandas write these under .json too
        return
    check = _check_record if _SURROGATE_ESCAPE.search(text) else _check_sizes
    del text
    for number, record in enumerate(_records_in(document, columns, key_column), 1):
        check(number, record)
        yield number, record


def _records_in(document: Any, columns: Columns, key_column: str) -> Iterable[Any]:
    if isinstance(document, list):
        return document
    if not isinstance(document, dict):
        raise InputError(f"expected a list of objects, not {document!r:.60}")
    for value in document.values():  # such as the `data` of the official files
        first = value[0] if value and isinstance(value, list) else None
        if isinstance(first, dict) and columns.likeness(first):
            return value
    if columns.likeness(document):
        if any(
            isinstance(document[key], list | dict) for key in document if columns.likeness([key])
        ):
            raise InputError(
                "it has a list for each column; save a list of rows (orient='records')"
            )
        return [document]
    if all(isinstance(value, dict) for value in document.values()):
        return (
            row if key_column in map(columns.name, row) else {key_column: key, **row}
            for key, row in document.items()
        )
    return document["data"] if isinstance(document.get("data"), list) else [document]


def _check_sizes(number: int, record: Any) -> None:
    if isinstance(record, dict):
        check_cells(number, record)


def _check_record(number: int, record: Any) -> None:
    _check_sizes(number, record)
    try:
        json.dumps(record, ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        raise RowError(number, f"{error.object[error.start]!r} is half a character") from None


def _record_rows(records: Iterable[tuple[int, Any]], columns: Columns) -> Rows:
    is_first = True
    for number, record in records:
        if not isinstance(record, dict):
            raise RowError(number, f"expected an object with named fields, not {record!r:.60}")
        if all(map(is_empty, record.values())):
            continue
        if is_first and not columns.likeness(record):
            raise RowError(number, columns.missing(record))
        is_first = False
        row: Row = columns.renamed(record)
        yield number, row
