"""The machine that a figure was measured on."""

import os
import platform
import sys
from functools import cache

import cpuinfo
import psutil


@cache
def describe_hardware() -> str:
    processor = cpuinfo.get_cpu_info()
    name = f"{processor.get('brand_raw', platform.machine())} (family {processor.get('family')})"
    memory = round(psutil.virtual_memory().total / 2**30)
    parts = [f"{os.cpu_count()} cores of {name}", f"{memory} GiB", platform.system()]
    if (torch := sys.modules.get("torch")) and torch.cuda.is_available():
        parts.append(torch.cuda.get_device_name())
    return ", ".join(parts)
