"""python -m ektvqa.recipe.starter --nsi TARBALL --wordnet FOLDER --output FILE"""

import argparse
from collections import Counter
from itertools import chain
from pathlib import Path

from ektvqa.knowledge.writing import write_knowledge_file
from modeling_ektvqa.errors import InputError

from .chains import read_chains
from .merging import merge
from .places import read_places
from .wordnet import read_everyday_words, read_proper_nouns
from .written_names import read_written_names


def build_starter_pack(nsi: Path, wordnet: Path, output: Path) -> Counter[str]:
    """Writes the pack, and counts its entities by source."""
    # The best descriptions come first, since the earlier of two duplicates stays.
    entities = merge(
        chain(read_written_names(), read_places(), read_chains(nsi), read_proper_nouns(wordnet)),
        read_everyday_words(wordnet),
    )
    write_knowledge_file(entities, output)
    return Counter(entity.source for entity in entities)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m ektvqa.recipe.starter", description="Build the starter knowledge pack."
    )
    parser.add_argument(
        "--nsi", type=Path, required=True, help="the tarball from `npm pack name-suggestion-index`"
    )
    parser.add_argument(
        "--wordnet", type=Path, required=True, help="the folder with WordNet's data.noun"
    )
    parser.add_argument("--output", type=Path, required=True, help="the knowledge file to write")
    arguments = parser.parse_args()
    try:
        counts = build_starter_pack(arguments.nsi, arguments.wordnet, arguments.output)
    except InputError as error:
        parser.exit(1, f"{error}\n")
    for source, count in counts.most_common():
        print(f"{count:7,} {source}")
    print(f"{counts.total():7,} entities, {arguments.output.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
