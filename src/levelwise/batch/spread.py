"""A batch's lines on Ray Data. Only the computer that runs the command needs the input file."""

import json
import logging
from collections.abc import Iterator
from itertools import islice
from typing import Any

import ray
from ray.data import ActorPoolStrategy, DataContext
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from levelwise.batch.cluster import Crew
from levelwise.batch.lines import AT_ONCE, Line, answers
from levelwise.batch.source import Pending
from levelwise.core.errors import LevelwiseError
from levelwise.core.results import VERSION
from levelwise.models.choice import WriterChoice
from levelwise.models.hardware import DEVICE_VARIABLE, wants_gpu

# Each block costs Ray memory, so a long batch has longer blocks instead of more.
_MOST_BLOCKS = 4096
# Ray Data would try for ever, so requests that kill their worker would hang the batch.
_RETRIES = 3


class _Input:
    def __init__(self, pending: Pending) -> None:
        self._pending = pending

    def lines(self, offset: int, number: int) -> list[Line]:
        return list(islice(self._pending.lines(offset, number), AT_ONCE))


class _Worker:
    """It lives as long as the batch, so each model is loaded once."""

    def __init__(self, job: str, choice: WriterChoice, source: Any, version: str) -> None:
        self._job, self._choice, self._source, self._version = job, choice, source, version

    def __call__(self, start: dict[str, int]) -> dict[str, Any]:
        """A failure is returned, since Ray would wrap it in pages of its own."""
        try:
            if self._version != VERSION:
                raise LevelwiseError(f"A worker has levelwise {VERSION}. Install {self._version}.")
            lines = ray.get(self._source.lines.remote(start["offset"], start["number"]))
            made, failure = json.dumps(list(answers(self._job, self._choice, lines))), ""
        except LevelwiseError as error:
            made, failure = "", str(error)
        return {"made": made, "failure": failure}


def spread_answers(
    job: str, choice: WriterChoice, pending: Pending, crew: Crew
) -> Iterator[tuple[int, str]]:
    """The answers, in order. Ray replaces a worker that dies."""
    firsts = islice(pending.lines(), 0, None, AT_ONCE)
    starts = [{"offset": line.offset, "number": line.number} for line in firsts]
    workers = min(crew.workers, len(starts))
    _configure(DataContext.get_current())
    here = NodeAffinitySchedulingStrategy(ray.get_runtime_context().get_node_id(), soft=False)
    reader = ray.remote(_Input).options(num_cpus=0, scheduling_strategy=here)
    rows = ray.data.from_items(starts, override_num_blocks=min(len(starts), _MOST_BLOCKS)).map(
        _Worker,
        fn_constructor_args=(job, choice, reader.remote(pending), VERSION),
        compute=ActorPoolStrategy(size=workers, max_tasks_in_flight_per_actor=1),
        num_cpus=1,
        num_gpus=crew.gpus_each,
        max_task_retries=_RETRIES,
        # The workers of a cluster that was joined inherit nothing from this process.
        runtime_env={"env_vars": {DEVICE_VARIABLE: "cuda" if wants_gpu() else "cpu"}},
    )
    reached = starts[0]["number"]
    try:
        # Fetching ahead would hold a finished block back, and lose it if the next one failed.
        blocks: Any = rows.iter_batches(batch_size=None, batch_format="pyarrow", prefetch_batches=0)
        for row in (row for block in blocks for row in block.to_pylist()):
            if row["failure"]:
                raise LevelwiseError(row["failure"])
            for number, answer in json.loads(row["made"]):
                yield number, answer
                reached = number + 1
    except (ray.exceptions.RayActorError, ray.exceptions.OutOfMemoryError):
        raise LevelwiseError(
            f"A worker died {_RETRIES + 1} times over the same requests, at or after line "
            f"{reached}. It may lack memory: run it again with fewer --workers to resume."
        ) from None
    except ray.exceptions.RayError as error:
        cause = str(error).strip().splitlines()[-1]
        raise LevelwiseError(f"The cluster failed ({cause}). Run it again to resume.") from None


def _configure(context: DataContext) -> None:
    context.execution_options.preserve_order = True
    context.enable_progress_bars = context.print_on_execution_start = False
    logging.getLogger("ray.data").setLevel(logging.ERROR)
