"""What a checkpoint knows of English, beyond its tokenizer."""

import json
from pathlib import Path
from typing import NamedTuple

WORD_LIST_FILE = "words.json"


class WordList(NamedTuple):
    ordinary: frozenset[str] = frozenset()  # never taken for a misreading
    modifiers: frozenset[str] = frozenset()  # chiefly neither nouns nor verbs


def read_word_list(path: Path) -> WordList:
    content = json.loads(path.read_bytes())
    others, modifiers = (frozenset(content[name].split()) for name in ("words", "modifiers"))
    return WordList(others | modifiers, modifiers)
