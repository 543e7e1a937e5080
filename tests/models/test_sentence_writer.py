"""The sentence writers' engine, on seeded networks a few units wide."""

from copy import deepcopy

import pytest
import torch
from transformers import AutoConfig, AutoModelForCausalLM

from levelwise.models.sentence_writer.branches import Branches
from levelwise.models.sentence_writer.widened import WidenedLinear, compute_in_fp32, fastest_linear
from levelwise.networks.tuned_language_model import TunedLanguageModel


def untrained(kind, dtype):
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
    config = AutoConfig.for_model(
        kind, vocab_size=700, intermediate_size=32, initializer_range=0.2, is_decoder=True, **sizes
    )
    return AutoModelForCausalLM.from_config(config, dtype=dtype).eval()


@pytest.mark.parametrize("kind", ["llama", "bert"])
@pytest.mark.parametrize("linear", [WidenedLinear, fastest_linear()])
def test_weights_kept_in_bf16_give_the_results_of_fp32(kind, linear):
    narrow = untrained(kind, torch.bfloat16)
    wide, ids = deepcopy(narrow).float(), torch.tensor([[5, 699, 7]])
    compute_in_fp32(narrow, linear, keep=narrow.get_output_embeddings())
    torch.testing.assert_close(narrow(ids).logits, wide(ids).logits)
    assert narrow.get_input_embeddings().weight.dtype == torch.bfloat16
    assert isinstance(narrow.get_output_embeddings(), WidenedLinear)


@pytest.mark.parametrize("kind", ["llama", "bert"])
def test_each_branch_has_the_chances_of_its_own_tokens_read_whole(kind):
    network = TunedLanguageModel(untrained(kind, torch.float32), controls=1, levels=None)
    branches = Branches(network, [1, 2, 3])
    branches.extend([0, 0, 0], [4, 5, 6])
    branches.extend([2, 0, 2], [7, 8, 9])
    ids = torch.tensor([[1, 2, 3, 6, 7], [1, 2, 3, 4, 8], [1, 2, 3, 6, 9]])
    sees = network.attention(torch.tensor([3, 3, 3]), 5)
    whole = network.logits(network(ids, ids, sees, torch.arange(5)[None])[:, -1]).log_softmax(-1)
    torch.testing.assert_close(torch.from_numpy(branches.log_probabilities), whole)
