"""Ten checked questions, against ten unchecked ones from the same model in one prompt."""

import time
from functools import partial
from pathlib import Path
from statistics import fmean

import typer

from benchmarks.articles import quiz_texts
from benchmarks.record import save
from benchmarks.rows import Row, extend_rows
from benchmarks.speed import apart
from levelwise import write_questions
from levelwise.models.choice import BUILT_IN

_ASK = "\n\nWrite 10 comprehension questions about this text, each with its short answer."
_BOOK_IN_TEXTS = 50


def checked(text: str) -> Row:
    started, times = time.perf_counter(), {}

    def note(made: int, wanted: int) -> None:
        times.setdefault(made, time.perf_counter() - started)

    made = write_questions(text, progress=note).questions
    seconds = time.perf_counter() - started
    return {"checked": seconds, "first": times.get(1, seconds), "made": len(made)}


def unchecked(text: str) -> float:
    started = time.perf_counter()
    BUILT_IN.language_model.write([{"role": "user", "content": text + _ASK}], most_tokens=800)
    return time.perf_counter() - started


def both(text: str) -> Row:
    return {**checked(text), "unchecked": unchecked(text)}


def measure(items: Path, texts: list[str], book: str | None) -> tuple[list[Row], Row | None]:
    """With the models loaded and their examples read."""
    write_questions("The harbour opened in 1950.", answers=["1950"], difficulty="hard")
    rows = extend_rows(items, [partial(both, text) for text in texts], timed=True)
    return rows, checked(book) if book else None


def main(data: Path, items: Path, texts: int = 10, book: bool = True) -> None:
    """ITEMS receives a line for each text. Delete it to start afresh, keep it to resume."""
    every = quiz_texts(data)
    long_text = "\n\n".join(every[-_BOOK_IN_TEXTS:]) if book else None
    (rows, from_book), peak = apart(measure, items, every[:texts], long_text)
    means = {name: round(fmean(row[name] for row in rows), 1) for name in rows[0]}
    figures = {"texts": texts, **means, "book": from_book, "peak_mb": peak}
    command = f"python -m benchmarks.question_speed DATA_DIR ITEMS --texts {texts}"
    save("question-speed", command + " --no-book" * (not book), figures)


if __name__ == "__main__":
    typer.run(main)
