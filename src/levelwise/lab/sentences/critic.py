"""Tune an encoder to tell usable sentences from faulty ones, by a review of the writer's.

python -m levelwise.lab.sentences.critic LANG datasets/sentence-reviews/LANG.tsv OUT_DIR \\
    [--sound datasets/example-sentences/LANG.tsv]

Run again, it resumes. The ranking must then be fitted anew.
"""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
import typer
from safetensors.torch import save
from sklearn.metrics import roc_auc_score
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from transformers import AutoModel

from levelwise.core.writing import write_file
from levelwise.lab.networks.critic import Critic
from levelwise.lab.sentences.reviews import Reviewed, read_reviews
from levelwise.lab.sentences.written import read_written
from levelwise.lab.training.adapters import add_adapter
from levelwise.lab.training.batches import in_batches, padded
from levelwise.lab.training.loop import accelerator, train
from levelwise.lab.training.precision import training_dtype
from levelwise.lab.training.settings import Training
from levelwise.models.cache import fetch
from levelwise.models.catalogue import CHINESE_CRITIC_BASE, CRITIC_BASE

_RANK = 4
_ADAPTED = r".*layer\.\d+\..*(query|key|value|dense)"
_BATCH = 32
_BASES = {"en": CRITIC_BASE, "zh": CHINESE_CRITIC_BASE}
_LEARNING_RATES = {"en": 6e-4, "zh": 1e-3}
# The writer's longer sentences mostly fail, so by them alone a second clause would be a fault.
_SOUND_PER_REVIEWED = 0.3
# More keywords than this make strained sentences.
_MOST_KEYWORDS = 3


class Example(NamedTuple):
    ids: list[int]
    usable: bool


class Criticism:
    def __init__(self, base: Path, reviews: Sequence[Reviewed], sound: Sequence[str] = ()) -> None:
        tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
        self._sound = [Example(tokenizer.encode(text).ids, True) for text in sound]
        self._lessons: list[Example] = []
        self._held_out: list[Example] = []
        for own in reviews:
            example = Example(tokenizer.encode(own.sentence).ids, not own.fault)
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


def main(
    language: str, reviews: Path, out: Path, epochs: int = 2, sound: Path | None = None
) -> None:
    """SOUND has sentences that another wrote, all taken as usable."""
    written = read_written(sound) if sound else []
    texts = [own.sentence for own in written if len(own.keywords) <= _MOST_KEYWORDS]
    task = Criticism(fetch(_BASES[language]), read_reviews(reviews), texts)
    settings = Training(epochs=epochs, batch_size=_BATCH, learning_rate=_LEARNING_RATES[language])
    out.mkdir(parents=True, exist_ok=True)
    errors = train(task, settings, out)
    weights = task.network.named_parameters()
    trained = {name: own.detach().half().cpu() for name, own in weights if own.requires_grad}
    write_file(out / f"critic-{language}.safetensors", save(trained))
    print(f"Held-out AUC: {1 - min(errors):.3f}")


if __name__ == "__main__":
    typer.run(main)
