"""Where the bundled checkpoint and the starter pack are."""

from pathlib import Path

CHECKPOINT = Path(__file__).parent / "checkpoint"
STARTER_PACK = CHECKPOINT / "knowledge.sqlite"
TOKENIZER = CHECKPOINT / "tokenizer.json"
