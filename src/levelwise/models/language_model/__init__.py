"""The language model: one protocol, its two engines, its prompts and its conversion."""
