"""Case studies as a page, with the keywords and the words of a requested level in colour."""

from collections.abc import Iterator, Sequence
from html import escape

from levelwise.lab.nie.data.dataset import Sample
from levelwise.lab.nie.lexis import complexity_of
from levelwise.lab.nie.run import Run

CASES = "cases.html"
_SHOWN = 6
_HEAD = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Case studies</title>
<style>body{font:16px/1.6 system-ui;margin:2em}th{font-weight:400;text-align:left;padding-right:2em}
b{color:#b00020}.level{color:#0057b8}u{text-decoration-style:wavy}</style><h1>Case studies</h1>
<p>The first test requests with three levels or more, unedited: <b>keywords</b>,
<span class="level">words of a requested level</span>, <u>other words</u>.</p>"""


def case_studies(runs: Sequence[Run]) -> str:
    return "\n".join([_HEAD, *(part for run in runs for part in _cases(run)), "</html>\n"])


def _cases(run: Run) -> Iterator[str]:
    test, written = run.dataset().test, run.written()
    for index in [n for n, sample in enumerate(test) if len(sample.levels) >= 3][:_SHOWN]:
        request = test[index]
        yield f"<h2>{escape(', '.join(request.keywords))}: {', '.join(request.levels)}</h2><table>"
        for name, sentences in written.items():
            words = (_coloured(run, word, request) for word in run.lexis.split(sentences[index]))
            yield f'<tr><th>{name}</th><td lang="{run.language}">{" ".join(words)}</td></tr>'
        yield "</table>"


def _coloured(run: Run, word: str, request: Sample) -> str:
    if word in request.keywords:
        return f"<b>{escape(word)}</b>"
    if not word[0].isalnum():
        return escape(word)
    is_requested = (complexity_of(run.lexis).listed_level(word) or "") in request.levels
    return (
        f'<span class="level">{escape(word)}</span>' if is_requested else f"<u>{escape(word)}</u>"
    )
