"""A new model and its processor, started from a pretrained BERT-family encoder."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

import torch
from transformers import AutoModel, AutoTokenizer

from modeling_ektvqa.configuration_ektvqa import EKTVQAConfig
from modeling_ektvqa.errors import InputError
from modeling_ektvqa.knowledge_file import KnowledgeFile
from modeling_ektvqa.modeling_ektvqa import EKTVQAModel
from modeling_ektvqa.processing_ektvqa import EKTVQAProcessor
from modeling_ektvqa.settings import Extractors
from modeling_ektvqa.targets import END
from modeling_ektvqa.transformer import Layer
from modeling_ektvqa.word_pieces import WordPieces

from ..bundled import STARTER_PACK, WORD_LIST
from ..presets import Preset, Variant

_FROM_ENCODER = (
    *("vocab_size", "max_position_embeddings", "layer_norm_eps"),
    *("hidden_size", "intermediate_size", "num_hidden_layers", "num_attention_heads"),
)
_LAYER_PARTS = {
    "attention_output": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "expand": "intermediate.dense",
    "contract": "output.dense",
    "output_norm": "output.LayerNorm",
}


def create(
    preset: Preset,
    variant: Variant,
    vocabulary: Sequence[str],
    extractors: Extractors,
    widths: Mapping[str, int],
    overrides: Mapping[str, Any] | None = None,
) -> tuple[EKTVQAModel, EKTVQAProcessor]:
    """`widths` are those of the mined features; `overrides` are `EKTVQAConfig` values."""
    encoder = AutoModel.from_pretrained(preset.text_encoder, use_safetensors=True)
    if encoder.config.model_type != "bert":
        raise InputError(f"{preset.text_encoder} is not a BERT-family encoder")
    pieces = WordPieces(AutoTokenizer.from_pretrained(preset.text_encoder).backend_tokenizer)
    settings = replace(preset.settings, **variant.settings)
    config = EKTVQAConfig(
        **{
            **{name: getattr(encoder.config, name) for name in _FROM_ENCODER},
            "text_encoder": preset.text_encoder,
            "question_heads": encoder.config.num_attention_heads,
            "answer_vocab_size": len(vocabulary),
            "max_steps": settings.max_steps,
            "extra_choices": settings.extra_choices,
            "region_size": widths.get("object_features", 0),
            "word_vector_size": widths.get("word_vectors", 0),
            "knowledge_vector_size": widths.get("knowledge_vectors", 0),
            **preset.model,
            **variant.model,
            **(overrides or {}),
        }
    )
    model = EKTVQAModel(config)
    _start_from(model, encoder)
    _start_pointer(model, [pieces.of(word) for word in vocabulary])
    knowledge = KnowledgeFile(STARTER_PACK) if settings.knowledge == "linked" else None
    word_list = WORD_LIST if settings.extra_choices else None
    processor = EKTVQAProcessor(
        pieces, vocabulary, extractors, settings, default_knowledge=knowledge, word_list=word_list
    )
    return model, processor


def copy_layers(layers: Iterable[Layer], bert_layers: Iterable[torch.nn.Module]) -> None:
    for layer, bert in zip(layers, bert_layers, strict=False):
        theirs, ours = bert.state_dict(), {}
        for kind in ("weight", "bias"):
            fused = [theirs[f"attention.self.{part}.{kind}"] for part in ("query", "key", "value")]
            ours[f"query_key_value.{kind}"] = torch.cat(fused)
            ours |= {f"{a}.{kind}": theirs[f"{b}.{kind}"] for a, b in _LAYER_PARTS.items()}
        layer.load_state_dict(ours)


@torch.no_grad()
def _start_from(model: EKTVQAModel, encoder: Any) -> None:
    text, embeddings = model.text, encoder.embeddings
    text.pieces.weight.copy_(embeddings.word_embeddings.weight)
    text.positions.weight.copy_(embeddings.position_embeddings.weight)
    text.segments.weight.copy_(embeddings.token_type_embeddings.weight)
    norms = [text.norm]
    if model.config.question_layers:
        copy_layers(text.encoder.layers, encoder.encoder.layer)  # type: ignore[arg-type]
    else:
        copy_layers(model.joint.layers, encoder.encoder.layer)  # type: ignore[arg-type]
        # The pretrained layers expect every node to be scaled as a word is.
        pointer = model.pointer
        norms += [model.ocr.content_norm, model.validator.norm]
        norms += [
            pointer.vocabulary_norm,
            pointer.copy_norm,
            *([model.facts.norm] if model.facts else []),
        ]
        pointer.step_norm.weight.fill_(0.3)
    for norm in norms:
        norm.load_state_dict(embeddings.LayerNorm.state_dict())


@torch.no_grad()
def _start_pointer(model: EKTVQAModel, word_ids: list[tuple[int, ...]]) -> None:
    vocabulary = model.pointer.vocabulary
    ids = torch.tensor([[*word[:8], *[0] * (8 - len(word))] for word in word_ids])
    vectors = model.text.pool(ids)[END + 1 :]
    scale = vocabulary.weight.norm(dim=1).mean() / vectors.norm(dim=1).mean()
    vocabulary.weight[END + 1 :] = vectors * (scale if model.config.loss == "bce" else 1)
    # Any one of thousands of words is far less likely than any one of a photo's few.
    vocabulary.bias[END + 1 :] = -9.0 if model.config.loss == "bce" else -4.0
