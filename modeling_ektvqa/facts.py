"""Beyond the paper: each fact of a candidate is a node, bound to the candidate's OCR word."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from .configuration_ektvqa import EKTVQAConfig
from .embeddings import Inputs, TextEmbedding, Trait
from .encoding import CANDIDATE_TRAITS
from .entities import MAX_CANDIDATES
from .similarity import SIMILARITY_BINS, binned, piece_similarities
from .traits import FORM_SIZE
from .validation import owner_order


class Facts(NamedTuple):
    nodes: Tensor  # [batch, facts, width]
    real: Tensor  # [batch, facts]
    owners: Tensor  # [batch, facts]
    closeness: Tensor  # [batch, facts]: to the question
    question_extra: Tensor  # [batch, question, width]: how each question word meets the facts


class FactEmbedding(nn.Module):
    def __init__(self, config: EKTVQAConfig):
        super().__init__()
        width = config.hidden_size
        self.most = config.max_fact_nodes
        self.value_gain = nn.Parameter(torch.empty(width))
        self.kind = nn.Parameter(torch.empty(width))
        self.traits = Trait(3 * SIMILARITY_BINS + 5 + FORM_SIZE + CANDIDATE_TRAITS, width)
        self.question_traits = Trait(2 * SIMILARITY_BINS + 2, width)
        self.norm = nn.LayerNorm(width)

    def forward(self, inputs: Inputs, text: TextEmbedding) -> Facts:
        column_ids, value_ids = inputs["fact_column_ids"], inputs["fact_value_ids"]
        real = (value_ids[..., 0] > 0) | (column_ids[..., 0] > 0)
        named = inputs["fact_named"]
        # Words that name the entity say which one is meant, not which of its facts.
        is_read = inputs["question_traits"][..., 1][:, None]
        by_column = piece_similarities(column_ids, inputs, text)  # [batch, facts, question]
        by_value = piece_similarities(value_ids, inputs, text)
        column, value = by_column.amax(-1), (by_value * (1 - 0.5 * is_read)).amax(-1)
        column_sum = (by_column - 0.2).relu().sum(-1)
        closeness = (column + value + named).masked_fill(~real, -1)
        if real.shape[1] > self.most:
            order = closeness.argsort(dim=1, descending=True, stable=True)
            real = real & (order.argsort(1) < self.most)

        def lead(values: Tensor) -> Tensor:
            return ((values - values.amax(1, keepdim=True)) * 5 + 1).relu()

        candidates = inputs["fact_candidate"]
        owners = inputs["knowledge_owner"].gather(1, candidates // MAX_CANDIDATES)
        traits = [
            binned(column),
            binned(column_sum / 2),
            binned(value),
            torch.stack([lead(column), lead(column_sum), lead(value), named, lead(named)], -1),
            inputs["fact_form"],
            inputs["candidate_traits"].flatten(1, 2).take_along_dim(candidates[..., None], 1),
        ]
        content = text.pool(column_ids) + self.value_gain * text.pool(value_ids)
        place = text.place(owner_order(inputs, owners), inputs["question_ids"])
        nodes = self.norm(content + self.kind + place + self.traits(torch.cat(traits, -1)))
        met = [binned(by_column.amax(1)), binned(by_value.amax(1)), inputs["question_traits"]]
        return Facts(nodes, real, owners, closeness, self.question_traits(torch.cat(met, -1)))
