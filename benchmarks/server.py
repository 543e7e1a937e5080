"""Sentences through llama.cpp's server, with our checks and without."""

import os
from functools import partial
from pathlib import Path
from unittest.mock import patch

import typer

from benchmarks.llama import llama_server
from benchmarks.published import PublishedLists
from benchmarks.record import save, share
from benchmarks.rows import Row, extend_rows
from benchmarks.sentence_requests import REPORT_SEED, draw_requests
from benchmarks.sentences import holds_by_profile
from levelwise import write_sentences
from levelwise.models.catalogue import SENTENCE_WRITER
from levelwise.models.language_model.remote import TOKENS_VARIABLE
from levelwise.sentences.model_writer import ModelWriter

# So small a model seldom stops by itself.
_MOST_TOKENS = 80


def first_and_delivered(keywords: list[str], level: str, url: str) -> Row:
    """The lines of the server's first reply, and what the same conversation ends in."""
    replies, propose = [], ModelWriter.propose

    def overheard(*arguments: object) -> list[str]:
        replies.append(propose(*arguments))
        return replies[-1]

    with patch.object(ModelWriter, "propose", overheard):
        result = write_sentences(keywords, level=level, count=1, server=url)
    return {"unchecked": replies[0], "checked": [sentence.text for sentence in result.sentences]}


def main(data: Path, items: Path, requests: int = 60) -> None:
    """ITEMS receives a line for each request. Delete it to start afresh, keep it to resume."""
    lists = PublishedLists(data)
    drawn = draw_requests(lists, requests, REPORT_SEED)
    os.environ[TOKENS_VARIABLE] = str(_MOST_TOKENS)
    with llama_server(SENTENCE_WRITER) as url:
        rows = extend_rows(items, [partial(first_and_delivered, *own, url) for own in drawn])
    unchecked, checked = (
        [(row[name][0], *request) for row, request in zip(rows, drawn, strict=True) if row[name]]
        for name in ("unchecked", "checked")
    )
    figures = {
        name: {
            "requests_kept": share(sum(holds_by_profile(*item) for item in items), requests),
            "delivered_failing": share(sum(not holds_by_profile(*i) for i in items), len(items)),
            "delivered_failing_outside": share(
                sum(not lists.holds(*item) for item in items), len(items)
            ),
            "examples": items[:6],
        }
        for name, items in (("unchecked", unchecked), ("checked", checked))
    }
    save("server", f"python -m benchmarks.server DATA_DIR ITEMS --requests {requests}", figures)


if __name__ == "__main__":
    typer.run(main)
