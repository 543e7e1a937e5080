"""Many continuations of one prompt, held as a tree in a single key-value cache.

Each branch attends only to its own ancestors. The prompt is thus stored once, and copying or
dropping a branch moves a row of a mask instead of the cache.
"""

from collections.abc import Sequence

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
        self._network = network
        self._device = next(network.parameters()).device
        self._cache = DynamicCache()
        self._depth = len(prompt)
        self._ancestors = torch.ones(1, len(prompt), dtype=torch.bool)  # (branches, cached)
        sees = network.attention(torch.tensor([len(prompt)]), len(prompt))[0]
        self._run(prompt, complexities, sees, torch.arange(len(prompt)), kept=1)

    def extend(
        self, parents: Sequence[int], tokens: Sequence[int], complexities: Sequence[int] = ()
    ) -> None:
        """Replace the branches with new ones, each a parent and one more token."""
        own = torch.eye(len(tokens), dtype=torch.bool)
        self._ancestors = torch.cat([self._ancestors[list(parents)], own], dim=1)
        positions = torch.full((len(tokens),), self._depth)
        self._run(tokens, complexities, self._ancestors, positions, kept=len(tokens))
        self._depth += 1

    def _run(
        self,
        tokens: Sequence[int],
        complexities: Sequence[int],
        sees: Tensor,
        positions: Tensor,
        kept: int,
    ) -> None:
        inputs = (torch.tensor(tokens), torch.tensor(complexities), sees, positions)
        with torch.inference_mode():
            states = self._network(*(row[None].to(self._device) for row in inputs), self._cache)
            scores = self._network.logits(states[0, -kept:]).log_softmax(dim=-1)
        self.log_probabilities = scores.cpu().numpy()
