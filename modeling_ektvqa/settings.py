"""How a photo and a question become model inputs. Saved with the processor."""

from dataclasses import asdict, dataclass
from typing import Literal

from .errors import InputError

READER_NAME = "rapidocr/pp-ocrv6-small"
DEFAULT_DETECTOR = "facebook/detr-resnet-50"
WORD_PIECES = "word-pieces"
PRECOMPUTED = "precomputed"


@dataclass(frozen=True)
class Extractors:
    """What turns a photo into a scene. Mined data and checkpoints both record it."""

    reader: str = READER_NAME
    # A Hub name, `PRECOMPUTED` for features given in files, or None for no regions.
    detector: str | None = None
    # `WORD_PIECES`, or "fasttext:" and a digest of the .bin file.
    word_vectors: str = WORD_PIECES
    # The Hub name of the BERT that embeds knowledge, or `WORD_PIECES`.
    knowledge_encoder: str = WORD_PIECES
    links_misreadings: bool = True
    longest_run: int = 6

    def check_same(self, mined: "Extractors", folder: str) -> None:
        """Refuse data whose features differ from those that the model was trained on."""
        ours, theirs = asdict(self), asdict(mined)
        differences = [
            f"{name} {theirs[name]!r}, not {value!r}"
            for name, value in ours.items()
            if theirs[name] != value
        ]
        if differences:
            raise InputError(
                f"{folder} was mined with {'; '.join(differences)}. "
                "Mine it again with the model's own settings (--model or --preset)"
            )


@dataclass(frozen=True)
class InputSettings:
    # "linked": candidates for each word. "given": facts for the whole image (KBVQA).
    knowledge: Literal["linked", "given", "none"] = "linked"
    # Beyond the paper: point at facts, names, parts of words and corrections too.
    extra_choices: bool = True
    # Also offer the answer word nearest to a word that is misread in several letters.
    far_corrections: bool = True
    # With extra choices, a word's first pieces are a node each, as the encoder knows text.
    # 1 sums them in the word's node.
    nodes_per_word: int = 4
    # "summed": all right choices at each step. "m4c": soft at the first step, one-hot after it.
    targets: Literal["summed", "m4c"] = "summed"
    max_question_pieces: int = 48
    max_words: int = 60
    max_steps: int = 12
