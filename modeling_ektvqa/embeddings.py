"""Input embeddings: the question (3.1.1), objects (equation 1) and OCR words (equation 2)."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional

from .configuration_ektvqa import EKTVQAConfig
from .linear import PackedLinear
from .phoc import PHOC_SIZE
from .traits import GEOMETRY_SIZE
from .transformer import Packing, Transformer, dropout

Inputs = Mapping[str, Tensor]


class Trait(nn.Linear):
    """A projection that starts small, so that it does not drown a pretrained embedding."""

    def __init__(self, size: int, width: int):
        super().__init__(size, width, bias=False)

    def forward(self, values: Tensor) -> Tensor:
        return super().forward(values.to(self.weight.dtype))


class TextEmbedding(nn.Module):
    """BERT's embeddings and its first layers, if any."""

    def __init__(self, config: EKTVQAConfig):
        super().__init__()
        width = config.hidden_size
        self.dropout = config.hidden_dropout
        self.pieces = nn.Embedding(config.vocab_size, width, padding_idx=0)
        self.positions = nn.Embedding(config.max_position_embeddings, width)
        self.segments = nn.Embedding(2, width)
        self.norm = nn.LayerNorm(width, config.layer_norm_eps)
        self.encoder = Transformer(config, config.question_layers, config.question_heads)

    def forward(self, ids: Tensor, extra: Tensor | float = 0.0) -> Tensor:
        states = self.pieces(ids) + self.positions.weight[: ids.shape[1]] + self.segments.weight[0]
        states = dropout(self.norm(states + extra), self.dropout, self.training)
        if not self.encoder.layers:
            return states
        packing = Packing(ids > 0)
        real = packing.to_rows(packing.flatten(ids > 0))[:, None]
        return packing.unflatten(self.encoder(packing.flatten(states), real, packing)[0])

    def pool(self, ids: Tensor) -> Tensor:
        """[..., pieces] to [..., width]: the sum of the pieces over the root of their count."""
        flat = ids.flatten(0, -2)
        real = flat > 0
        counts = real.sum(1)
        pooled = functional.embedding_bag(
            flat[real].long(),
            self.pieces.weight,
            counts.cumsum(0) - counts,
            mode="sum",
            per_sample_weights=counts.to(self.pieces.weight.dtype)
            .rsqrt()
            .repeat_interleave(counts),
        )
        return pooled.view(*ids.shape[:-1], -1)

    def place(self, order: Tensor, question_ids: Tensor) -> Tensor:
        """Position and segment of words that follow the question, as BERT knows them."""
        positions = order + (question_ids > 0).sum(1, keepdim=True)
        last = self.positions.num_embeddings - 1
        return self.positions(positions.clamp(max=last)) + self.segments.weight[1]


class Appearance(nn.Module):
    """M4C's trained fc7 layer on stored region features, normalised and projected."""

    def __init__(self, config: EKTVQAConfig):
        super().__init__()
        self.fc7 = PackedLinear(config.region_size, config.region_size)
        self.project = PackedLinear(config.region_size, config.hidden_size)

    def forward(self, features: Tensor) -> Tensor:
        hidden = self.fc7(features.to(self.fc7.weight.dtype)).relu()
        return self.project(functional.normalize(hidden, dim=-1, eps=1e-4))


class ObjectEmbedding(nn.Module):
    def __init__(self, config: EKTVQAConfig):
        super().__init__()
        width = config.hidden_size
        self.appearance = Appearance(config)  # W1
        self.box = nn.Linear(4, width)  # W2
        self.appearance_norm, self.box_norm = nn.LayerNorm(width), nn.LayerNorm(width)

    def forward(self, features: Tensor, boxes: Tensor) -> Tensor:
        """Equation 1."""
        located = self.box(boxes.to(self.box.weight.dtype))
        return self.appearance_norm(self.appearance(features)) + self.box_norm(located)


class OCREmbedding(nn.Module):
    def __init__(self, config: EKTVQAConfig):
        super().__init__()
        width = config.hidden_size
        self.word_dropout = config.word_dropout
        self.vectors = (
            nn.Linear(config.word_vector_size, width) if config.word_vector_size else None
        )
        self.appearance = Appearance(config) if config.region_size else None  # W4
        self.phoc = Trait(PHOC_SIZE, width) if config.extra_choices else nn.Linear(PHOC_SIZE, width)
        self.content_norm = nn.LayerNorm(width)
        self.extra = config.extra_choices
        if self.extra:
            self.traits = Trait(config.word_traits, width)
            self.geometry = Trait(GEOMETRY_SIZE, width)
            self.hint_gain = nn.Parameter(torch.empty(width))
        else:
            self.box = nn.Linear(4, width)  # W6
            self.box_norm = nn.LayerNorm(width)

    def forward(self, inputs: Inputs, text: TextEmbedding) -> Tensor:
        """Equation 2. With extra choices, the box joins the other terms under one norm."""
        dtype = self.phoc.weight.dtype
        if self.vectors is None:
            content = text.pool(inputs["ocr_ids"])
        else:  # W3
            content = self.vectors(functional.normalize(inputs["ocr_vectors"].to(dtype), dim=-1))
        if self.extra:
            content = content + self.hint_gain * text.pool(inputs["ocr_hint_ids"])
        letters = functional.normalize(inputs["ocr_phoc"].to(dtype), dim=-1)
        content = self._hide_some(content) + self.phoc(letters)
        if self.appearance is not None and "ocr_features" in inputs:
            features = inputs["ocr_features"]
            content = content + self.appearance(features) * features.any(-1, keepdim=True)
        if not self.extra:
            located = self.box_norm(self.box(inputs["ocr_boxes"].to(dtype)))
            return self.content_norm(content) + located
        place = text.place(inputs["ocr_order"], inputs["question_ids"])
        traits = self.traits(inputs["ocr_traits"][..., : self.traits.in_features])
        return self.content_norm(content + place + traits + self.geometry(inputs["ocr_geometry"]))

    def later_pieces(self, inputs: Inputs, text: TextEmbedding) -> Tensor:
        """Nodes for the pieces after a word's first. They are seen, but never pointed at."""
        ids, order, _ = inputs["ocr_pieces"].unbind(-1)
        place = text.place(order, inputs["question_ids"])
        return self.content_norm(self._hide_some(text.pieces(ids)) + place)

    def _hide_some(self, content: Tensor) -> Tensor:
        if not self.training or not self.word_dropout:
            return content
        return content * (torch.rand_like(content[..., :1]) >= self.word_dropout)
