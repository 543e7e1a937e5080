"""Which number format PyTorch should use on this processor."""

import torch


def has_fast_bf16() -> bool:
    """bf16 is twice as fast where the processor has it, and many times slower elsewhere."""
    return bool(getattr(torch.cpu, "_is_avx512_bf16_supported", bool)())


def training_dtype() -> torch.dtype:
    return torch.bfloat16 if has_fast_bf16() else torch.float32
