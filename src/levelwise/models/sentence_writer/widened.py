"""Weights that stay in 16 bits, at half the memory, while the sums are in fp32.

PyTorch's own choices both cost too much: fp32 weights add 0.7 GB to the English writer, and bf16
sums are three times slower on a processor that lacks instructions for them.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import linear

from levelwise.models.memory import give_back_memory

# Few enough that their fp32 copy stays in the processor's cache.
_ROWS_AT_ONCE = 640


class WidenedLinear(nn.Module):
    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.weight = layer.weight
        self.bias = None if layer.bias is None else layer.bias.detach().clone()

    def forward(self, inputs: Tensor) -> Tensor:
        parts = [linear(inputs, rows.float()) for rows in self.weight.split(_ROWS_AT_ONCE)]
        outputs = torch.cat(parts, dim=-1)
        return outputs if self.bias is None else outputs + self.bias


class PackedLinear(nn.Module):
    """FBGEMM widens fp16 inside its kernel, which saves a third of a round's time."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        bias = None if layer.bias is None else layer.bias.detach().float()
        self._packed = torch.ops.quantized.linear_prepack_fp16(layer.weight.detach().float(), bias)

    def forward(self, inputs: Tensor) -> Tensor:
        outputs: Tensor = torch.ops.quantized.linear_dynamic_fp16(inputs, self._packed)
        return outputs


def fastest_linear() -> type[nn.Module]:
    """FBGEMM is in PyTorch's builds for x86 only."""
    return PackedLinear if torch.backends.quantized.engine in ("x86", "fbgemm") else WidenedLinear


def compute_in_fp32(network: nn.Module, kind: type[nn.Module], keep: nn.Module | None) -> None:
    """Gives the results of `network.float()`. Its weights cannot be changed afterwards.

    `keep` is the layer that shares its weight with an embedding, which packing would copy.
    """
    for name, layer in network.named_children():
        if isinstance(layer, nn.Linear):
            setattr(network, name, (WidenedLinear if layer is keep else kind)(layer))
        elif isinstance(layer, nn.Embedding):
            layer.register_forward_hook(lambda _layer, _ids, rows: rows.float())
        elif any(layer.children()):
            compute_in_fp32(layer, kind, keep)
            # The allocator would hold on to the weights that were replaced: 0.4 GB in all.
            give_back_memory()
        else:
            layer.float()
