"""Fine-tuning a pretrained model to write from keywords and levels, and decoding with it."""

import math
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import torch
from peft import LoraConfig, inject_adapter_in_model
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.functional import cross_entropy

from levelwise.lab.sentences.dataset import MOST_WORDS, Dataset, Sample
from levelwise.lab.sentences.languages import Lexis, complexity_of
from levelwise.lab.sentences.recipes import TunedSettings
from levelwise.lab.sentences.systems import Conditioning
from levelwise.lab.training.batches import in_batches, padded
from levelwise.lab.training.loop import accelerator, train
from levelwise.networks.beam_search import beam_search
from levelwise.networks.tuned_language_model import TunedLanguageModel
from levelwise.runtime.branches import Branches
from levelwise.sentences.pieces import PieceMaker, Pieces

_BATCH = 16
_MOST_VALIDATED = 500
_ADAPTED = r".*layers?\.\d+\..*(?:_proj|query|key|value|dense)"


class Example(NamedTuple):
    prompt: Pieces
    sentence: Pieces


class TunedWriter:
    def __init__(
        self,
        settings: TunedSettings,
        told: Conditioning,
        lexis: Lexis,
        dataset: Dataset,
        base: tuple[Any, Tokenizer],
    ) -> None:
        self._settings, self._dataset = settings, dataset
        model, tokenizer = base
        self.pieces = PieceMaker(tokenizer, model.config.vocab_size, complexity_of(lexis))
        torch.manual_seed(settings.training.seed)
        adapter = LoraConfig(r=settings.rank, lora_alpha=settings.rank, target_modules=_ADAPTED)
        inject_adapter_in_model(adapter, model)
        levels = len(lexis.scale) if told.complexity_embedding else None
        self._device = accelerator().device
        self.network = TunedLanguageModel(model, len(self.pieces.controls), levels).to(self._device)
        for weight in self.network.parameters():
            if weight.requires_grad:
                weight.data = weight.data.float()

    def learn(self, folder: Path) -> list[float]:
        return train(self, self._settings.training, folder)

    def examples(self, epoch: int, rng: Random) -> list[Example]:
        return list(map(self._example, self._dataset.train[: self._settings.samples]))

    def length(self, example: Example) -> int:
        return len(example.prompt.ids) + len(example.sentence.ids)

    def loss(self, batch: list[Example]) -> Tensor:
        return self._surprise(batch).mean()

    def validation_error(self) -> float:
        examples = list(map(self._example, self._dataset.validation[:_MOST_VALIDATED]))
        total = sum(in_batches(lambda b: self._surprise(b).tolist(), examples, self.length, _BATCH))
        return math.exp(total / sum(len(example.sentence.ids) for example in examples))

    def write(self, requests: Sequence[Sample], system: str) -> list[str]:
        return [self.pieces.text(self._search(self._example(r).prompt)) for r in requests]

    def _example(self, sample: Sample) -> Example:
        prompt = self.pieces.prompt(sample.keywords, sample.levels)
        return Example(prompt, self.pieces.sentence(sample.sentence))

    def _surprise(self, batch: list[Example]) -> Tensor:
        ids = padded([p.ids + s.ids for p, s in batch]).to(self._device)
        complexities = padded([p.complexities + s.complexities for p, s in batch]).to(self._device)
        starts = torch.tensor([len(example.prompt.ids) for example in batch], device=self._device)
        stops = torch.tensor(list(map(self.length, batch)), device=self._device)
        places = torch.arange(ids.shape[1] - 1, device=self._device)[None]
        sees = self.network.attention(starts, places.shape[1])
        states = self.network(ids[:, :-1], complexities[:, :-1], sees, places)
        # The vocabulary is the largest layer, so only the sentence's places go through it.
        wanted = (places + 1 >= starts[:, None]) & (places + 1 < stops[:, None])
        each = cross_entropy(
            self.network.logits(states[wanted]), ids[:, 1:][wanted], reduction="none"
        )
        return each.new_zeros(len(batch)).index_add(0, wanted.nonzero()[:, 0], each)

    def _search(self, prompt: Pieces) -> list[int]:
        beam, pieces = self._settings.beam, self.pieces
        branches = Branches(self.network, *prompt)
        texts: list[str] = []

        def step(last: Tensor, state: list[Tensor]) -> tuple[Tensor, list[Tensor]]:
            if texts:
                parents, tokens = state[0][0].tolist(), last[0].tolist()
                texts[:] = [
                    texts[p] + pieces.spelling(t) for p, t in zip(parents, tokens, strict=True)
                ]
                branches.extend(parents, tokens, list(map(pieces.complexity.of_last_piece, texts)))
            else:
                texts[:] = [""] * beam
            scores = torch.from_numpy(branches.log_probabilities).expand(beam, -1).clone()
            # Each hypothesis's state is its branch's number, which its children then inherit.
            return scores[None], [torch.arange(beam)[None]]

        search = beam_search(
            step, [torch.zeros(1)], beam, start=-1, end=pieces.end, longest=2 * MOST_WORDS
        )
        return search[0]
