"""The checkout, outside programs, and processes that start quickly."""

import multiprocessing
import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
_PRELOADED = [
    "httpx",
    "pytest",
    "starlette.testclient",
    "levelwise.batch.job",
    "levelwise.models.cache.preparing",
    "levelwise.models.cache.sources",
    "levelwise.models.conversion.language_model.shards",
    "levelwise.web.server",
]


def require(is_there, what):
    """Outside programs are optional on a developer's computer, and never in CI."""
    if not is_there:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}: see .ci/run")
    return is_there


def quick_process(target, *arguments):
    """Started, with this environment. Where it can, it has the product imported already."""
    is_quick = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if is_quick else "spawn")
    context.set_forkserver_preload(_PRELOADED)
    process = context.Process(target=_call_in, args=(dict(os.environ), target, *arguments))
    process.start()
    return process


def exit_status_of(target, *arguments):
    process = quick_process(target, *arguments)
    process.join()
    return process.exitcode


def _call_in(environment, target, *arguments):
    os.environ.clear()
    os.environ.update(environment)
    target(*arguments)
