"""A question in other words than the text's, by a table."""

from functools import cache
from pathlib import Path

import regex

from levelwise.languages.text import Text
from levelwise.questions.chinese.building import Built
from levelwise.questions.chinese.phrases import line_of, tidied, whole_words


def reworded(source: Text, built: Built) -> Built:
    """It is unchanged where the table has nothing for it."""
    words = tidied(source.vocabulary.tag_line(built.rest), [])
    line, changes = line_of(words), dict[range, str]()
    for pattern, replacements in _table():
        found = pattern.search(line)
        if not found or not whole_words(words, *found.span()):
            continue
        span = range(*found.span())
        known = (new for own in replacements if not source.ceiling.above(new := found.expand(own)))
        if all(set(span).isdisjoint(other) for other in changes) and (new := next(known, None)):
            changes[span] = new
    for span in sorted(changes, key=lambda own: -own.start):
        line = line[: span.start] + changes[span] + line[span.stop :]
    return built._replace(rest=line)


@cache
def _table() -> list[tuple[regex.Pattern[str], list[str]]]:
    lines = Path(__file__).with_name("rewordings.tsv").read_text("utf-8").splitlines()
    rows = (line.split("\t") for line in lines if line and not line.startswith("#"))
    return [(regex.compile(finds), replacements.split("|")) for finds, replacements in rows]
