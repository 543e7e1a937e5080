"""Starting or joining a Ray cluster, and how many workers it holds."""

import logging
import os
import site
import socket
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import regex

from levelwise.core.errors import InputError, LevelwiseError, quote
from levelwise.models.hardware import wants_gpu

_BYTES_A_WORKER = 4_000_000_000
_ADDRESS = regex.compile(r"local|auto|(?:[\w.-]+|\[[\da-f:]+\]):\d{1,5}")
# Only requests and results pass through it. Ray would take a third of the memory.
_STORE_BYTES = 500_000_000
_HOMES = ("HOME", "USERPROFILE")


class Cluster(NamedTuple):
    address: str
    workers: int | None

    @classmethod
    def at(cls, address: str, workers: int | None) -> "Cluster":
        if not _ADDRESS.fullmatch(address.lower()):
            raise InputError(
                f"{quote(address)} is no cluster. Write local, or the HOST:PORT that "
                "`ray start --head` printed."
            )
        if not find_spec("ray"):
            raise LevelwiseError('Ray is missing. In the checkout, run: pip install ".[cluster]"')
        return cls(address.lower(), workers)


class Crew(NamedTuple):
    workers: int
    gpus_each: int


def crew_for(nodes: Sequence[Mapping[str, float]], wanted: int | None) -> Crew:
    """A worker for each GPU if they are asked for, else for each core that has memory enough."""
    with_gpus = nodes if wants_gpu() else []
    gpus = sum(int(min(node.get("GPU", 0), node.get("CPU", 0))) for node in with_gpus)
    most = gpus or sum(
        int(min(node.get("CPU", 0), max(node.get("memory", 0) // _BYTES_A_WORKER, 1)))
        for node in nodes
    )
    if most < (wanted or 1):
        raise InputError(
            f"The cluster has room for {most} workers, each with a "
            f"{'GPU' if gpus else 'core and 4 GB'}. Ask for fewer, or add computers."
        )
    return Crew(wanted or most, gpus_each=int(gpus > 0))


@contextmanager
def connected(cluster: Cluster) -> Iterator[Crew]:
    # Ray's core reports as an error what Ray Data does by design.
    quiet = {"RAY_BACKEND_LOG_LEVEL": os.environ.get("RAY_BACKEND_LOG_LEVEL", "fatal")}
    entered = _start_here() if cluster.address == "local" else _join(cluster.address)
    with patch.dict(os.environ, quiet), entered:
        import ray

        try:
            nodes = [node["Resources"] for node in ray.nodes() if node["Alive"]]
            yield crew_for(nodes, cluster.workers)
        finally:
            ray.shutdown()


@contextmanager
def _start_here() -> Iterator[None]:
    """On the loopback address, behind a token, and without a word to any other computer."""
    private = {
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
        "RAY_AUTH_MODE": "token",
        "RAY_AUTH_TOKEN": os.urandom(32).hex(),
        "RAY_USAGE_STATS_ENABLED": "0",
        "PYTHONUSERBASE": site.getuserbase(),
    }
    homes = dict.fromkeys(_HOMES, str(Path.home()))
    with patch.dict(os.environ, private), TemporaryDirectory() as home:
        import ray

        # Even with its statistics off, Ray asks the clouds' metadata addresses where it runs,
        # unless this file is in its home. The workers get the real home back.
        (Path(home) / "ray_bootstrap_config.yaml").write_text("{}")
        with patch.dict(os.environ, dict.fromkeys(_HOMES, home)):
            ray.init(
                "local",
                include_dashboard=False,
                object_store_memory=_STORE_BYTES,
                runtime_env={"env_vars": homes},
                logging_level=logging.ERROR,
            )
        yield


@contextmanager
def _join(address: str) -> Iterator[None]:
    import ray

    try:
        if address != "auto":
            # Ray would go on trying for many minutes.
            host, _, port = address.rpartition(":")
            socket.create_connection((host.strip("[]"), int(port)), timeout=10).close()
        ray.init(address, logging_level=logging.ERROR)
    except (OSError, OverflowError, RuntimeError, ray.exceptions.RayError) as error:
        raise LevelwiseError(
            f"Cannot join the cluster at {address} ({str(error).splitlines()[0]}). "
            "Run this on one of its computers, after `ray start`."
        ) from None
    yield
