"""R-Net and BiDAF, seeded and a few units wide."""

import pytest
import torch

from levelwise.lab.gao.data.made_up import made_up_corpus
from levelwise.lab.gao.readers.inputs import Wordbook
from levelwise.lab.gao.readers.reader import Reader
from levelwise.lab.gao.recipes import FULL, SMOKE


@pytest.mark.parametrize("kind", ["bidaf", "rnet"])
@pytest.mark.parametrize("recipe", [SMOKE, FULL], ids=["smoke", "full"])
def test_a_reader_uses_every_weight_and_ignores_padding(kind, recipe):
    reader = Reader(
        recipe.reader.model_copy(update={"kind": kind, "vectors": "random", "width": 8})
    )
    item = made_up_corpus().dev[0]
    longer = item._replace(context=item.context * 3, question=item.question * 4)
    book = Wordbook([item, longer], "random")
    alone = reader.log_probabilities(book, book.examples[:1])[2]
    together = reader.log_probabilities(book, book.examples)[2]
    torch.testing.assert_close(alone[0], together[0])
    reader.network.train()
    for weight in reader.network.parameters():
        torch.nn.init.normal_(weight, std=0.1)
    reader.log_probabilities(book, book.examples)[2].sum().backward()
    matrices = [(name, p) for name, p in reader.network.named_parameters() if p.dim() > 1]
    assert [name for name, matrix in matrices if not matrix.grad.any()] == []
