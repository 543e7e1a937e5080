"""Many continuations of one prompt, which grow a token at a time.

They lie in one row of the model's cache, as a tree, and a mask shows each only its ancestors.
A row for each would hold the same keys and values many times over.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from transformers import DynamicCache

from levelwise.networks.tuned_language_model import TunedLanguageModel


class Branches:
    log_probabilities: NDArray[np.float32]
    """For each branch's next token: (branches, vocabulary)."""

    def __init__(
        self, network: TunedLanguageModel, prompt: Sequence[int], complexities: Sequence[int] = ()
    ) -> None:
        self._network, self._cache, self._depth = network, DynamicCache(), len(prompt)
        sees = network.attention(self._tensor([len(prompt)]), len(prompt))[0]
        self._read(prompt, complexities, range(len(prompt)), sees, tips=1)

    def extend(
        self, parents: Sequence[int], tokens: Sequence[int], complexities: Sequence[int] = ()
    ) -> None:
        """Replace the branches with new ones, each a parent and one more token."""
        ancestors = self._lineages[list(parents)]  # (branches, cached tokens)
        has_heir = ancestors.any(dim=0)
        layer: Any
        for layer in self._cache.layers:
            layer.keys, layer.values = layer.keys[:, :, has_heir], layer.values[:, :, has_heir]
        itself = torch.eye(len(tokens), dtype=torch.bool, device=ancestors.device)
        sees = torch.cat([ancestors[:, has_heir], itself], dim=1)
        self._read(tokens, complexities, [self._depth] * len(tokens), sees, tips=len(tokens))
        self._depth += 1

    def _read(
        self,
        tokens: Sequence[int],
        complexities: Sequence[int],
        positions: Sequence[int],
        sees: Tensor,
        tips: int,
    ) -> None:
        """The last `tips` tokens each end a branch."""
        ids, levels, places = (self._tensor(own)[None] for own in (tokens, complexities, positions))
        with torch.inference_mode():
            states = self._network(ids, levels, sees[None], places, self._cache)
            scores = self._network.logits(states[0, -tips:]).log_softmax(dim=-1)
        self._lineages: Tensor = sees[-tips:]
        self.log_probabilities = scores.cpu().numpy()

    def _tensor(self, values: Sequence[int]) -> Tensor:
        return torch.tensor(values, dtype=torch.long, device=self._network.base.device)
