"""The loss of each decoding step. Targets are sparse: [steps, right outputs] and their weights."""

import torch
from torch import Tensor
from torch.nn import functional

from .transformer import BLOCKED


def m4c_loss(scores: Tensor, ids: Tensor, weights: Tensor) -> Tensor:
    """Sigmoid binary cross-entropy, summed over all outputs."""
    return functional.softplus(scores).sum(-1) - (scores.gather(-1, ids) * weights).sum(-1)


def summed_softmax_loss(scores: Tensor, ids: Tensor, weights: Tensor) -> Tensor:
    """Minus the log of the probability of all right outputs, each counted by its weight."""
    right = scores.gather(-1, ids)
    # A fact that lost its place to closer ones cannot be a target.
    usable = (weights > 0) & (right > BLOCKED / 2)
    relative = weights / weights.amax(-1, keepdim=True).clamp(min=1e-6)
    mass = torch.where(usable, right + relative.clamp(min=1e-6).log(), BLOCKED).logsumexp(-1)
    return (scores.logsumexp(-1) - mass) * usable.any(-1)
