"""What a GGUF file says of its model beside the weights: sizes, words and the chat template."""

from typing import Any

import gguf

ARCHITECTURE = gguf.MODEL_ARCH.SMOLLM3
_PRE_TOKENIZER = "smaug-bpe"
# The publisher's layout without today's date, which would change the output every day.
_CHAT_TEMPLATE = (
    "<|im_start|>system\n## Metadata\n\nReasoning Mode: /no_think\n\n"
    "## Custom Instructions\n\nYou are a helpful AI assistant.\n\n"
    "{% for m in messages %}{{ '<|im_start|>' + m.role + '\\n' }}"
    "{% if m.role == 'assistant' %}{{ '<think>\\n\\n</think>\\n' }}{% endif %}"
    "{{ m.content + '<|im_end|>\\n' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<|im_start|>assistant\\n<think>\\n\\n</think>\\n' }}"
    "{% endif %}"
)


def describe(writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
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
    }
    for name, add in settings.items():
        if name in config:
            add(config[name])
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_PRE_TOKENIZER)
    writer.add_add_bos_token(False)
    writer.add_chat_template(_CHAT_TEMPLATE)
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
