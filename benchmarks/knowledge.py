"""Knowledge files of two sizes, beside each other."""

import json
import random
from collections.abc import Iterator
from pathlib import Path

from ektvqa.recipe.catalogues import misread
from ektvqa.recipe.questions import read_all
from modeling_ektvqa.knowledge_file import KnowledgeFile
from modeling_ektvqa.linking import Linker

from .timing import Row, duration, median_seconds, run_python


def scaling(data: Path, scratch: Path) -> Iterator[Row]:
    """The large file has each real entity, and nine more whose names mix two real ones."""
    rng, source = random.Random(0), data / "knowledge" / "entities.jsonl.gz"
    entities = read_all(source)
    names = [entity["name"] for entity in entities]
    with (scratch / "large.jsonl").open("w") as file:
        for entity in entities:
            print(json.dumps(entity), file=file)
            for other in rng.choices(names, k=9):
                name = entity["name"][: len(entity["name"]) // 2] + other[len(other) // 2 :]
                print(json.dumps({**entity, "name": name.strip() or other}), file=file)
    small, large = (
        run_python("-m", "ektvqa", "knowledge", "build", given, "--output", scratch / name)
        for given, name in ((source, "small.sqlite"), (scratch / "large.jsonl", "large.sqlite"))
    )
    yield (
        "`knowledge build`, 3.4 million entities",
        f"{duration(large.seconds)}, {large.megabytes:.0f} MB",
        f"338,000: {duration(small.seconds)}, {small.megabytes:.0f} MB",
        f"{large.seconds / small.seconds:.1f} times the cost",
    )
    exact = rng.sample([name for name in names if len(name) > 5], 4000)
    for kind, texts in (
        ("exact", exact[:2000]),
        ("misspelt", [misread(name, rng) for name in exact[2000:]]),
    ):
        linkers = [
            Linker([KnowledgeFile(scratch / name)], set())
            for name in ("small.sqlite", "large.sqlite")
        ]
        in_small, in_large = (
            median_seconds(linker.lookup, ([text] for text in texts), 100) for linker in linkers
        )
        peer, ratio = f"338,000: {duration(in_small)}", f"{in_large / in_small:.2f} times the cost"
        yield f"a look-up in 3.4 million, {kind}", duration(in_large), peer, ratio
