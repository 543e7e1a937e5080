"""Sentence requests of one to three random keywords, A1 to B2."""

import random
import time
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import typer

from benchmarks.published import LEVELS, WORD, PublishedLists
from benchmarks.record import save, share
from benchmarks.rows import extend_rows
from levelwise import profile_text, write_sentences
from levelwise.core.loop import reasons_against
from levelwise.core.requests import SentenceRequest
from levelwise.runtime.choice import BUILT_IN
from levelwise.sentences.assignment import assign
from levelwise.sentences.english.brief import Brief
from levelwise.sentences.english.draft import analyse
from levelwise.sentences.writers import writer_for

# Thresholds were set on requests drawn with other seeds.
REPORT_SEED = 100
_CONTENT = ("noun", "verb", "adjective", "adverb")


def draw_requests(lists: PublishedLists, count: int, seed: int) -> list[tuple[list[str], str]]:
    rng = random.Random(seed)
    requests = []
    for index in range(count):
        level = LEVELS[index % 4]
        rows = (row for row in lists.rows if row["CEFR"] == level and row["pos"] in _CONTENT)
        words = sorted({row["headword"].split("/")[0].strip() for row in rows})
        requests.append((rng.sample(words, 1 + index % 3), level))
    return requests


def holds_outside(sentence: str, keywords: list[str], level: str, lists: PublishedLists) -> bool:
    """Keywords present and level kept, by the published lists. One name is allowed."""
    words = WORD.findall(sentence)
    used: set[int] = set()
    for keyword in keywords:
        parts = WORD.findall(keyword.lower())
        found = [
            range(start, start + len(parts))
            for start in range(len(words) - len(parts) + 1)
            if all(
                part in lists.lemmas(word) for part, word in zip(parts, words[start:], strict=False)
            )
        ]
        if not found:
            return False
        used.update(*found)
    over = [w for i, w in enumerate(words) if i not in used and lists.rank(w) > LEVELS.index(level)]
    return len(over) <= 1 and all(word[0].isupper() for word in over)


def holds_by_profile(sentence: str, keywords: list[str], level: str) -> bool:
    brief = Brief.for_request(SentenceRequest.parse(keywords=keywords, level=level))
    draft = analyse(sentence, brief)
    words = profile_text(sentence).words
    over = [w for w in words if w.level and (w.level > level or w.estimated)]
    return all(draft.uses) and all(draft.is_keyword(word.start) for word in over)


def first_proposal_passes(keywords: list[str], level: str) -> bool:
    assignment = assign(SentenceRequest.parse(keywords=keywords, level=level))
    texts = writer_for(assignment, 0, BUILT_IN).propose()
    return bool(texts) and not reasons_against(assignment.analyse(texts[0]), assignment.checks)


def run(keywords: list[str], level: str, *, with_first: bool) -> dict[str, Any]:
    started = time.perf_counter()
    sentences = [item.text for item in write_sentences(keywords, level=level).sentences]
    seconds = round(time.perf_counter() - started, 2)
    first = first_proposal_passes(keywords, level) if with_first else None
    return {
        "keywords": keywords,
        "level": level,
        "sentences": sentences,
        "seconds": seconds,
        "first": first,
    }


def main(data: Path, items: Path, requests: int = 200, seed: int = REPORT_SEED) -> None:
    """ITEMS receives a line for each request. Delete it to start afresh, keep it to resume."""
    lists = PublishedLists(data)
    drawn = enumerate(draw_requests(lists, requests, seed))
    tasks = [partial(run, *own, with_first=at % 7 == 0) for at, own in drawn]
    rows = extend_rows(items, tasks, timed=True)
    delivered = [(text, row["keywords"], row["level"]) for row in rows for text in row["sentences"]]
    failing = [item for item in delivered if not holds_outside(*item, lists)]
    firsts = [row["first"] for row in rows if row["first"] is not None]
    figures = {
        "answered": share(sum(bool(row["sentences"]) for row in rows), len(rows)),
        "all_three": share(sum(len(row["sentences"]) == 3 for row in rows), len(rows)),
        "first_proposal_passes": share(sum(firsts), len(firsts)),
        "keywords_and_level": share(sum(holds_by_profile(*i) for i in delivered), len(delivered)),
        "by_published_lists": share(len(delivered) - len(failing), len(delivered)),
        "failing_published_lists": failing,
        "median_seconds_by_keywords": {
            count: round(median(row["seconds"] for row in rows if len(row["keywords"]) == count), 1)
            for count in (1, 2, 3)
        },
    }
    if seed == REPORT_SEED:
        save("sentences", "python -m benchmarks.sentences DATA_DIR sentences.jsonl", figures)
    else:
        print(figures)


if __name__ == "__main__":
    typer.run(main)
