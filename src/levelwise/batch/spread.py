"""A batch's lines on Ray Data. Only the computer that runs the command needs the input file."""

import logging
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import ray
from ray.data import ActorPoolStrategy, DataContext
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from levelwise.batch.cluster import Crew
from levelwise.batch.lines import AT_ONCE, Line, answers
from levelwise.batch.source import read_lines
from levelwise.core.errors import LevelwiseError
from levelwise.core.results import VERSION
from levelwise.runtime.choice import WriterChoice

# Each block costs Ray memory, so a long batch has longer blocks instead of more.
_MOST_BLOCKS = 4096


class _Input:
    def __init__(self, path: Path) -> None:
        self._path = path

    def lines(self, offset: int, number: int) -> list[Line]:
        return list(islice(read_lines(self._path, offset, number), AT_ONCE))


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
            made, failure = b"".join(answers(self._job, self._choice, lines)).decode(), ""
        except LevelwiseError as error:
            made, failure = "", str(error)
        return {"number": start["number"], "made": made, "failure": failure}


def spread_answers(
    job: str, choice: WriterChoice, source: Path, done: int, crew: Crew
) -> Iterator[bytes]:
    """The answers after the first `done`, in order. Ray replaces a worker that dies."""
    firsts = islice(read_lines(source), done, None, AT_ONCE)
    starts = [{"offset": line.offset, "number": line.number} for line in firsts]
    workers = min(crew.workers, len(starts))
    _configure(DataContext.get_current())
    here = NodeAffinitySchedulingStrategy(ray.get_runtime_context().get_node_id(), soft=False)
    reader = ray.remote(_Input).options(num_cpus=0, scheduling_strategy=here)
    choice = choice._replace(model=choice.model and choice.model.resolve())
    rows = ray.data.from_items(starts, override_num_blocks=min(len(starts), _MOST_BLOCKS)).map(
        _Worker,
        fn_constructor_args=(job, choice, reader.remote(source.resolve()), VERSION),
        compute=ActorPoolStrategy(size=workers, max_tasks_in_flight_per_actor=1),
        num_cpus=1,
        num_gpus=crew.gpus_each,
    )
    try:
        for start, row in zip(starts, rows.iter_rows(), strict=True):
            if row["failure"] or row["number"] != start["number"]:
                raise LevelwiseError(
                    row["failure"] or "Ray lost the order. Run it again to resume."
                )
            yield from row["made"].encode().splitlines(keepends=True)
    except ray.exceptions.RayError as error:
        cause = str(error).strip().splitlines()[-1]
        raise LevelwiseError(f"The cluster failed ({cause}). Run it again to resume.") from None


def _configure(context: DataContext) -> None:
    context.execution_options.preserve_order = True
    context.enable_progress_bars = context.print_on_execution_start = False
    logging.getLogger("ray.data").setLevel(logging.ERROR)
