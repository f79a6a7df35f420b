"""The two presets and the paper's variants: values only, for one code path."""

from dataclasses import dataclass, field
from typing import Any

from modeling_ektvqa.settings import DEFAULT_DETECTOR, Extractors, InputSettings

BERT = "google-bert/bert-base-uncased"
MINILM = "cross-encoder/ms-marco-MiniLM-L6-v2"


@dataclass(frozen=True)
class Preset:
    text_encoder: str
    extractors: Extractors
    settings: InputSettings
    vocabulary_size: int
    model: dict[str, Any]  # what differs from `EKTVQAConfig`'s defaults
    training: dict[str, Any]  # the defaults of `train.py`


PRESETS = {
    "compact": Preset(
        MINILM,
        Extractors(),
        InputSettings(),
        vocabulary_size=3000,
        model={},
        training={
            "epochs": 3.0,
            "batch_size": 48,
            "learning_rate": 6e-4,
            "pretrained_rate": 1 / 3,
            "weight_decay": 0.05,
            "schedule": "linear",
            "warmup_steps": 80,
            "clip": 1.0,
        },
    ),
    "paper": Preset(
        BERT,
        Extractors(
            detector=DEFAULT_DETECTOR,
            knowledge_encoder=BERT,
            links_misreadings=False,
            longest_run=4,
        ),
        InputSettings(extra_choices=False, targets="m4c", max_question_pieces=20, max_words=50),
        vocabulary_size=5000,
        model={
            "question_layers": 3,
            "num_hidden_layers": 4,
            "num_attention_heads": 8,
            "attention_dropout": 0.1,
            "word_dropout": 0.0,
            "freeze_word_embeddings": False,
            "loss": "bce",
            "beam_width": 1,
        },
        training={
            "epochs": 89.0,
            "batch_size": 128,
            "learning_rate": 1e-4,
            "pretrained_rate": 0.1,
            "weight_decay": 0.0,
            "schedule": "plateau",
            "warmup_steps": 1000,
            "clip": 0.25,
        },
    ),
}


@dataclass(frozen=True)
class Variant:
    settings: dict[str, Any] = field(default_factory=dict)
    model: dict[str, Any] = field(default_factory=dict)


VARIANTS = {
    "tvqa": Variant({"knowledge": "none"}),
    "ektvqa": Variant({"knowledge": "linked"}),
    "unc": Variant({"knowledge": "linked"}, {"constrained": False}),
    "rnd": Variant({"knowledge": "linked"}, {"validation": "random"}),
    "all": Variant({"knowledge": "linked"}, {"validation": "sum"}),
    "kbvqa": Variant({"knowledge": "given"}, {"validation": "sum", "constrained": False}),
}
