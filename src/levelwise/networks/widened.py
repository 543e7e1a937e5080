"""Weights that stay in bf16, at half the memory, on a processor that must compute in fp32."""

import torch
from torch import Tensor, nn
from torch.nn.functional import linear

# Few enough that their fp32 copy stays in the processor's cache.
_ROWS_AT_ONCE = 640


class WidenedLinear(nn.Module):
    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.weight, self.bias = layer.weight, layer.bias

    def forward(self, inputs: Tensor) -> Tensor:
        parts = [linear(inputs, rows.float()) for rows in self.weight.split(_ROWS_AT_ONCE)]
        outputs = torch.cat(parts, dim=-1)
        return outputs if self.bias is None else outputs + self.bias


def compute_in_fp32(network: nn.Module) -> None:
    """Gives the results of `network.float()`."""
    for name, layer in network.named_children():
        if isinstance(layer, nn.Linear):
            setattr(network, name, WidenedLinear(layer))
        elif isinstance(layer, nn.Embedding):
            layer.register_forward_hook(lambda _layer, _ids, rows: rows.float())
        elif any(layer.children()):
            compute_in_fp32(layer)
        else:
            layer.float()
