"""A linear layer that is two to three times faster at answering on a CPU."""

from weakref import WeakKeyDictionary

import torch
from torch import Tensor, nn
from torch.nn import functional

from .precision import has_fast_bf16

# Kept apart from the modules, since packed tensors can be neither copied nor saved.
_packed: WeakKeyDictionary[nn.Module, dict[tuple[object, ...], Tensor]] = WeakKeyDictionary()
_HAS_ONEDNN = torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability() in (
    "AVX2",
    "AVX512",
)


class PackedLinear(nn.Linear):
    """In inference mode, the weight is laid out for oneDNN once, not at each call."""

    def forward(self, states: Tensor, gelu: bool = False) -> Tensor:
        weight = self.weight
        dtype = (
            torch.get_autocast_dtype("cpu") if torch.is_autocast_enabled("cpu") else weight.dtype
        )
        is_packable = _HAS_ONEDNN and weight.is_cpu and not weight.is_inference()
        if not (is_packable and torch.is_inference_mode_enabled() and _has_kernel(dtype)):
            _packed.pop(self, None)  # an optimiser may be about to change the weight
            outputs = super().forward(states)
            return functional.gelu(outputs) if gelu else outputs
        packed, key = _packed.setdefault(self, {}), (weight.data_ptr(), weight._version, dtype)
        if key not in packed:
            packed = _packed[self] = {k: old for k, old in packed.items() if k[:2] == key[:2]}
            packed[key] = torch.ops.mkldnn._reorder_linear_weight(weight.to(dtype), None)
        bias, (then, form) = self.bias.to(dtype), ("gelu", "none") if gelu else ("none", "")
        return torch.ops.mkldnn._linear_pointwise(
            states.to(dtype), packed[key], bias, then, [], form
        )


def _has_kernel(dtype: torch.dtype) -> bool:
    return dtype == torch.float32 or (
        dtype == torch.bfloat16 and has_fast_bf16(torch.device("cpu"))
    )
