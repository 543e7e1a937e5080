"""A pool of sentences for tuning requests, with each one's writer and every model's score.

It is labelled blind once. `benchmarks.sentence_parts` then tells what each model and rule earns.
"""

import json
from functools import partial
from pathlib import Path

import typer

from benchmarks.review import _plant_in_chinese, _plant_in_sentence, _write_sheet
from benchmarks.rows import Row, extend_rows, read_rows
from benchmarks.sentence_requests import draw_requests, published
from levelwise.core.loop import reasons_against
from levelwise.languages import language_called
from levelwise.languages.examples import promises
from levelwise.languages.examples.brief import Brief
from levelwise.languages.examples.draft import Draft
from levelwise.languages.requests import SentenceRequest
from levelwise.models.choice import BUILT_IN
from levelwise.sentences.checks import brief_for, rules_of, sense_odds
from levelwise.sentences.chooser import are_alike, frame
from levelwise.sentences.model_writer import ModelWriter
from levelwise.sentences.ranking import Rater
from levelwise.sentences.writers import tuned_writer_for

app = typer.Typer()
_TUNING_SEED = 7
_SIZES = (2, 1, 2, 3, 2, 3)
_FAVOURITES = 4
# In log odds. The verdict is dear, so only what the chooser would take is judged.
_LEAST_JUDGED = 0.4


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
    written = [writer.propose() for _ in range(rounds if len(keywords) > 1 else 1)]
    texts = list(dict.fromkeys(text for own in written for text in own))
    tuned = rater.criticise(_promised(brief, texts))
    proposed = ModelWriter(model, brief, 0).propose() if with_model else []
    others = rater.criticise(_promised(brief, [own for own in proposed if own not in texts]))
    rated = rater.rate({own: tuned[own] for own in _sample(brief, tuned)} | others, to_the_end=True)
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
    return {
        "keywords": keywords,
        "level": level,
        "items": items,
        "proposed": proposed if with_model else None,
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


@app.command()
def label(items: Path, reviews: Path, out: Path, lang: str = "en", by: str = "ranking") -> None:
    """Adds the review's faults, and the language model's verdict on what BY would let through."""
    name, language = f"sentence-pool-{lang}", language_called(lang)
    key = json.loads((reviews / f"{name}-key.json").read_bytes())
    verdicts = json.loads((reviews / name / "verdicts.json").read_bytes())
    shown = json.loads((reviews / name / "sheet.json").read_bytes())["items"]
    planted = [verdicts[own["id"]] for own in shown if key[own["id"]]["group"] == "planted"]
    print(f"The review caught {sum(bool(own['faults']) for own in planted)} planted faults.")
    labels = {
        (*own["keywords"], own["sentence"]): verdicts[own["id"]]
        for own in shown
        if key[own["id"]]["group"] == "pool"
    }
    with out.open("w", encoding="utf-8") as file:
        for row in read_rows(items):
            for item in row["items"]:
                text, is_likely = item["sentence"], round(item[by], 2) >= _LEAST_JUDGED
                is_judged = is_likely and not item["rule"] and len(row["keywords"]) > 1
                odds = sense_odds(BUILT_IN.language_model, language, text) if is_judged else None
                found = {**item, "verdict": odds, **labels[*row["keywords"], text]}
                found = {k: round(v, 2) if isinstance(v, float) else v for k, v in found.items()}
                request = {"keywords": row["keywords"], "level": row["level"]}
                print(json.dumps(request | found, ensure_ascii=False), file=file)


if __name__ == "__main__":
    app()
