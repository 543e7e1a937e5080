"""Sentence requests of one to three random keywords, at every level."""

import csv
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import typer

from benchmarks.record import save, share
from benchmarks.rows import Row, Tasks, extend_rows
from benchmarks.sentence_requests import REPORT_SEED, Lists, draw_requests, published
from benchmarks.untuned import UntunedWriter
from levelwise import profile_text
from levelwise.lab.nie.data.corpus import read_texts
from levelwise.languages.chinese.script import simplified
from levelwise.languages.requests import SentenceRequest
from levelwise.models.choice import BUILT_IN, WriterChoice
from levelwise.sentences.checks import brief_for, sentence_faults
from levelwise.sentences.job import build_sentences
from levelwise.sentences.writers import tuned_writer_for

WRITTEN = Path(__file__).parents[1] / "datasets" / "example-sentences"
_WRITTEN_FILES = {"en": ["en.tsv"], "zh": ["zh.tsv", "zh-plain.tsv"]}
# One request in this many sets a length, and another has its first proposal checked.
# It shares no factor with the numbers of keyword counts or of levels.
_EVERY = 5
_AT_A_TIME = 10
# The built-in English list ends below these.
_ESTIMATED = ("C1", "C2")


def holds_by_profile(sentence: str, keywords: list[str], level: str) -> bool:
    brief = brief_for(SentenceRequest.parse(keywords=keywords, level=level))
    draft, allowed = brief.analyse(sentence), brief.allowed_levels
    words = (word for word in profile_text(sentence).words if not draft.is_keyword(word.start))
    estimates_pass = level in ("C1", "C2", "HSK7-9")
    return all(draft.uses) and all(
        word.level in allowed and (estimates_pass or not word.estimated)
        for word in words
        if word.kind == "word"
    )


def run(
    request: Row,
    choice: WriterChoice = BUILT_IN,
    *,
    untuned: bool = False,
    with_first: bool = False,
) -> Row:
    parsed, first = SentenceRequest.parse(**request), None
    brief = brief_for(parsed)
    result = build_sentences(
        parsed, choice=choice, writers=[UntunedWriter(brief)] if untuned else ()
    )
    if with_first:
        texts = (UntunedWriter(brief) if untuned else tuned_writer_for(brief, 0, choice)).propose()
        first = bool(texts) and not sentence_faults(brief, texts[0])
    return {**request, "sentences": [item.text for item in result.sentences], "first": first}


def answered(rows: Sequence[Row]) -> Row:
    return share(sum(bool(row["sentences"]) for row in rows), len(rows))


def sharing_a_frame(rows: Sequence[Row], lists: Lists) -> Row:
    """Sentences that, without their keywords, are also another request's."""
    owners = defaultdict(list)
    for number, row in enumerate(rows):
        for text in row["sentences"]:
            owners[lists.frame(text, row["keywords"])].append(number)
    shared = sum(len(own) for own in owners.values() if len(set(own)) > 1)
    return share(shared, sum(map(len, owners.values())))


def copied(sentences: Sequence[str], data: Path, lang: str) -> Row:
    """Those that a writer may have been taught, but for letter case and marks."""

    def letters(text: str) -> str:
        return re.sub(r"[^\w\n]", "", simplified(text) if lang == "zh" else text.lower())

    taught = [re.sub(r"\t.*", "", own.content) for own in read_texts([data / "sentences" / lang])]
    for name in _WRITTEN_FILES[lang]:
        # The lab's reader of these files would load all of its training libraries.
        lines = (WRITTEN / name).read_text("utf-8").splitlines()
        taught += [row["sentence"] for row in csv.DictReader(lines, dialect="excel-tab")]
    known = set(letters("\n".join(taught)).split("\n"))
    return share(sum(letters(text) in known for text in sentences), len(sentences))


def _has_length(text: str, row: Row) -> bool:
    fewest, most = row["length"] or (1, float("inf"))
    return fewest <= len(profile_text(text).words) <= most


def measure(rows: Sequence[Row], lists: Lists) -> Row:
    delivered = [(text, row) for row in rows for text in row["sentences"]]
    items = [(text, row["keywords"], row["level"]) for text, row in delivered]
    listed = [item for item in items if item[2] not in _ESTIMATED]
    failing = [item for item in listed if not lists.holds(*item)]
    kept = sum(
        holds_by_profile(*item) and _has_length(*own)
        for item, own in zip(items, delivered, strict=True)
    )
    firsts = [row["first"] for row in rows if row["first"] is not None]
    return {
        "answered": answered(rows),
        "all_three": share(sum(len(row["sentences"]) == 3 for row in rows), len(rows)),
        "first_proposal_passes": share(sum(firsts), len(firsts)),
        "keywords_and_level": share(kept, len(items)),
        "by_published_lists": share(len(listed) - len(failing), len(listed)),
        "failing_published_lists": failing,
        "sharing_a_frame": sharing_a_frame(rows, lists),
    }


def rows_until(enough: int, items: Path, tasks: Tasks) -> list[Row]:
    rows: list[Row] = []
    while len(rows) < len(tasks) and sum(len(row["sentences"]) for row in rows) < enough:
        rows = extend_rows(items, tasks[: len(rows) + _AT_A_TIME])
    return rows


def main(
    data: Path,
    items: Path,
    lang: str = "en",
    requests: int = 300,
    seed: int = REPORT_SEED,
    model: Path | None = None,
    untuned: bool = False,
    several: bool = False,
    enough: int = 0,
) -> None:
    """ITEMS receives a line for each request. Delete it to start afresh, keep it to resume.

    With --several, every request has two or three keywords. With --enough, it stops once that
    many sentences are delivered. With another seed or writer, the figures are only printed.
    """
    lists, tasks, choice = published(data, lang), [], WriterChoice(trained=model)
    if untuned and lang != "en":
        raise typer.BadParameter("Only the English base model can write untuned.")
    drawn = draw_requests(lists, requests, seed, (2, 3) if several else (1, 2, 3))
    for at, (keywords, level) in enumerate(drawn):
        length = None if at % _EVERY else (4 + 2 * len(keywords), 8 + 2 * len(keywords))
        request = {"keywords": keywords, "level": level, "length": length}
        tasks.append(partial(run, request, choice, untuned=untuned, with_first=at % _EVERY == 1))
    rows = rows_until(enough, items, tasks) if enough else extend_rows(items, tasks)
    sentences = [text for row in rows for text in row["sentences"]]
    figures = {**measure(rows, lists), "copied": copied(sentences, data, lang)}
    if seed == REPORT_SEED and choice == BUILT_IN and not untuned:
        options = f"--lang {lang} --requests {len(rows)}{' --several' * several}"
        save(
            f"sentences-{lang}", f"python -m benchmarks.sentences DATA_DIR ITEMS {options}", figures
        )
    else:
        print(figures)


if __name__ == "__main__":
    typer.run(main)
