"""Many continuations of one prompt, which share its keys and values and those of their stems."""

from collections.abc import Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from levelwise.models.pooling import pooled
from levelwise.networks.tree_attention import Tree
from levelwise.networks.tuned_language_model import TunedLanguageModel


class _Step(NamedTuple):
    tree: Tree
    tokens: Sequence[int]
    complexities: Sequence[int]
    positions: Sequence[int]
    tips: int
    """How many of the last tokens end a branch."""


class Branches:
    log_probabilities: NDArray[np.float32]
    """For each branch's next token: (branches, vocabulary)."""

    def __init__(
        self, network: TunedLanguageModel, prompt: Sequence[int], complexities: Sequence[int] = ()
    ) -> None:
        self._network, self._depth = network, len(prompt)
        length = torch.tensor([len(prompt)], device=network.base.device)
        self._tree = Tree(network.attention(length, len(prompt))[0])
        self._take(_Step(self._tree, prompt, complexities, range(len(prompt)), tips=1))

    def extend(
        self, parents: Sequence[int], tokens: Sequence[int], complexities: Sequence[int] = ()
    ) -> None:
        """Replace the branches with new ones, each a parent and one more token."""
        self._tree.branch([self._tips[parent] for parent in parents])
        positions = [self._depth] * len(tokens)
        self._take(_Step(self._tree, tokens, complexities, positions, tips=len(tokens)))
        self._depth += 1

    def _take(self, step: _Step) -> None:
        self._tips = range(len(step.tokens))[-step.tips :]
        [self.log_probabilities] = pooled(self._network, partial(_run, self._network), [step])


def _run(network: TunedLanguageModel, steps: list[_Step]) -> list[NDArray[np.float32]]:
    trees, *columns, tips = zip(*steps, strict=True)
    ids, complexities, positions = (
        torch.tensor([[value for own in column for value in own]], device=network.base.device)
        for column in columns
    )
    ends = accumulate(len(step.tokens) for step in steps)
    rows = [row for end, count in zip(ends, tips, strict=True) for row in range(end - count, end)]
    with torch.inference_mode():
        states = network(ids, complexities, trees, positions)
        scores = network.logits(states[0, rows]).log_softmax(dim=-1).cpu()
    return [own.numpy() for own in scores.split_with_sizes(tips)]
