"""The model-written lists of well-known names in `names/`.

A line gives one description and all the names that it fits:

    description|name=alias=alias;name;~name|maker

The maker is optional and becomes a fact. `~` marks a name whose usual sense is something else.
"""

from collections.abc import Iterator
from pathlib import Path

from modeling_ektvqa.entities import Entity, Fact
from modeling_ektvqa.errors import InputError

NAMES_FOLDER = Path(__file__).parent / "names"
SOURCE = "model-written"
USUAL_SENSE_PRIOR = 2.0
OTHER_SENSE_PRIOR = 1.25


def read_written_names(folder: Path = NAMES_FOLDER) -> Iterator[Entity]:
    for path in sorted(folder.glob("*.txt")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), start=1):
            if line and not line.startswith("#"):
                yield from _read_line(line, f"{path}, line {number}")


def _read_line(line: str, where: str) -> Iterator[Entity]:
    fields = line.split("|")
    if len(fields) not in (2, 3) or not all(fields):
        raise InputError(f"{where}: expected description|names or description|names|maker")
    description, group, *makers = fields
    for spellings in group.split(";"):
        name, *aliases = spellings.removeprefix("~").split("=")
        yield Entity(
            name=name,
            description=description,
            aliases=tuple(aliases),
            facts=tuple(Fact("maker", maker) for maker in makers),
            prior=OTHER_SENSE_PRIOR if spellings.startswith("~") else USUAL_SENSE_PRIOR,
            source=SOURCE,
        )
