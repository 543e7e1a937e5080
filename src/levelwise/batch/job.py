"""Running a batch, or resuming it."""

from collections import Counter
from collections.abc import Generator
from contextlib import closing
from itertools import islice
from pathlib import Path

from levelwise.batch.cluster import Cluster, connected
from levelwise.batch.lines import AT_ONCE, JOBS, answers
from levelwise.batch.output import resumed
from levelwise.batch.source import read_lines, survey
from levelwise.core.errors import InputError, quote
from levelwise.core.loop import Progress
from levelwise.core.results import VERSION
from levelwise.runtime.choice import WriterChoice


def run_batch(
    job: str,
    source: Path,
    out: Path,
    choice: WriterChoice,
    progress: Progress,
    cluster: Cluster | None = None,
) -> Counter[str]:
    """Returns the tally of the whole output, earlier runs included."""
    if job not in JOBS:
        raise InputError(f"There is no job {quote(job)}. Use {' or '.join(JOBS)}.")
    total, digest = survey(source)
    basis = {"job": job, "input": digest, "version": VERSION, "writer": choice.identity}
    with resumed(out, basis) as output:
        done = output.tally.total()
        progress(done, total)
        with closing(
            _answers(job, choice, source, done, cluster if done < total else None)
        ) as made:
            for answer in made:
                output.append(answer)
                progress(output.tally.total(), total)
        return output.tally


def _answers(
    job: str, choice: WriterChoice, source: Path, done: int, cluster: Cluster | None
) -> Generator[bytes, None, None]:
    if cluster:
        with connected(cluster) as crew:
            # Ray reads its settings when it is imported, and `connected` sets them.
            from levelwise.batch.spread import spread_answers

            yield from spread_answers(job, choice, source, done, crew)
    else:
        lines = islice(read_lines(source), done, None)
        while group := list(islice(lines, AT_ONCE)):
            yield from answers(job, choice, group)
