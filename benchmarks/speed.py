"""Time and peak memory of each command, on its first run and later."""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import psutil
import typer

from benchmarks.articles import onestop
from benchmarks.record import save

EXAMPLE = Path(__file__).parents[1] / "examples" / "seed-vault.txt"


def peak_megabytes(family: Callable[[], list[psutil.Process]], is_done: Callable[[], bool]) -> int:
    """Of the processes together, sampled ten times a second."""
    peak = 0
    while not is_done():
        with contextlib.suppress(psutil.Error):
            peak = max(peak, sum(member.memory_info().rss for member in family()))
        time.sleep(0.1)
    return round(peak / 1e6)


def apart(work, *arguments):
    """Its result, and its peak memory in a process of its own."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        outcome = pool.submit(work, *arguments)
        peak = peak_megabytes(lambda: psutil.Process().children(), outcome.done)
        return outcome.result(), peak


def measure(arguments: list[object], cache: Path) -> dict[str, float]:
    """Memory is that of the command and its children together."""
    started = time.perf_counter()
    process = psutil.Popen(
        [sys.executable, "-m", "levelwise", *map(str, arguments)],
        env={**os.environ, "LEVELWISE_CACHE": str(cache)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    peak = peak_megabytes(
        lambda: [process, *process.children(recursive=True)], lambda: process.poll() is not None
    )
    # 3 is a shortfall: what was made is still written.
    if process.returncode not in (0, 3):
        raise RuntimeError(f"{arguments} ended with status {process.returncode}")
    return {"seconds": round(time.perf_counter() - started, 1), "peak_mb": peak}


def write_words(texts: list[str], count: int, path: Path) -> Path:
    words = "\n\n".join(texts).split(" ")
    path.write_text(" ".join(words[:count]), encoding="utf-8")
    return path


def main(data: Path) -> None:
    texts = [text for article in onestop(data).values() for text in article.values()]
    figures: dict[str, object] = {}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        commands: dict[str, list[object]] = {
            "profile": ["profile", EXAMPLE, "--level", "A2"],
            "questions": ["questions", EXAMPLE],
            "sentences": ["sentences", "umbrella", "--level", "A2"],
        }
        for name, arguments in commands.items():
            figures[name] = {run: measure(arguments, folder) for run in ("first", "later")}
        figures["models list"] = measure(["models", "list"], folder)
        for count in (10_000, 20_000, 100_000, 200_000):
            text = write_words(texts, count, folder / "long.txt")
            figures[f"profile, {count} words"] = measure(["profile", text, "--json"], folder)
        figures["questions, 200000 words"] = measure(["questions", text], folder)
    save("speed", "python -m benchmarks.speed DATA_DIR", figures)


if __name__ == "__main__":
    typer.run(main)
