"""WordNet's database files, as the manual page wndb(5) describes them."""

from pathlib import Path
from typing import NamedTuple

from modeling_ektvqa.errors import InputError

_TRANSITIVE_FRAMES = {"08", "09"}  # "somebody ----s something", "... somebody"


class Synset(NamedTuple):
    lexicographer_file: int
    words: list[str]
    pointers: list[tuple[str, str, str, str]]  # symbol, offset, part of speech, word numbers
    takes_object: bool
    gloss: str

    def targets(self, symbol: str) -> list[str]:
        return [offset for kind, offset, _, _ in self.pointers if kind == symbol]

    @property
    def is_instance(self) -> bool:
        return bool(self.targets("@i"))


def read_fields(path: Path) -> list[list[str]]:
    return [line.split() for line in _records(path)]


def read_senses(path: Path) -> dict[str, list[str]]:
    """From an index file: each word's synsets, commonest first."""
    return {row[0].replace("_", " "): row[-int(row[2]) :] for row in read_fields(path)}


def read_synsets(path: Path) -> dict[str, Synset]:
    """From a data file, by offset."""
    synsets = {}
    for line in _records(path):
        head, _, gloss = line.partition("|")
        fields = head.split()
        end = 4 + 2 * int(fields[3], 16)
        # An adjective may end in a marker of its position, such as "(p)".
        words = [word.partition("(")[0].replace("_", " ") for word in fields[4:end:2]]
        flat = fields[end + 1 : end + 1 + 4 * int(fields[end])]
        pointers = list(zip(flat[::4], flat[1::4], flat[2::4], flat[3::4], strict=True))
        takes_object = not _TRANSITIVE_FRAMES.isdisjoint(fields[end + 1 + len(flat) :][2::3])
        synsets[fields[0]] = Synset(int(fields[1]), words, pointers, takes_object, gloss.strip())
    return synsets


def _records(path: Path) -> list[str]:
    try:
        lines = path.read_text(encoding="utf-8").splitlines()
    except OSError as error:
        raise InputError(f"{path}: cannot read this WordNet file ({error.strerror})") from error
    return [line for line in lines if not line.startswith(" ")]  # the licence is indented
