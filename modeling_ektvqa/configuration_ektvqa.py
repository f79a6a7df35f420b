"""The model's sizes and switches. Presets and the paper's ablations are values of these."""

from typing import Any

from transformers import PreTrainedConfig

from .errors import InputError
from .traits import TRAIT_SIZE

CHECKPOINT_FORMAT = 3
# What a checkpoint of format 1 was trained with, where its config is silent.
_FORMAT_1 = {"word_traits": 30, "beam_width": 1}


class EKTVQAConfig(PreTrainedConfig):
    """The defaults are the `compact` preset's."""

    model_type = "ektvqa"
    _auto_class = "AutoConfig"

    format_version: int = CHECKPOINT_FORMAT
    # The pretrained encoder that training started from.
    text_encoder: str = "cross-encoder/ms-marco-MiniLM-L6-v2"
    vocab_size: int = 30522
    max_position_embeddings: int = 512
    hidden_size: int = 384
    intermediate_size: int = 1536
    num_hidden_layers: int = 6
    num_attention_heads: int = 12
    # With no question layers, the joint layers are the pretrained ones.
    question_layers: int = 0
    question_heads: int = 12
    layer_norm_eps: float = 1e-12
    initializer_range: float = 0.02
    hidden_dropout: float = 0.1
    attention_dropout: float = 0.0
    # How often an OCR word's pieces are hidden in training, so that answers are not memorised.
    word_dropout: float = 0.1
    freeze_word_embeddings: bool = True

    answer_vocab_size: int = 3000
    max_steps: int = 12
    beam_width: int = 2
    # Widths of the extracted features. 0 means no regions, or word pieces in place of vectors.
    region_size: int = 0
    word_vector_size: int = 0
    knowledge_vector_size: int = 0
    # Beyond the paper: reading order, traits and geometry of words; facts; more to point at.
    extra_choices: bool = True
    max_fact_nodes: int = 32
    word_traits: int = TRAIT_SIZE  # how many of the processor's are used

    validation: str = "context"  # or "random" or "sum" (table 7)
    constrained: bool = True
    loss: str = "softmax"  # or M4C's "bce"

    def __post_init__(self, **kwargs: Any) -> None:
        if self.format_version > CHECKPOINT_FORMAT:
            raise InputError(f"checkpoint format {self.format_version} needs a newer ektvqa")
        if self.format_version == 1:
            vars(self).update(_FORMAT_1)
        self.format_version = CHECKPOINT_FORMAT
        if self.validation not in ("context", "random", "sum"):
            raise InputError(f"validation must be context, random or sum, not {self.validation!r}")
        if self.loss not in ("softmax", "bce"):
            raise InputError(f"loss must be softmax or bce, not {self.loss!r}")
        if self.beam_width < 1:
            raise InputError(f"beam_width must be 1 or more, not {self.beam_width}")
        super().__post_init__(**kwargs)
        model = "modeling_ektvqa.EKTVQAModel"
        self.auto_map = {
            "AutoConfig": "configuration_ektvqa.EKTVQAConfig",
            "AutoModel": model,
            "AutoModelForVisualQuestionAnswering": model,
        }
        pipeline = {"impl": "pipeline_ektvqa.EKTVQAPipeline", "pt": ["AutoModel"]}
        # Under our registered name, this entry would make even local code ask for trust.
        self.custom_pipelines = {"visual-question-answering": pipeline}
