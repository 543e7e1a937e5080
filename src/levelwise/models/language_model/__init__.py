"""The language model: one protocol, its two engines and its prompts."""
