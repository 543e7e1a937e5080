"""Sentences through llama.cpp's server, with our checks and without."""

import os
from pathlib import Path
from unittest.mock import patch

import typer
from rich.progress import track

from benchmarks.llama import llama_server
from benchmarks.published import PublishedLists
from benchmarks.record import save, share
from benchmarks.sentences import REPORT_SEED, draw_requests, holds_by_profile, holds_outside
from levelwise import write_sentences
from levelwise.runtime.catalogue import SENTENCE_WRITER
from levelwise.runtime.server import TOKENS_VARIABLE
from levelwise.sentences.server_writer import ServerWriter

# So small a model seldom stops by itself.
_MOST_TOKENS = 96


def first_and_delivered(keywords: list[str], level: str, url: str) -> tuple[list[str], list[str]]:
    """The lines of the server's first reply, and what the same conversation ends in."""
    replies, propose = [], ServerWriter.propose

    def overheard(*arguments: object) -> list[str]:
        replies.append(propose(*arguments))
        return replies[-1]

    with patch.object(ServerWriter, "propose", overheard):
        result = write_sentences(keywords, level=level, count=1, server=url)
    return replies[0], [sentence.text for sentence in result.sentences]


def main(data: Path, requests: int = 60) -> None:
    lists = PublishedLists(data)
    drawn = draw_requests(lists, requests, REPORT_SEED)
    os.environ[TOKENS_VARIABLE] = str(_MOST_TOKENS)
    with llama_server(SENTENCE_WRITER) as url:
        replies = [first_and_delivered(*request, url) for request in track(drawn, "Asking")]
    unchecked, checked = (
        [(texts[0], *request) for texts, request in zip(own, drawn, strict=True) if texts]
        for own in zip(*replies, strict=True)
    )
    figures = {
        name: {
            "requests_kept": share(sum(holds_by_profile(*item) for item in items), requests),
            "delivered_failing": share(sum(not holds_by_profile(*i) for i in items), len(items)),
            "delivered_failing_outside": share(
                sum(not holds_outside(*item, lists) for item in items), len(items)
            ),
            "examples": items[:6],
        }
        for name, items in (("unchecked", unchecked), ("checked", checked))
    }
    save("server", f"python -m benchmarks.server DATA_DIR --requests {requests}", figures)


if __name__ == "__main__":
    typer.run(main)
