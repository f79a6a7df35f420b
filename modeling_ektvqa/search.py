"""Beam search for the likeliest whole answer. With one beam, it is the paper's greedy decoding."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from .choices import Kind
from .configuration_ektvqa import EKTVQAConfig
from .pointer import Choices
from .targets import BEGIN, END
from .transformer import BLOCKED

_ALTERNATIVES = 8


class Beams(NamedTuple):
    """Answers under way, the likeliest first. All are [rows, beams, ...]."""

    log_probability: Tensor
    outputs: Tensor  # [..., steps]
    alternatives: Tensor  # [..., steps, 8]: the likeliest outputs
    probabilities: Tensor  # [..., steps, 8]
    margin: Tensor  # the closest decision, as a difference of log odds
    cuts: Tensor  # [..., steps, 2]: log probabilities of the last answer kept and the first dropped
    sees: Tensor  # [..., places of the cache]

    @classmethod
    def start(cls, cached: Tensor, config: EKTVQAConfig) -> "Beams":
        shape = (len(cached), 1, config.max_steps, min(_ALTERNATIVES, config.answer_vocab_size))
        return cls(
            cached.new_zeros(shape[:2], dtype=torch.float),
            cached.new_full(shape[:3], END, dtype=torch.long),
            cached.new_zeros(shape, dtype=torch.long),
            cached.new_zeros(shape, dtype=torch.float),
            cached.new_full(shape[:2], -BLOCKED, dtype=torch.float),
            cached.new_full((*shape[:3], 2), BLOCKED, dtype=torch.float),
            cached[:, None],
        )

    def rows(self, kept: Tensor) -> "Beams":
        return Beams(*(part[kept] for part in self))

    def grown(self, scores: Tensor, step: int, choices: Choices, config: EKTVQAConfig) -> "Beams":
        """The best continuations by `scores`, [rows, beams, outputs]. An ended answer stays."""
        size, is_bce = config.answer_vocab_size, config.loss == "bce"
        width = min(config.beam_width, size)
        scores[..., : (BEGIN if step else END) + 1] = BLOCKED
        if step and config.extra_choices:
            _block_what_is_said(scores, self.outputs[..., :step] - size, choices, size)
        chances = scores.softmax(-1)
        probabilities, alternatives = (scores.sigmoid() if is_bce else chances).topk(
            self.alternatives.shape[-1]
        )
        # Outputs that spell the same text count as one.
        totals = functional.pad(chances[..., :size], (0, choices.meaning.shape[1]))
        meanings = choices.meaning[:, None].expand(-1, scores.shape[1], -1)
        totals.scatter_reduce_(2, meanings, chances[..., size:], "amax" if is_bce else "sum")
        best, meaning = totals.topk(width + 1)
        if step:
            ended = self.outputs[..., step - 1, None] == END
            best = torch.where(ended, torch.arange(width + 1, device=best.device) == 0, best)
            meaning = meaning.masked_fill(ended, END)
        longer = self.log_probability[..., None] + best.log().clamp(min=BLOCKED)
        log_probability, order = longer.flatten(1).topk(width + 1)
        row = torch.arange(len(order), device=order.device)[:, None]
        parent = order[:, :width] // (width + 1)
        meaning = meaning.flatten(1).gather(1, order[:, :width])
        taken, lead = _spelling(meaning, scores[row, parent, size:], choices, size)

        beams = Beams(*(part[row, parent] for part in self))
        beams.outputs[:, :, step] = taken
        beams.alternatives[:, :, step] = alternatives[row, parent]
        beams.probabilities[:, :, step] = probabilities[row, parent]
        beams.cuts[:, :, step] = log_probability[:, None, -2:]
        itself = torch.eye(width, dtype=torch.bool, device=row.device).expand(len(row), -1, -1)
        return beams._replace(
            log_probability=log_probability[:, :width],
            margin=beams.margin.minimum(lead),
            sees=torch.cat([beams.sees, itself], 2),
        )

    def keep(self, rows: Tensor, ended: "Beams") -> None:
        """Store the first of the `ended` beams in these rows."""
        best, rivals = ended.log_probability[:, :1], ended.log_probability[:, 1:]
        # A dropped answer was a close call only if it was nearly kept, and could still have won.
        last_kept, dropped = ended.cuts[:, 0].unbind(-1)
        leads = [ended.margin[:, :1], best - rivals, last_kept.maximum(best) - dropped]
        self.margin[rows, 0] = torch.cat(leads, 1).amin(1)
        self.outputs[rows] = ended.outputs[:, :1]
        self.alternatives[rows] = ended.alternatives[:, :1]
        self.probabilities[rows] = ended.probabilities[:, :1]


def _block_what_is_said(scores: Tensor, copied: Tensor, choices: Choices, size: int) -> None:
    """No printed word is used twice. The decoder is fed a copy's node, so it cannot tell whether it
    took all of `555-1535` or only its first part, and would add `1535` to either."""
    flat = copied.flatten(1)

    def of_copies(values: Tensor) -> Tensor:
        return values.gather(1, flat.clamp(min=0))[..., None]

    is_part = choices.kind == Kind.PART
    overlaps = (of_copies(choices.start) < choices.end[:, None]) & (
        choices.start[:, None] < of_copies(choices.end)
    )
    side_by_side = of_copies(is_part) & is_part[:, None]
    said = (overlaps & ~side_by_side & (flat >= 0)[..., None]).unflatten(1, copied.shape[1:]).any(2)
    scores[..., size:].masked_fill_(said, BLOCKED)
    # Nor may the vocabulary say it in the copy's place.
    meaning = choices.meaning[:, None].expand_as(said)
    scores.scatter_(2, meaning.masked_fill(~said | (meaning >= size), BEGIN), BLOCKED)


def _spelling(
    meaning: Tensor, scores: Tensor, choices: Choices, size: int
) -> tuple[Tensor, Tensor]:
    """The output for each meaning, and its lead. A copy comes first: it has a box to show."""
    is_copy = (choices.kind != Kind.CORRECTION) & (choices.kind != Kind.SECOND_CORRECTION)
    fits = choices.meaning[:, None] == meaning[..., None]
    ranks = (scores + 100 * is_copy[:, None]).masked_fill(~fits, BLOCKED)
    top, choice = functional.pad(ranks, (0, 1), value=BLOCKED).topk(2)
    found = top[..., 0] > BLOCKED / 2
    return (
        torch.where(found, size + choice[..., 0], meaning),
        torch.where(found, top[..., 0] - top[..., 1], -BLOCKED),
    )
