"""English words beyond the tokenizer's. A word on this list is never taken for a misreading."""

import json
from pathlib import Path

WORD_LIST_FILE = "words.json"


def read_word_list(path: Path) -> frozenset[str]:
    return frozenset(json.loads(path.read_bytes())["words"].split())
