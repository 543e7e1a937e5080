"""How many threads an engine may use."""

import os

# Small batches gain nothing from more, and lose when threads share a core.
_MOST = 8


def thread_count() -> int:
    chosen = os.environ.get("OMP_NUM_THREADS", "")
    if chosen.isdecimal():
        return int(chosen)
    usable = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ()
    return min(len(usable) or os.cpu_count() or 1, _MOST)
