"""Cells that mean yes or no, in the many ways that spreadsheets write it."""

YES, NO = "yes", "no"


def _meanings(yes: str, no: str) -> dict[str, str]:
    return dict.fromkeys(yes.split(), YES) | dict.fromkeys(no.split(), NO)


_FLAGS = _meanings("yes true ✓ ✔ ✅ ☑", "no false ✗ ✘ ✖ ❌ ☐")
# These may also be a count, a size or a grade.
_SHORT_FLAGS = _meanings("y t 1", "n f 0")


def spelt_out(value: str) -> str:
    """A cell that can only be a flag as "yes" or "no", and any other as it is."""
    return _FLAGS.get(value.lower().removesuffix("\N{VARIATION SELECTOR-16}"), value)


def as_flag(value: str) -> str | None:
    """What the cell says to a yes/no question that offers nothing to compare it with."""
    spelt = spelt_out(value)
    return spelt if spelt in (YES, NO) else _SHORT_FLAGS.get(value.lower())
