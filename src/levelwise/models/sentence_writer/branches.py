"""Many continuations of one prompt, which grow a token at a time."""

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
        self._network, self._cache, self._depth = network, DynamicCache(), 0
        sees = network.attention(self._tensor([len(prompt)]), len(prompt))
        self._read(self._tensor(prompt)[None], self._tensor(complexities)[None], sees)

    def extend(
        self, parents: Sequence[int], tokens: Sequence[int], complexities: Sequence[int] = ()
    ) -> None:
        """Replace the branches with new ones, each a parent and one more token."""
        self._cache.batch_select_indices(self._tensor(parents))
        self._read(self._tensor(tokens)[:, None], self._tensor(complexities)[:, None])

    def _read(self, ids: Tensor, complexities: Tensor, sees: Tensor | None = None) -> None:
        positions = self._tensor(range(self._depth, self._depth + ids.shape[1]))[None]
        self._depth += ids.shape[1]
        with torch.inference_mode():
            states = self._network(ids, complexities, sees, positions, self._cache)
            scores = self._network.logits(states[:, -1]).log_softmax(dim=-1)
        self.log_probabilities = scores.cpu().numpy()

    def _tensor(self, values: Sequence[int]) -> Tensor:
        return torch.tensor(values, dtype=torch.long, device=self._network.base.device)
