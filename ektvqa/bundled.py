"""Where the bundled checkpoint and its parts are."""

import json
from pathlib import Path

from modeling_ektvqa.word_list import WORD_LIST_FILE, read_word_list

CHECKPOINT = Path(__file__).parent / "checkpoint"
STARTER_PACK = CHECKPOINT / "knowledge.sqlite"
TOKENIZER = CHECKPOINT / "tokenizer.json"
WORD_LIST = CHECKPOINT / WORD_LIST_FILE


def ordinary_words() -> frozenset[str]:
    """What the bundled processor takes as read, for commands that do not load it."""
    pieces = json.loads(TOKENIZER.read_bytes())["model"]["vocab"]
    return read_word_list(WORD_LIST).ordinary.union(filter(str.isalpha, pieces))
