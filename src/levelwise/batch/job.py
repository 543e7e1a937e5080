"""Running a batch, or resuming it."""

from collections import Counter
from itertools import islice
from pathlib import Path

from levelwise.batch.lines import JOBS, answers
from levelwise.batch.output import resumed
from levelwise.batch.source import read_lines, survey
from levelwise.core.errors import InputError, quote
from levelwise.core.loop import Progress
from levelwise.core.results import VERSION
from levelwise.runtime.choice import WriterChoice

# More fill the models' batches better, and lose more work to a kill.
_AT_ONCE = 16


def run_batch(
    job: str, source: Path, out: Path, choice: WriterChoice, progress: Progress
) -> Counter[str]:
    """Returns the tally of the whole output, earlier runs included."""
    if job not in JOBS:
        raise InputError(f"There is no job {quote(job)}. Use {' or '.join(JOBS)}.")
    total, digest = survey(source)
    basis = {"job": job, "input": digest, "version": VERSION, "writer": choice.identity}
    with resumed(out, basis) as output:
        lines = islice(read_lines(source), output.tally.total(), None)
        progress(output.tally.total(), total)
        while group := list(islice(lines, _AT_ONCE)):
            for answer in answers(job, choice, group):
                output.append(answer)
                progress(output.tally.total(), total)
        return output.tally
