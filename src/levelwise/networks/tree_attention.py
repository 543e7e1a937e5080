"""Attention for several prompts' continuations in one pass, each over a tree of its own.

Everything but attention treats tokens one by one. So the new tokens of all trees are laid end to
end, with no padding, and each weight is read from memory once for them all.
"""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from transformers import AttentionInterface, AttentionMaskInterface

NAME = "trees"
_SDPA = AttentionInterface()["sdpa"]


class Tree:
    """The keys and values of a prompt and its branches. A branch sees only its ancestors."""

    def __init__(self, prompt_sees: Tensor) -> None:
        self.sees = prompt_sees
        """(new tokens, cached and new tokens)"""
        self._layers: dict[int, Tensor] = {}  # each (key and value, heads, tokens, width)
        self._needed = torch.arange(0)

    def branch(self, parents: Sequence[int]) -> None:
        """Make room for a child of each parent, and forget the tokens that have no heir."""
        ancestors = self.sees[list(parents)]
        self._needed = ancestors.any(dim=0).nonzero()[:, 0]
        own = torch.eye(len(parents), dtype=torch.bool, device=ancestors.device)
        self.sees = torch.cat([ancestors[:, self._needed], own], dim=1)

    def grow(self, layer: int, new: Tensor) -> Tensor:
        if layer in self._layers:
            new = torch.cat([self._layers[layer].index_select(2, self._needed), new], dim=2)
        self._layers[layer] = new
        return new


def _attend(
    module: Any,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None,
    trees: Sequence[Tree] = (),
    **options: Any,
) -> Any:
    if not trees:
        return _SDPA(module, query, key, value, attention_mask, **options)
    sizes = [len(tree.sees) for tree in trees]
    queries, news = (own.split_with_sizes(sizes, 2) for own in (query, torch.cat([key, value])))
    outputs = []
    for tree, own, new in zip(trees, queries, news, strict=True):
        keys, values = tree.grow(module.layer_idx, new).chunk(2)
        outputs.append(_SDPA(module, own, keys, values, tree.sees[None, None], **options)[0])
    return torch.cat(outputs, dim=1), None


AttentionInterface.register(NAME, _attend)
AttentionMaskInterface.register(NAME, AttentionMaskInterface()["sdpa"])
