"""Turns the values of a table into text and lists, as their author typed or saw them."""

import ast
import datetime
import json
import math
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

from modeling_ektvqa.errors import InputError


class TypedNumber(str):
    """A JSON decimal as it was written, so that 1.10 keeps its zero."""

    __slots__ = ()
    __repr__ = str.__str__


# NaN is how pandas writes an empty cell.
JSON = json.JSONDecoder(parse_float=TypedNumber, parse_constant=lambda _: None, strict=False)

_QUOTED = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'""")
_NUMBER_FORMAT = re.compile(
    r"(?P<before>[^0#?]*)(?P<whole>[#,]*0[0,]*)(?:\.(?P<decimals>0+))?(?P<after>[^0#?]*)"
)
# Padding, colours and locale codes show nothing. Quotes, escapes and [$€-407] wrap what is shown.
_FORMAT_MARKUP = re.compile(r'"([^"]*)"|\\(.)|\[\$([^]-]*)[^]]*\]|\[[^]]*\]|[_*].')


def cell_text(value: Any) -> str:
    """Empty for an empty cell. A list is joined with commas."""
    if isinstance(value, str):
        return value.replace("\xa0", " ").replace("\0", "").strip()
    if value is None:
        return ""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return "" if math.isnan(value) else format(Decimal(f"{value:.15g}"), "f")
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    if isinstance(value, list | tuple):
        return ", ".join(filter(None, map(cell_text, value)))
    if isinstance(value, dict):
        return ", ".join(f"{key}: {text}" for key in value if (text := cell_text(value[key])))
    if isinstance(value, bytes):
        raise InputError("a cell holds binary data, not text")
    return str(value)


def is_empty(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def unpacked(value: Any) -> Any:
    """The list or mapping that a cell spells out in JSON or Python; any other value as it is."""
    if not isinstance(value, str) or value.lstrip()[:1] not in ("[", "{"):
        return value
    for parse in (JSON.decode, _python_literal):
        try:
            return parse(value.strip())
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
    return value


def _python_literal(text: str) -> Any:
    # numpy prints ['a' 'b'], which Python would read as ['ab'].
    if text.startswith(("['", '["')) and _QUOTED.sub(" ", text).split() == ["[", "]"]:
        text = f"[{', '.join(_QUOTED.findall(text))}]"
    literal = ast.literal_eval(text)
    if not isinstance(literal, list | dict):
        raise ValueError("not a list or mapping")
    return literal


def cell_list(value: Any, separators: str = "") -> tuple[str, ...]:
    """The texts in a list, or in a cell that holds them between the first separator it has."""
    items = unpacked(value)
    if isinstance(items, str):
        separator = next((mark for mark in separators if mark in items), None)
        items = items.split(separator) if separator else [items]
    elif not isinstance(items, list | tuple):
        items = [items]
    return tuple(filter(None, map(cell_text, items)))


def shown_number(number: float, number_format: str) -> str:
    """As a spreadsheet shows it under the common formats: 007, 1.10, 1,200, 15%, $3.50."""
    section = number_format.split(";")[0]
    parts = _NUMBER_FORMAT.fullmatch(re.sub(r"\[\$([^]-]*)-[^]]*\]", r"\1", section))
    if parts is None or parts["whole"].endswith(",") or not math.isfinite(number):
        return cell_text(number)
    is_percentage = "%" in _FORMAT_MARKUP.sub("", section)
    places = len(parts["decimals"] or "")
    rounded = Decimal(cell_text(abs(number) * (100 if is_percentage else 1))).quantize(
        Decimal(1).scaleb(-places), ROUND_HALF_UP, Context(prec=400)
    )
    width = parts["whole"].count("0") + (places + 1 if places else 0)
    digits = format(rounded, ",f" if "," in parts["whole"] else "f").zfill(width)
    before, after = (_FORMAT_MARKUP.sub(r"\1\2\3", parts[side]) for side in ("before", "after"))
    return f"{'-' if number < 0 else ''}{before}{digits}{after}".strip()
