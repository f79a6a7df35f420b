"""Finds a table's header, and matches its spelling to the columns that a reader knows."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from modeling_ektvqa.errors import InputError
from modeling_ektvqa.limits import MAX_CELL_CHARACTERS, check_limit

Row = dict[str, Any]
Rows = Iterator[tuple[int, Row]]

HEADER_SEARCH_ROWS = 50


@lru_cache(maxsize=1 << 12)
def column_key(header: str) -> str:
    """The same for `Question ID`, `question_id` and `questionId`."""
    return re.sub(r"[\s_\-\ufeff\u200b]", "", header).casefold()


class RowError(InputError):
    """A fault in one row. The reader that catches it knows the file."""

    def __init__(self, number: int, cause: object) -> None:
        super().__init__(f"row {number}: {cause}")


class Columns:
    """The columns that a reader knows. A table must have one of the `required` ones."""

    def __init__(self, required: Sequence[str], optional: Sequence[str] = ()) -> None:
        self.required = required
        self._known = {column_key(name): name for name in (*required, *optional)}
        self._last_keys: tuple[str, ...] = ()
        self._last_names: tuple[str, ...] = ()

    def name(self, header: str) -> str:
        return self._known.get(column_key(header)) or " ".join(header.split())

    def likeness(self, cells: Iterable[str]) -> int:
        """How many known columns the cells name; 0 without a required one."""
        names = {self._known.get(column_key(cell)) for cell in cells} - {None}
        return 0 if names.isdisjoint(self.required) else len(names)

    def header_rank(self, cells: Sequence[str]) -> int:
        """The header has the highest. A title that is just "Name" loses to it; data gets 0."""
        likeness = self.likeness(cells)
        return likeness and 2 * likeness + (sum(map(bool, cells)) > 1)

    def missing(self, found: Iterable[str]) -> InputError:
        shown = ", ".join(repr(cell) for cell in found if cell)
        found_instead = f"found {shown:.200}" if shown else "it is empty"
        return InputError(f"no column is named {self.required[0]!r}; {found_instead}")

    def renamed(self, record: Row) -> Row:
        """A JSON or Parquet record, with the known columns under their own names."""
        keys = tuple(record)
        if keys != self._last_keys:
            self._last_keys, self._last_names = keys, self._names(keys)
        if keys == self._last_names:
            return record
        return dict(zip(self._last_names, record.values(), strict=True))

    def rows_under(self, header: Sequence[str], lines: Iterable[tuple[int, list[str]]]) -> Rows:
        """Pairs each line of cells with the header."""
        header = [cell.strip() for cell in header]
        names = self._names(header)
        for number, cells in lines:
            cells = [cell.strip() for cell in cells]
            if not any(cells) or cells == header:
                continue
            if any(cells[len(names) :]):
                raise RowError(
                    number,
                    f"it has {len(cells)} cells under {len(names)} headers; name every column, "
                    "and put quotes around a value that holds the separator",
                )
            row = dict(zip(names, cells + [""] * (len(names) - len(cells)), strict=False))
            if "" in row:
                del row[""]
                # A first column without a header holds row numbers, as pandas and R write them.
                for place, (name, cell) in enumerate(zip(names, cells, strict=False)):
                    if cell and not name and not (place == 0 and cell.isdigit()):
                        raise RowError(number, f"column {place + 1} has {cell!r:.40} but no header")
            check_cells(number, row)
            yield number, row

    def _names(self, headers: Iterable[str]) -> tuple[str, ...]:
        names = tuple(map(self.name, headers))
        seen = set()
        for name in filter(None, names):
            if name.casefold() in seen:
                raise InputError(f"two columns are named {name!r}; rename or remove one")
            seen.add(name.casefold())
        return names


def check_cells(number: int, row: Row) -> None:
    for column, value in row.items():
        if isinstance(value, str):
            if len(value) > MAX_CELL_CHARACTERS:
                what = f"row {number}: the cell {column!r:.40}"
                check_limit(what, len(value), MAX_CELL_CHARACTERS, "characters")
        elif isinstance(value, dict):
            check_cells(number, value)
        elif isinstance(value, list):
            for item in value:
                if not isinstance(item, str) or len(item) > MAX_CELL_CHARACTERS:
                    check_cells(number, {column: item})
