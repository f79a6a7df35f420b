"""The error that users are meant to read."""


class InputError(ValueError):
    """Bad input. The message is one line that names the file, row or value, and the cause."""


def first_line(error: Exception) -> str:
    """The gist of a library's error, to quote in an `InputError`."""
    return str(error).strip().partition("\n")[0]
