"""`ektvqa knowledge build` and `lookup`."""

import json
from argparse import Namespace
from itertools import chain

from modeling_ektvqa.limits import MAX_QUESTION_CHARACTERS, check_limit
from modeling_ektvqa.linking import Linker

from ..bundled import ordinary_words
from ..knowledge.sources import read_entities, with_starter_pack
from ..knowledge.writing import write_knowledge_file
from ..options import printable
from ..outputs import check_not_an_input


def build(arguments: Namespace) -> None:
    from tqdm import tqdm

    check_not_an_input(arguments.output, arguments.sources)
    entities = chain.from_iterable([read_entities(source) for source in arguments.sources])
    counted = tqdm(entities, unit=" entities", delay=2, disable=None)
    print(
        f"Wrote {write_knowledge_file(counted, arguments.output):,} entities to {arguments.output}"
    )


def lookup(arguments: Namespace) -> None:
    for text in arguments.texts:
        check_limit("a text to look up", len(text), MAX_QUESTION_CHARACTERS, "characters")
    found = Linker(with_starter_pack(arguments.knowledge), ordinary_words()).lookup(arguments.texts)
    for text in arguments.texts:
        if arguments.json:
            candidates = [
                {
                    "name": e.name,
                    "description": e.description,
                    "facts": dict(e.facts),
                    "misread": misread,
                }
                for e, misread in found[text]
            ]
            print(json.dumps({"text": text, "candidates": candidates}))
            continue
        print(printable(text if found[text] else f"{text}: no candidates"))
        for entity, misread in found[text]:
            print(printable(f"  {entity.summary}{' (if misread)' * misread}"))
            for column, value in entity.facts:
                print(printable(f"    {column}: {value}"))
