"""Where the models run: on the processor, unless the user asks for an NVIDIA GPU."""

import ctypes
import os
import sys
from functools import cache
from typing import Any

from levelwise.core.errors import InputError, quote
from levelwise.models.hardware.threads import thread_count

DEVICE_VARIABLE = "LEVELWISE_DEVICE"
_CUBLAS = "cublas64_12.dll" if sys.platform == "win32" else "libcublas.so.12"


def wants_gpu() -> bool:
    """Never by default, because none of this code has been run on a GPU."""
    chosen = os.environ.get(DEVICE_VARIABLE, "").strip().lower()
    if chosen not in ("", "cpu", "cuda"):
        raise InputError(f"{DEVICE_VARIABLE} is {quote(chosen)}. Set it to cpu or cuda.")
    return chosen == "cuda"


def engine_options() -> dict[str, Any]:
    """For CTranslate2."""
    if wants_gpu() and not _has_gpu():
        raise InputError(
            f"{DEVICE_VARIABLE} is cuda, but there is no NVIDIA GPU with CUDA 12's cuBLAS. "
            "Install that, or set it to cpu."
        )
    return {"device": "cuda" if wants_gpu() else "cpu", "intra_threads": thread_count()}


@cache
def _has_gpu() -> bool:
    """A driver alone lets a model load, and then fails at its first product."""
    import ctranslate2

    if not ctranslate2.get_cuda_device_count():
        return False
    try:
        ctypes.CDLL(_CUBLAS)
    except OSError:
        return False
    return True
