"""Batches: killed and resumed, ten times as long, and on a cluster."""

import json
import random
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import typer

from benchmarks.record import save, share
from benchmarks.rows import Row, read_rows
from benchmarks.speed import measure
from benchmarks.squad import sample
from levelwise import Question
from levelwise.models.cache import cache_folder
from levelwise.models.choice import BUILT_IN
from levelwise.questions.edited import question_faults
from levelwise.questions.request import QuestionRequest

app = typer.Typer()
KILLS = 5


def question_requests(data: Path, count: int) -> list[Row]:
    """An easy question for an answer in a SQuAD paragraph."""
    return [
        {"text": item.context, "answers": [(item.start, item.end)], "difficulty": "easy"}
        for item in sample(data, count)
    ]


def batch_of(requests: list[Row], folder: str) -> tuple[Path, Path]:
    source, out = (Path(folder, f"{name}-{len(requests)}.jsonl") for name in ("in", "out"))
    source.write_text("".join(f"{json.dumps(own)}\n" for own in requests), "utf-8")
    return source, out


def start(source: Path, out: Path, *options: str) -> psutil.Popen:
    line = [sys.executable, "-m", "levelwise", "batch", "questions", source, "-o", out, *options]
    return psutil.Popen(line)


def wait_for_lines(process: psutil.Popen, out: Path, count: int) -> None:
    while process.poll() is None and not (out.exists() and out.read_bytes().count(b"\n") >= count):
        time.sleep(0.2)


def tally(requests: list[Row], out: Path) -> Row:
    rows = read_rows(out)
    own = [
        row["id"] == number and row.get("text") == request["text"]
        for number, (row, request) in enumerate(zip(rows, requests, strict=False), 1)
    ]
    return {"requests": len(requests), "lines": len(rows), "own_result_in_order": sum(own)}


@app.command()
def kills(data: Path, count: int = 1000) -> None:
    requests, rng, killed = question_requests(data, count), random.Random(0), 0
    with tempfile.TemporaryDirectory() as scratch:
        source, out = batch_of(requests, scratch)
        for lines in sorted(rng.sample(range(count * 9 // 10), KILLS)):
            with start(source, out) as process:
                wait_for_lines(process, out, lines)
                time.sleep(rng.uniform(0, 2))
                if process.poll() is None:
                    process.kill()
                    killed += 1
        start(source, out).wait()
        figures = {**tally(requests, out), "kills": killed}
    save("batch-kills", f"python -m benchmarks.batch kills DATA_DIR --count {count}", figures)


@app.command()
def scale(data: Path, count: int = 96) -> None:
    """The long batch is the short one ten times over, so that its lines cost the same."""
    requests, figures = question_requests(data, count), {}
    with tempfile.TemporaryDirectory() as scratch:
        for name, own in (("short", requests), ("long", requests * 10)):
            source, out = batch_of(own, scratch)
            measured = measure(["batch", "questions", source, "-o", out], cache_folder())
            made = sum(len(row["questions"]) for row in read_rows(out))
            figures[name] = {"lines": len(own), "questions": made, **measured}
    save("batch-scale", f"python -m benchmarks.batch scale DATA_DIR --count {count}", figures)


def kill_a_worker(process: psutil.Popen) -> bool:
    for child in process.children(recursive=True):
        with suppress(psutil.Error):
            if all(part in "".join(child.cmdline()) for part in ("_Worker", "submit")):
                child.kill()
                return True
    return False


@app.command()
def cluster(data: Path, count: int = 200) -> None:
    requests = question_requests(data, count)
    with tempfile.TemporaryDirectory() as scratch:
        source, out = batch_of(requests, scratch)
        with start(source, out, "--cluster", "local", "--workers", "2") as process:
            wait_for_lines(process, out, count // 2)
            while not (killed := kill_a_worker(process)) and process.poll() is None:
                time.sleep(0.1)
        faults = [
            list(
                question_faults(
                    Question(**own),
                    QuestionRequest.parse(text=row["text"]),
                    BUILT_IN.language_model,
                )
            )
            for row in read_rows(out)
            for own in row["questions"]
        ]
        passing = share(faults.count([]), len(faults))
        figures = {**tally(requests, out), "worker_killed": killed, "pass_again": passing}
    save("batch-cluster", f"python -m benchmarks.batch cluster DATA_DIR --count {count}", figures)


if __name__ == "__main__":
    app()
