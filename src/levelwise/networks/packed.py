"""Weights laid out once as a processor with bf16 reads them.

PyTorch otherwise lays each one out anew for every product, which takes as long as multiplying a
round's few rows.
"""

import torch
from torch import Tensor, nn

_USUAL_ROWS = 24


class PackedBf16Linear(nn.Module):
    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self._packed = torch.ops.mkldnn._reorder_linear_weight(layer.weight.detach(), _USUAL_ROWS)
        self._bias = None if layer.bias is None else layer.bias.detach().clone()

    def forward(self, inputs: Tensor) -> Tensor:
        product = torch.ops.mkldnn._linear_pointwise
        outputs: Tensor = product(inputs, self._packed, self._bias, "none", [], "")
        return outputs


def compute_in_bf16(network: nn.Module) -> None:
    """Gives the same results sooner. Its weights cannot be changed afterwards."""
    for name, layer in network.named_children():
        if isinstance(layer, nn.Linear):
            setattr(network, name, PackedBf16Linear(layer))
        else:
            compute_in_bf16(layer)
