"""A vector for any word: the mean of a hub model's input embeddings for the word's pieces."""

import zlib
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor, nn

from levelwise.lab.gao.recipes import Vectors
from levelwise.models.cache import loading
from levelwise.models.catalogue import WORD_VECTORS

WIDTHS: dict[Vectors, int] = {"pretrained": 768, "random": 32}


def word_vectors(words: Sequence[str], kind: Vectors) -> Tensor:
    """A row of unit length for each word."""
    if kind == "random":
        seeds = (torch.Generator().manual_seed(zlib.crc32(w.lower().encode())) for w in words)
        rows = torch.stack([torch.randn(WIDTHS[kind], generator=seed) for seed in seeds])
    else:
        tokenizer, table = _pretrained()
        pieces = [e.ids for e in tokenizer.encode_batch(words, add_special_tokens=False)]
        flat = torch.tensor([piece for word in pieces for piece in word], dtype=torch.long)
        offsets = torch.tensor([0, *accumulate(map(len, pieces[:-1]))])
        rows = nn.functional.embedding_bag(flat, table, offsets)
    return nn.functional.normalize(rows, dim=1)


@cache
def principal_axes(kind: Vectors, count: int) -> Tensor:
    """The directions in which the vectors differ most, as columns, the same on every machine."""
    if kind == "random":
        return torch.eye(WIDTHS[kind], count)
    table = _pretrained()[1].double()
    axes: Tensor = torch.linalg.eigh(table.T @ table).eigenvectors[:, -count:]
    # An eigenvector's sign is the solver's choice.
    return (axes * axes.gather(0, axes.abs().argmax(dim=0, keepdim=True)).sign()).float()


@cache
def _pretrained() -> tuple[Tokenizer, Tensor]:
    with loading(WORD_VECTORS) as folder:
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        table = load_file(folder / "embeddings.safetensors")["table"].float()
    # All of BERT's embeddings lean one way, which would make any two words look alike.
    return tokenizer, table - table.mean(dim=0)
