"""The machine that a figure was measured on."""

import os
import platform
import sys
from functools import cache

import cpuinfo
import psutil

from levelwise.models.hardware import wants_gpu


def describe_hardware() -> str:
    """With the GPU once PyTorch is loaded, which may be after a run's first stage."""
    if wants_gpu() and (torch := sys.modules.get("torch")) and torch.cuda.is_available():
        return f"{_without_gpu()}, {torch.cuda.get_device_name()}"
    return _without_gpu()


@cache
def _without_gpu() -> str:
    processor = cpuinfo.get_cpu_info()
    name = f"{processor.get('brand_raw', platform.machine())} (family {processor.get('family')})"
    memory = round(psutil.virtual_memory().total / 2**30)
    return f"{os.cpu_count()} cores of {name}, {memory} GiB, {platform.system()}"
