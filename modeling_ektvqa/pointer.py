"""Answer generation (sections 3.1.5 and 3.3): scores for the vocabulary and for each choice."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from .choices import Kind
from .configuration_ektvqa import EKTVQAConfig
from .linear import PackedLinear
from .targets import BEGIN
from .transformer import BLOCKED, dropout

# How a choice stands to the one before: -3 to 3 words on, the same text, or after no copy.
_REACH = 3
_SAME_TEXT, _NO_COPY, _RELATIONS = 2 * _REACH + 1, 2 * _REACH + 2, 2 * _REACH + 3


class Choices(NamedTuple):
    """All are [batch, choices, ...], except for the nodes."""

    node_inputs: Tensor  # [batch, OCR and fact nodes, width], before the joint layers
    node: Tensor
    kind: Tensor
    meaning: Tensor  # the first output with the same text
    start: Tensor
    end: Tensor
    bias: Tensor  # the log of the candidate's validity, or BLOCKED for padding
    texts: Tensor | None

    def rows(self, kept: Tensor) -> "Choices":
        return Choices(*(None if part is None else part[kept] for part in self))  # type: ignore[arg-type]


class Pointer(nn.Module):
    def __init__(self, config: EKTVQAConfig):
        super().__init__()
        width = config.hidden_size
        self.dropout = config.hidden_dropout
        self.vocabulary = PackedLinear(width, config.answer_vocab_size)  # Wvoc
        self.query, self.key = PackedLinear(width, width), PackedLinear(width, width)
        self.steps = nn.Embedding(config.max_steps, width)
        self.sources = nn.Embedding(2, width)
        self.vocabulary_norm, self.copy_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.step_norm = nn.LayerNorm(width)
        if config.extra_choices:
            self.text_query = PackedLinear(width, width)
            self.kind_by_step = nn.Linear(width, len(Kind))
            self.relation_by_step = nn.Linear(width, _RELATIONS)
            self.kind_by_node = nn.Linear(width, len(Kind))

    def embed(self, previous: Tensor, numbers: Tensor, choices: Choices) -> Tensor:
        """The decoder's input: a word's row of Wvoc, or the input embedding of a copied node."""
        size = self.vocabulary.out_features
        is_copy = previous >= size
        node = choices.node.gather(1, (previous - size).clamp(min=0))
        copied = self.copy_norm(choices.node_inputs.take_along_dim(node[..., None], 1))
        rows = nn.functional.embedding(previous.masked_fill(is_copy, BEGIN), self.vocabulary.weight)
        steps = self.steps(numbers.clamp(max=self.steps.num_embeddings - 1))
        place = self.step_norm(steps + self.sources(is_copy.long()))
        spelt = torch.where(is_copy[..., None], copied, self.vocabulary_norm(rows))
        return spelt + dropout(place, self.dropout, self.training)

    def prepare(self, node_outputs: Tensor, choices: Choices) -> tuple[Tensor, Choices]:
        """The keys, and the choices with all of their score that is the same at every step."""
        if choices.texts is not None:
            by_kind = self.kind_by_node(node_outputs).flatten(1).float()
            bias = choices.bias + by_kind.gather(1, choices.node * len(Kind) + choices.kind)
            choices = choices._replace(bias=bias)
        return self.key(node_outputs), choices

    def forward(self, states: Tensor, keys: Tensor, choices: Choices, previous: Tensor) -> Tensor:
        """[batch, steps, width] to [batch, steps, vocabulary + choices]."""
        by_node = _products(self.query(states), keys) * keys.shape[-1] ** -0.5
        scores = by_node.take_along_dim(choices.node[:, None], 2) + choices.bias[:, None]
        if choices.texts is not None:
            scores = scores + _products(self.text_query(states), choices.texts)
            scores = scores + self.kind_by_step(states).take_along_dim(choices.kind[:, None], 2)
            relations = self._relations(choices, previous)
            scores = scores + self.relation_by_step(states).gather(2, relations)
        return torch.cat([self.vocabulary(states).float(), scores.clamp(min=BLOCKED)], -1)

    def _relations(self, choices: Choices, previous: Tensor) -> Tensor:
        """Long answers mostly run on through neighbouring words, and seldom repeat one."""
        copied = previous - self.vocabulary.out_features
        end, meaning = (p.gather(1, copied.clamp(min=0)) for p in (choices.end, choices.meaning))
        relations = (choices.start[:, None] - end[..., None]).clamp(-_REACH, _REACH) + _REACH
        relations = relations.masked_fill(
            choices.meaning[:, None] == meaning[..., None], _SAME_TEXT
        )
        return relations.masked_fill(copied[..., None] < 0, _NO_COPY)


def _products(queries: Tensor, keys: Tensor) -> Tensor:
    """In float32: these decide the answer, and their shapes are too many to compile for."""
    with torch.autocast(keys.device.type, enabled=False):
        return queries.float() @ keys.float().transpose(1, 2)
