"""What a GGUF file says of its model beside the weights: sizes, words and the chat template."""

from typing import Any, NamedTuple

import gguf


class Architecture(NamedTuple):
    gguf: gguf.MODEL_ARCH
    pre_tokenizer: str
    chat_template: str
    """The publisher's layout without today's date, which would change the output every day."""


ARCHITECTURES = {
    "smollm3": Architecture(
        gguf.MODEL_ARCH.SMOLLM3,
        "smaug-bpe",
        "<|im_start|>system\n## Metadata\n\nReasoning Mode: /no_think\n\n"
        "## Custom Instructions\n\nYou are a helpful AI assistant.\n\n"
        "{% for m in messages %}{{ '<|im_start|>' + m.role + '\\n' }}"
        "{% if m.role == 'assistant' %}{{ '<think>\\n\\n</think>\\n' }}{% endif %}"
        "{{ m.content + '<|im_end|>\\n' }}{% endfor %}"
        "{% if add_generation_prompt %}{{ '<|im_start|>assistant\\n<think>\\n\\n</think>\\n' }}"
        "{% endif %}",
    ),
    "granite": Architecture(
        gguf.MODEL_ARCH.GRANITE,
        "refact",
        "<|start_of_role|>system<|end_of_role|>You are a helpful AI assistant.<|end_of_text|>\n"
        "{% for m in messages %}{{ '<|start_of_role|>' + m.role + '<|end_of_role|>' }}"
        "{{ m.content + '<|end_of_text|>\\n' }}{% endfor %}"
        "{% if add_generation_prompt %}<|start_of_role|>assistant<|end_of_role|>{% endif %}",
    ),
}


def describe(writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    architecture = ARCHITECTURES[config["model_type"]]
    settings = {
        "num_hidden_layers": writer.add_block_count,
        "max_position_embeddings": writer.add_context_length,
        "hidden_size": writer.add_embedding_length,
        "intermediate_size": writer.add_feed_forward_length,
        "num_attention_heads": writer.add_head_count,
        "num_key_value_heads": writer.add_head_count_kv,
        "rms_norm_eps": writer.add_layer_norm_rms_eps,
        "rope_theta": writer.add_rope_freq_base,
        "eos_token_id": writer.add_eos_token_id,
        "bos_token_id": writer.add_bos_token_id,
        "attention_multiplier": writer.add_attention_scale,
        "embedding_multiplier": writer.add_embedding_scale,
        "residual_multiplier": writer.add_residual_scale,
        "logits_scaling": writer.add_logit_scale,
    }
    for name, add in settings.items():
        if name in config:
            add(config[name])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(architecture.pre_tokenizer)
    writer.add_add_bos_token(False)
    writer.add_chat_template(architecture.chat_template)
    _add_words(writer, tokenizer, config["vocab_size"])


def _add_words(writer: gguf.GGUFWriter, tokenizer: dict[str, Any], size: int) -> None:
    kinds = gguf.TokenType
    tokens = {at: (f"[PAD{at}]", kinds.UNUSED) for at in range(size)}
    tokens |= {at: (text, kinds.NORMAL) for text, at in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        kind = kinds.CONTROL if added["special"] else kinds.USER_DEFINED
        tokens[added["id"]] = added["content"], kind
    writer.add_token_list([text for text, _ in tokens.values()])
    writer.add_token_types([kind for _, kind in tokens.values()])
    merges = tokenizer["model"]["merges"]
    writer.add_token_merges([own if isinstance(own, str) else " ".join(own) for own in merges])
