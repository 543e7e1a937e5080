"""A pool of sentences for tuning requests, with each one's writer and every model's score.

It is labelled blind once. `benchmarks.sentence_parts` then tells what each model and rule earns.
"""

import time
from functools import partial
from pathlib import Path

import typer

from benchmarks.review import _plant_in_chinese, _plant_in_sentence, _write_sheet
from benchmarks.rows import Row, extend_rows, read_rows
from benchmarks.sentence_requests import draw_requests, published
from levelwise.core.loop import reasons_against
from levelwise.languages.examples import promises
from levelwise.languages.examples.brief import Brief
from levelwise.languages.examples.draft import Draft
from levelwise.languages.requests import SentenceRequest
from levelwise.models.choice import BUILT_IN
from levelwise.sentences.checks import brief_for, rules_of
from levelwise.sentences.chooser import are_alike, frame
from levelwise.sentences.model_writer import ModelWriter
from levelwise.sentences.ranking import Rater
from levelwise.sentences.writers import tuned_writer_for

app = typer.Typer()
_TUNING_SEED = 7
_SIZES = (2, 1, 2, 3, 2, 3)
_FAVOURITES = 4
# In log odds. The verdict is dear, and no limit would let a sentence below this through.
_LEAST_JUDGED = -0.5


def _promised(brief: Brief, texts: list[str]) -> list[Draft]:
    drafts = map(brief.analyse, texts)
    return [own for own in drafts if not any(rule(brief, own) for rule in promises.RULES)]


def _sample(brief: Brief, odds: dict[Draft, float]) -> list[Draft]:
    """The critic's favourites, the writer's own, and the best that breaks a rule."""
    best_first = sorted(odds, key=odds.__getitem__, reverse=True)
    broken = [own for own in best_first if reasons_against(own, rules_of(brief))]
    varied: list[Draft] = []
    for draft in best_first:
        if draft not in broken and not any(are_alike(frame(draft), frame(own)) for own in varied):
            varied.append(draft)
    return list(dict.fromkeys([*varied[:_FAVOURITES], *list(odds)[:1], *broken[:1]]))


def pool_for(keywords: list[str], level: str, rounds: int, *, with_model: bool) -> Row:
    brief = brief_for(SentenceRequest.parse(keywords=keywords, level=level))
    model, rater, writer = BUILT_IN.language_model, Rater(brief), tuned_writer_for(brief, 0)
    clock = [time.thread_time()]
    written = [writer.propose() for _ in range(rounds if len(keywords) > 1 else 1)]
    clock.append(time.thread_time())
    texts = list(dict.fromkeys(text for own in written for text in own))
    tuned = rater.criticise(_promised(brief, texts))
    clock.append(time.thread_time())
    proposed = ModelWriter(model, brief, 0).propose() if with_model else []
    others = rater.criticise(_promised(brief, [own for own in proposed if own not in texts]))
    clock.append(time.thread_time())
    rated = rater.rate({own: tuned[own] for own in _sample(brief, tuned)} | others, to_the_end=True)
    clock.append(time.thread_time())
    items = []
    for own in rated:
        text, broken = own.draft.text, reasons_against(own.draft, rules_of(brief))
        items.append(
            {
                "sentence": text,
                "writer": "tuned" if own.draft in tuned else "language model",
                "is_likeliest": own.draft is next(iter(tuned), None),
                "rule": next(iter(broken), None),
                "critic": own.critic_odds,
                "ranking": own.odds,
                "proofreader": rater.fault(own),
                **own.reading._asdict(),
            }
        )
    odds = {own.text: round(score, 2) for own, score in tuned.items()}
    return {
        "keywords": keywords,
        "level": level,
        "items": items,
        "proposed": proposed if with_model else None,
        "rounds": [{text: odds.get(text) for text in own} for own in written],
        "clock": clock,
    }


@app.command()
def record(
    data: Path, items: Path, lang: str = "en", requests: int = 36, rounds: int = 2, every: int = 1
) -> None:
    """The language model also writes for one request in EVERY."""
    drawn = draw_requests(published(data, lang), requests, _TUNING_SEED, _SIZES)
    tasks = [
        partial(pool_for, *request, rounds, with_model=at % every == 0)
        for at, request in enumerate(drawn)
    ]
    extend_rows(items, tasks)


@app.command()
def draw(items: Path, out: Path, lang: str = "en") -> None:
    pool = [
        {"keywords": row["keywords"], "sentence": item["sentence"], "group": "pool"}
        for row in read_rows(items)
        for item in row["items"]
    ]
    plant = _plant_in_sentence if lang == "en" else _plant_in_chinese
    _write_sheet(out / f"sentence-pool-{lang}", [pool], len(pool), plant)


if __name__ == "__main__":
    app()
