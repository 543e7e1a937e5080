"""A LoRA adapter (Hu et al. 2022), added into the weights that it was trained beside."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn

_DOWN, _UP = ".lora_A.default.weight", ".lora_B.default.weight"


def merge_adapter(network: nn.Module, trained: Mapping[str, Tensor]) -> None:
    """Weights that are no part of an adapter replace the network's own.

    peft does this too, but takes longer to import than the writer takes to answer.
    """
    with torch.no_grad():
        for name, tensor in trained.items():
            if name.endswith(_DOWN):
                layer = name.removesuffix(_DOWN)
                change = trained[layer + _UP].float() @ tensor.float()
                network.get_parameter(f"{layer}.weight").add_(change)
            elif not name.endswith(_UP):
                network.get_parameter(name).copy_(tensor)
