"""Where the models run: on the processor's threads, unless the user asks for an NVIDIA GPU."""

import ctypes
import os
import sys
from functools import cache
from typing import Any

from levelwise.core.errors import InputError, quote

DEVICE_VARIABLE = "LEVELWISE_DEVICE"
_CUBLAS = "cublas64_12.dll" if sys.platform == "win32" else "libcublas.so.12"
# Small batches gain nothing from more, and lose when threads share a core.
_MOST_THREADS = 8


def thread_count() -> int:
    chosen = os.environ.get("OMP_NUM_THREADS", "")
    if chosen.isdecimal():
        return int(chosen)
    usable = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    return min(len(usable) or os.cpu_count() or 1, _MOST_THREADS)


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
