"""BERT's layers, run on real nodes only: padding exists just inside attention."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .configuration_ektvqa import EKTVQAConfig
from .linear import PackedLinear

# Finite, since an infinite score makes a NaN gradient; small enough for float16.
BLOCKED = -10_000.0

KeysValues = tuple[Tensor, Tensor]


class Packing:
    """Moves between padded sequences, a flat list of their real nodes, and rows without gaps."""

    def __init__(self, real: Tensor):  # [batch, places]
        self.batch, self.places = real.shape
        counts = real.sum(1)
        self.width = int(counts.max())
        self.rows = real.flatten().nonzero().squeeze(1)
        self.count = len(self.rows)
        self.is_full = self.count == self.batch * self.width
        # CPU kernels are compiled for each shape, so sizes are rounded up to few values.
        self.spare = 0 if self.is_full else -self.count % (1 << max(self.count.bit_length() - 5, 3))
        self.width += 0 if self.is_full else -self.width % 8
        starts = torch.arange(self.batch, device=real.device)[:, None] * self.width
        self.slots = (starts + real.cumsum(1) - 1).flatten()[self.rows]
        self._gathered = functional.pad(self.slots, (0, self.spare))

    def flatten(self, padded: Tensor) -> Tensor:
        return padded.flatten(0, 1).index_select(0, functional.pad(self.rows, (0, self.spare)))

    def unflatten(self, flat: Tensor) -> Tensor:
        return self._scatter(flat, self.rows, self.places)

    def to_rows(self, flat: Tensor) -> Tensor:
        if self.is_full:
            return flat.view(self.batch, self.width, *flat.shape[1:])
        return self._scatter(flat, self.slots, self.width)

    def from_rows(self, rows: Tensor) -> Tensor:
        flat = rows.flatten(0, 1)
        return flat if self.is_full else flat.index_select(0, self._gathered)

    def _scatter(self, flat: Tensor, index: Tensor, width: int) -> Tensor:
        return _Scatter.apply(flat, index, self.batch * width).view(
            self.batch, width, *flat.shape[1:]
        )


class _Scatter(torch.autograd.Function):
    """Rows copied into zeros. Autograd's own version copies the whole target twice more."""

    @staticmethod
    def forward(context, flat: Tensor, index: Tensor, size: int) -> Tensor:  # type: ignore[no-untyped-def]
        context.save_for_backward(functional.pad(index, (0, len(flat) - len(index))))
        context.count = len(index)
        return flat.new_zeros(size, *flat.shape[1:]).index_copy_(0, index, flat[: len(index)])

    @staticmethod
    def backward(context, gradient: Tensor) -> tuple[Tensor, None, None]:  # type: ignore[no-untyped-def]
        flat = gradient.index_select(0, context.saved_tensors[0])
        flat[context.count :] = 0
        return flat, None, None


def dropout(states: Tensor, rate: float, training: bool) -> Tensor:
    if not training or not rate:
        return states
    if states.device.type != "cpu":
        return functional.dropout(states, rate)
    # On a CPU the random numbers are dropout's whole cost, so each serves four elements.
    noise = torch.empty(states.numel() // 4 + 1, dtype=torch.int64).random_(-(2**63), None)
    draws = noise.view(torch.int16)[: states.numel()].view(states.shape)
    return states * (draws >= round((rate - 0.5) * 2**16)).to(states.dtype).div_(1 - rate)


class Layer(nn.Module):
    def __init__(self, config: EKTVQAConfig, heads: int):
        super().__init__()
        width = config.hidden_size
        self.heads = heads
        self.hidden_dropout, self.attention_dropout = (
            config.hidden_dropout,
            config.attention_dropout,
        )
        self.query_key_value = PackedLinear(width, 3 * width)
        self.attention_output = PackedLinear(width, width)
        self.attention_norm = nn.LayerNorm(width, config.layer_norm_eps)
        self.expand = PackedLinear(width, config.intermediate_size)
        self.contract = PackedLinear(config.intermediate_size, width)
        self.output_norm = nn.LayerNorm(width, config.layer_norm_eps)

    def forward(
        self,
        states: Tensor,
        bias: Tensor,
        packing: Packing | None,
        past: KeysValues | None,
        wanted: Tensor | None,
    ) -> tuple[Tensor, KeysValues]:
        """`states` is [nodes, width], or without packing [batch, new nodes, width]."""
        mixed = self.query_key_value(states)
        mixed = packing.to_rows(mixed) if packing else mixed
        by_head = mixed.unflatten(2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        query, key, value = by_head.contiguous()
        if past is not None:
            key, value = torch.cat([past[0], key], 2), torch.cat([past[1], value], 2)
        attended = self._attend(query, key, value, bias).transpose(1, 2).flatten(2)
        attended = packing.from_rows(attended) if packing else attended
        if wanted is not None:
            attended, states = attended.index_select(0, wanted), states.index_select(0, wanted)
        attended = self.attention_output(attended)
        states = self.attention_norm(states + dropout(attended, self.hidden_dropout, self.training))
        fed = self.contract(self.expand(states, gelu=True))
        states = self.output_norm(states + dropout(fed, self.hidden_dropout, self.training))
        return states, (key, value)

    def _attend(self, query: Tensor, key: Tensor, value: Tensor, bias: Tensor) -> Tensor:
        if query.is_cpu and (query.requires_grad or query.dtype == torch.bfloat16):
            # On a CPU the fused kernel is slower in bfloat16, and far slower backwards.
            # So is softmax in bfloat16, unless the length is a multiple of 32.
            scores = (query * query.shape[-1] ** -0.5) @ key.transpose(2, 3)
            weights = scores.float().add_(bias).softmax(-1)
            return dropout(weights, self.attention_dropout, self.training) @ value
        rate = self.attention_dropout if self.training else 0.0
        return functional.scaled_dot_product_attention(
            query, key, value, bias.to(query.dtype), rate
        )


class Transformer(nn.Module):
    def __init__(self, config: EKTVQAConfig, layers: int, heads: int):
        super().__init__()
        self.layers = nn.ModuleList(Layer(config, heads) for _ in range(layers))

    def forward(
        self,
        states: Tensor,
        allowed: Tensor,
        packing: Packing | None = None,
        past: list[KeysValues] | None = None,
        wanted: Tensor | None = None,
    ) -> tuple[Tensor, list[KeysValues]]:
        """`allowed` is [batch, queries or 1, keys], over the rows without gaps.

        Given `wanted` nodes, the last layer computes only those.
        """
        bias = torch.where(allowed, 0.0, BLOCKED)[:, None]
        present = []
        for index, layer in enumerate(self.layers):
            only = wanted if index + 1 == len(self.layers) else None
            states, keys_values = layer(states, bias, packing, past[index] if past else None, only)
            present.append(keys_values)
        return states, present
