"""Draw the writer's sentences for new combinations of its lessons' keywords.

python -m levelwise.lab.sentences.drafts LANG datasets/example-sentences/LANG.tsv OUT.tsv

A reviewer then fills in `fault`, and the product's critic and ranking learn from them.
"""

import csv
import random
from collections import defaultdict
from pathlib import Path

import typer

from levelwise.api import profile_text
from levelwise.core.errors import InputError
from levelwise.lab.sentences.written import read_written
from levelwise.languages.examples.draft import Draft
from levelwise.languages.requests import SentenceRequest
from levelwise.sentences.checks import brief_for
from levelwise.sentences.chooser import are_alike, frame
from levelwise.sentences.writers import tuned_writer_for

_SIZES = (1, 2, 2, 3)
_SYNTAXES = (None,) * 8 + ("simple", "complex")
_LENGTHS = (None,) * 8 + ((6, 10), (10, 16))
_MOST_A_REQUEST = 10


def _keywords_by_level(written: Path, language: str) -> dict[str, list[str]]:
    found = defaultdict(list)
    for keyword in sorted({word for row in read_written(written) for word in row.keywords}):
        words = profile_text(keyword, lang=language).words
        if words and words[0].level:
            found[words[0].level].append(keyword)
    return found


def _rows(keywords: dict[str, list[str]], seed: int) -> list[tuple[str, ...]]:
    """One round's sentences that keep the rules, those unlike the others first."""
    rng = random.Random(seed)
    level = rng.choice(sorted(keywords))
    chosen = rng.sample(keywords[level], min(rng.choice(_SIZES), len(keywords[level])))
    form = {"syntax": rng.choice(_SYNTAXES), "length": rng.choice(_LENGTHS)}
    try:
        brief = brief_for(SentenceRequest.parse(keywords=chosen, level=level, **form))
    except InputError:
        return []
    varied: list[Draft] = []
    alike: list[Draft] = []
    for draft in map(brief.analyse, tuned_writer_for(brief, seed).propose()):
        if not any(rule(brief, draft) for rule in brief.rules):
            is_new = not any(are_alike(frame(draft), frame(other)) for other in varied)
            (varied if is_new else alike).append(draft)
    kept = (varied + alike)[:_MOST_A_REQUEST]
    return [(", ".join(chosen), level, draft.text, "") for draft in kept]


def main(language: str, written: Path, out: Path, requests: int = 1000, first: int = 0) -> None:
    """Each request has its own seed, counted from `--first`."""
    keywords = _keywords_by_level(written, language)
    with out.open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file, dialect="excel-tab", lineterminator="\n")
        table.writerow(["keywords", "level", "sentence", "fault"])
        for seed in range(first, first + requests):
            table.writerows(_rows(keywords, seed))
            file.flush()


if __name__ == "__main__":
    typer.run(main)
