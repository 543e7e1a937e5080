"""A pretrained model, made ready to be tuned."""

import transformers

from levelwise.lab.training.adapters import add_adapter


def test_only_the_adapter_is_trained_and_no_kernel_is_fetched(tmp_path):
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 2}
    config = transformers.LlamaConfig(vocab_size=8, num_hidden_layers=1, **sizes)
    transformers.LlamaModel(config).save_pretrained(tmp_path)
    model = transformers.LlamaModel.from_pretrained(tmp_path)
    add_adapter(model, 2, r".*q_proj")
    trained = [name for name, weight in model.named_parameters() if weight.requires_grad]
    assert trained == [f"layers.0.self_attn.q_proj.lora_{part}.default.weight" for part in "AB"]
    assert not model.train().use_kernels
