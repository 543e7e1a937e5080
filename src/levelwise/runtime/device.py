"""Where CTranslate2 runs: on an NVIDIA GPU where there is one."""

import ctypes
import os
import sys
from functools import cache
from typing import Any

import ctranslate2

from levelwise.core.errors import InputError, quote
from levelwise.runtime.threads import thread_count

DEVICE_VARIABLE = "LEVELWISE_DEVICE"
_CUBLAS = "cublas64_12.dll" if sys.platform == "win32" else "libcublas.so.12"


def device() -> str:
    chosen = os.environ.get(DEVICE_VARIABLE, "").strip().lower()
    if chosen not in ("", "cpu", "cuda"):
        raise InputError(f"{DEVICE_VARIABLE} is {quote(chosen)}. Set it to cpu or cuda.")
    if chosen == "cuda" and not _has_gpu():
        raise InputError(
            f"{DEVICE_VARIABLE} is cuda, but there is no NVIDIA GPU with CUDA 12's cuBLAS. "
            "Install that, or set it to cpu."
        )
    return chosen or ("cuda" if _has_gpu() else "cpu")


def engine_options() -> dict[str, Any]:
    return {"device": device(), "intra_threads": thread_count()}


@cache
def _has_gpu() -> bool:
    """A driver alone lets a model load, and then fails at its first product."""
    if not ctranslate2.get_cuda_device_count():
        return False
    try:
        ctypes.CDLL(_CUBLAS)
    except OSError:
        return False
    return True
