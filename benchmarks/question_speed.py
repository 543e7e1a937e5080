"""Ten checked questions from 400 words, against ten unchecked ones from the base model."""

import time
from pathlib import Path
from statistics import fmean

import typer

from benchmarks.articles import excerpt, quiz_texts
from benchmarks.record import save
from benchmarks.speed import apart
from levelwise import write_questions
from levelwise.lab.intervals import estimate

Spans = list[tuple[int, int]]


def ours(texts: list[str]) -> tuple[list[float], list[Spans]]:
    write_questions(texts[0], count=1)
    seconds, spans = [], []
    for text in texts:
        started = time.perf_counter()
        spans.append([(q.answer_start, q.answer_end) for q in write_questions(text).questions])
        seconds.append(time.perf_counter() - started)
    return seconds, spans


def rival(texts: list[str], spans: list[Spans]) -> list[float]:
    """It is given our answers for nothing, and writes all ten in one batch."""
    from benchmarks.prompted import Source, prompt_for, prompted

    prompted(["Warm up."])
    seconds = []
    for text, own in zip(texts, spans, strict=True):
        prompts = [prompt_for(Source(text), *span) for span in (own * 10)[:10]]
        started = time.perf_counter()
        prompted(prompts)
        seconds.append(time.perf_counter() - started)
    return seconds


def main(data: Path, texts: int = 10) -> None:
    excerpts = [excerpt(text, 400) for text in quiz_texts(data)[:texts]]
    (seconds, spans), peak = apart(ours, excerpts)
    theirs, their_peak = apart(rival, excerpts, spans)
    times = list(zip(seconds, theirs, strict=True))
    figures = {
        "texts": texts,
        "ours": {"seconds": round(fmean(seconds), 1), "peak_mb": peak},
        "prompted": {"seconds": round(fmean(theirs), 1), "peak_mb": their_peak},
        "ratio": estimate(times, range(texts), lambda totals: totals[0] / totals[1]),
    }
    save("question-speed", f"python -m benchmarks.question_speed DATA_DIR --texts {texts}", figures)


if __name__ == "__main__":
    typer.run(main)
