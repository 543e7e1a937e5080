"""The language model's conversion to GGUF, which needs no PyTorch."""
