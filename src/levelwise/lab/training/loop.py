"""The training loop. Killed at any moment, it goes on from its checkpoint to the same weights."""

import math
import random
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Protocol, TypeVar

import torch
from accelerate import Accelerator
from torch import Tensor, nn
from torch.nn.attention import SDPBackend, sdpa_kernel
from tqdm import tqdm

from levelwise.core.errors import InputError, LevelwiseError
from levelwise.core.writing import replacing
from levelwise.lab.training.batches import BATCHES_PER_POOL, shuffled_batches
from levelwise.lab.training.precision import has_fast_bf16
from levelwise.lab.training.settings import Training
from levelwise.models.hardware import DEVICE_VARIABLE, wants_gpu

Example = TypeVar("Example")

CHECKPOINT = "checkpoint.pt"
_SECONDS_BETWEEN_CHECKPOINTS = 60.0
_WARM_UP_SHARE = 0.04


class Task(Protocol[Example]):
    """What is to be learned. Only the network's parameters that need gradients are trained."""

    @property
    def network(self) -> nn.Module: ...

    def examples(self, epoch: int, rng: random.Random) -> Sequence[Example]:
        """As many in every epoch."""

    def length(self, example: Example) -> int: ...

    def loss(self, batch: list[Example]) -> Tensor: ...

    def validation_error(self) -> float:
        """The weights of the epoch with the lowest are kept."""


@dataclass
class _Progress:
    step: int = 0
    errors: list[float] = field(default_factory=list)
    best: dict[str, Tensor] = field(default_factory=dict)

    @property
    def epochs_since_best(self) -> int:
        return self.errors[::-1].index(min(self.errors)) if self.errors else 0


def accelerator() -> Accelerator:
    if not wants_gpu():
        return Accelerator(cpu=True, mixed_precision="bf16" if has_fast_bf16() else "no")
    if not torch.cuda.is_available():
        raise InputError(
            f"{DEVICE_VARIABLE} is cuda, but PyTorch finds no NVIDIA GPU. "
            "Install its CUDA build, or set it to cpu."
        )
    return Accelerator(mixed_precision="bf16" if torch.cuda.is_bf16_supported() else "no")


def train(
    task: Task[Example], settings: Training, folder: Path, batches_per_pool: int = BATCHES_PER_POOL
) -> list[float]:
    """Leave the network with its best weights, and return each epoch's validation error."""
    machine = accelerator()
    network = task.network.to(machine.device)
    weights = {name: p for name, p in network.named_parameters() if p.requires_grad}
    optimizer = machine.prepare(_optimizer(list(weights.values()), settings))
    checkpoint = folder / CHECKPOINT
    progress = _resume(checkpoint, network, optimizer) if checkpoint.exists() else _Progress()
    bar = tqdm(desc=folder.name, initial=progress.step, **_bar_options())
    saved_at = time.monotonic()
    while len(progress.errors) < settings.epochs and progress.epochs_since_best < settings.patience:
        epoch = len(progress.errors)
        rng = random.Random(f"{settings.seed} {epoch}")
        examples = task.examples(epoch, rng)
        batches = shuffled_batches(
            examples, task.length, settings.batch_size, rng, batches_per_pool
        )
        bar.total = steps = len(batches) * settings.epochs
        network.train()
        for batch in batches[progress.step - epoch * len(batches) :]:
            # A seed for each step: dropout then needs no state in the checkpoint.
            torch.manual_seed(settings.seed * 10_000_019 + progress.step)
            for group in optimizer.param_groups:
                group["lr"] = settings.learning_rate * _rate(progress.step, steps)
            with _arithmetic(machine):
                loss = task.loss(batch)
            machine.backward(loss)
            machine.clip_grad_norm_(weights.values(), settings.gradient_norm)
            optimizer.step()
            optimizer.zero_grad()
            # Only now, because reading the loss waits for a GPU to finish.
            if not math.isfinite(loss.item()):
                raise LevelwiseError(f"Training {folder.name} diverged. Lower its learning rate.")
            progress.step += 1
            bar.update()
            if time.monotonic() - saved_at >= _SECONDS_BETWEEN_CHECKPOINTS:
                _save(checkpoint, weights, optimizer, progress)
                saved_at = time.monotonic()
        network.eval()
        with torch.no_grad(), _arithmetic(machine):
            progress.errors.append(task.validation_error())
        if not progress.epochs_since_best:
            progress.best = {name: weight.detach().clone() for name, weight in weights.items()}
        bar.set_postfix(epoch=epoch + 1, error=round(progress.errors[-1], 3))
        _save(checkpoint, weights, optimizer, progress)
    bar.close()
    network.load_state_dict(progress.best, strict=False)
    network.eval()
    return progress.errors


@contextmanager
def _arithmetic(machine: Accelerator) -> Iterator[None]:
    """The precision and the attention kernel, for every network that is trained."""
    # For texts this short, a fused kernel's backward pass is several times slower on a processor.
    kernels = [SDPBackend.MATH]
    if machine.device.type == "cuda":
        # Not cuDNN's, which plans anew for each shape, and the batches have many.
        kernels += [SDPBackend.FLASH_ATTENTION, SDPBackend.EFFICIENT_ATTENTION]
    with machine.autocast(), sdpa_kernel(kernels):
        yield


def _optimizer(weights: list[nn.Parameter], settings: Training) -> torch.optim.Optimizer:
    groups = [
        {"params": [w for w in weights if w.dim() > 1], "weight_decay": settings.weight_decay},
        {"params": [w for w in weights if w.dim() <= 1], "weight_decay": 0.0},
    ]
    return torch.optim.AdamW(groups, settings.learning_rate, betas=(0.9, 0.98), fused=True)


def _rate(step: int, steps: int) -> float:
    """A straight rise from zero, then a straight fall to it."""
    return min((step + 1) / (_WARM_UP_SHARE * steps), 1 - step / steps)


def _bar_options() -> dict[str, float]:
    # In a log file, a line a minute is enough.
    seconds = 0.5 if sys.stderr.isatty() else 60
    return {"mininterval": seconds, "maxinterval": seconds, "smoothing": 0.05}


def _save(
    path: Path,
    weights: dict[str, nn.Parameter],
    optimizer: torch.optim.Optimizer,
    progress: _Progress,
) -> None:
    state = {"weights": weights, "optimizer": optimizer.state_dict(), "progress": asdict(progress)}
    with replacing(path) as partial:
        torch.save(state, partial)


def _resume(path: Path, network: nn.Module, optimizer: torch.optim.Optimizer) -> _Progress:
    state = torch.load(path, map_location="cpu", weights_only=True)
    network.load_state_dict(state["weights"], strict=False)
    optimizer.load_state_dict(state["optimizer"])
    return _Progress(**state["progress"])
