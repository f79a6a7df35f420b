"""Knowledge validation (equations 3 to 5): which candidate meaning fits the photo."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .configuration_ektvqa import EKTVQAConfig
from .embeddings import Inputs, TextEmbedding, Trait
from .encoding import CANDIDATE_TRAITS
from .entities import MAX_CANDIDATES
from .similarity import SIMILARITY_BINS, binned, piece_similarities
from .transformer import BLOCKED


class Validated(NamedTuple):
    nodes: Tensor  # [batch, mentions, width]
    # [batch, mentions, candidates]. What is short of 1 belongs to "none of these".
    validity: Tensor


class Validator(nn.Module):
    def __init__(self, config: EKTVQAConfig):
        super().__init__()
        width = config.hidden_size
        self.mode = config.validation
        self.extra = config.extra_choices
        size = config.knowledge_vector_size
        self.to_width = nn.Linear(size, width) if size not in (0, width) else nn.Identity()
        self.compare = nn.Linear(width, width, bias=False)  # Wa
        self.score = nn.Linear(width, 1, bias=False)  # Wc
        self.norm = nn.LayerNorm(width)
        if self.extra:
            self.traits = Trait(CANDIDATE_TRAITS + SIMILARITY_BINS, width)
            self.kind = nn.Parameter(torch.empty(width))

    def forward(self, inputs: Inputs, text: TextEmbedding) -> Validated:
        real = inputs["candidate_mask"]
        if "candidate_vectors" in inputs:
            meanings = self.to_width(inputs["candidate_vectors"].to(self.norm.weight.dtype))
        else:
            meanings = text.pool(inputs["candidate_ids"])
        traits = inputs["candidate_traits"]
        closeness = torch.zeros_like(traits[..., 0])
        if self.extra and "candidate_ids" in inputs:
            closeness = piece_similarities(inputs["candidate_ids"], inputs, text).amax(-1)

        if self.mode == "context":
            # Where each word has one candidate and no rival, the context cannot change a thing.
            rivals = real.sum(-1).amax(-1) + self.extra > 1
            context_ids = inputs["context_ids"].clone()
            context_ids[:, 1:] *= rivals[:, None]
            scores = self._scores(meanings, context_ids, text).float()
            if self.extra:
                scores = 2.5 * (scores / 2.5).tanh() + _prior(traits, closeness)
            scores = functional.pad(scores.masked_fill(~real, BLOCKED), (0, int(self.extra)))
            validity = scores.softmax(-1)[..., : real.shape[-1]]
            # Equations 4 and 5. Scaling by the probability is what gives the validator a gradient.
            weights = validity * functional.one_hot(validity.argmax(-1), real.shape[-1])
        elif self.mode == "random":
            # Drawn from the inputs, so that an answer does not depend on its batch.
            lots = (inputs["question_ids"].sum(1, keepdim=True) + inputs["knowledge_owner"]) * 7919
            drawn = lots % 1009 % real.sum(-1).clamp(min=1)
            validity = weights = functional.one_hot(drawn, real.shape[-1]).float()
        else:
            weights = real.float()
            validity = weights / weights.sum(-1, keepdim=True).clamp(min=1)

        if not self.extra:
            return Validated((weights[..., None] * self.norm(meanings)).sum(2), validity)
        described = torch.cat([traits, binned(closeness)], -1)
        chosen = (weights[..., None] * meanings).sum(2)
        chosen = chosen + self.traits((weights[..., None] * described).sum(2))
        place = text.place(owner_order(inputs, inputs["knowledge_owner"]), inputs["question_ids"])
        return Validated(self.norm(chosen + self.kind + place), validity)

    def _scores(self, meanings: Tensor, context_ids: Tensor, text: TextEmbedding) -> Tensor:
        """Equation 3. The context's sum is scaled, lest its length sharpen the choice."""
        if text.encoder.layers:
            real = (context_ids > 0)[..., None]
            context = (text(context_ids) * real).sum(1) / real.sum(1).clamp(min=1)
        else:
            context = text.pool(context_ids)
        agreement = self.compare(meanings).relu() * self.compare(context).relu()[:, None, None]
        return self.score(agreement).squeeze(-1)


def _prior(traits: Tensor, closeness: Tensor) -> Tensor:
    """What answers alone cannot teach: a source's first sense is the usual one, a description that
    echoes the question fits it, and an exact match beats a misreading. "None of these" scores 0."""
    rank = traits[..., :MAX_CANDIDATES].argmax(-1)
    misread, _, has_facts = traits[..., MAX_CANDIDATES : MAX_CANDIDATES + 3].unbind(-1)
    # Catalogue rows that share a name are in no order of likelihood.
    rank = rank * (1 - has_facts)
    return 2.0 - 1.2 * rank + 3.0 * (closeness - 0.3).relu() - 1.5 * misread + 2.0 * has_facts


def owner_order(inputs: Inputs, owners: Tensor) -> Tensor:
    return inputs["ocr_order"].gather(1, owners)
