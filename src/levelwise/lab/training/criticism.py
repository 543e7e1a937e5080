"""Tuning an encoder to tell what a teacher could print from what has a fault."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from safetensors.torch import save
from sklearn.metrics import roc_auc_score
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from transformers import AutoModel

from levelwise.core.writing import write_file
from levelwise.lab.networks.critic import Critic
from levelwise.lab.training.adapters import add_adapter
from levelwise.lab.training.batches import in_batches, padded
from levelwise.lab.training.loop import accelerator, train
from levelwise.lab.training.precision import training_dtype
from levelwise.lab.training.settings import Training

_RANK = 4
_ADAPTED = r".*layer\.\d+\..*(query|key|value|dense)"
_BATCH = 32
_SOUND_PER_REVIEWED = 0.3


class Judged(NamedTuple):
    text: str
    is_usable: bool
    is_held_out: bool


class Example(NamedTuple):
    ids: list[int]
    usable: bool


class Criticism:
    def __init__(self, base: Path, reviews: Sequence[Judged], sound: Sequence[str] = ()) -> None:
        """Each epoch also takes some of `sound`, as usable."""
        tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
        self._sound = [Example(tokenizer.encode(text).ids, True) for text in sound]
        self._lessons: list[Example] = []
        self._held_out: list[Example] = []
        for own in reviews:
            example = Example(tokenizer.encode(own.text).ids, own.is_usable)
            (self._held_out if own.is_held_out else self._lessons).append(example)
        encoder = AutoModel.from_pretrained(
            base,
            dtype=training_dtype(),
            add_pooling_layer=False,
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        )
        torch.manual_seed(0)
        add_adapter(encoder, _RANK, _ADAPTED)
        self._device = accelerator().device
        self.network = Critic(encoder).to(self._device)

    def learn(self, out: Path, epochs: int, learning_rate: float) -> float:
        """Write the adapter, and return its held-out AUC. The checkpoint goes beside it."""
        settings = Training(epochs=epochs, batch_size=_BATCH, learning_rate=learning_rate)
        out.parent.mkdir(parents=True, exist_ok=True)
        errors = train(self, settings, out.parent)
        weights = self.network.named_parameters()
        trained = {name: own.detach().half().cpu() for name, own in weights if own.requires_grad}
        write_file(out, save(trained))
        return 1 - min(errors)

    def examples(self, epoch: int, rng: Random) -> list[Example]:
        wanted = round(_SOUND_PER_REVIEWED * len(self._lessons))
        return self._lessons + rng.sample(self._sound, min(wanted, len(self._sound)))

    def length(self, example: Example) -> int:
        return len(example.ids)

    def loss(self, batch: list[Example]) -> Tensor:
        truths = torch.tensor([float(own.usable) for own in batch], device=self._device)
        return binary_cross_entropy_with_logits(self._odds(batch), truths)

    def validation_error(self) -> float:
        odds = in_batches(lambda own: self._odds(own).tolist(), self._held_out, self.length, _BATCH)
        return 1 - float(roc_auc_score([own.usable for own in self._held_out], odds))

    def _odds(self, batch: list[Example]) -> Tensor:
        ids = padded([own.ids for own in batch], self.network.base.config.pad_token_id)
        present = padded([[1] * len(own.ids) for own in batch]).bool()
        odds: Tensor = self.network(ids.to(self._device), present.to(self._device))
        return odds
