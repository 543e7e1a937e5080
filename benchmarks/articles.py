"""The texts that figures are reported on."""

import random
from pathlib import Path

from levelwise.lab.data.corpora import is_for_tuning, read_records
from levelwise.languages.splitting.sentences import split_sentences


def onestop(data: Path, *, tuning: bool = False) -> dict[str, dict[str, str]]:
    """Each article's texts by reading level: `ele`, `int` and `adv`."""
    articles: dict[str, dict[str, str]] = {}
    for record in read_records(data / "onestop" / "texts.jsonl.gz"):
        if is_for_tuning(record["title"]) == tuning:
            articles.setdefault(record["title"], {})[record["level"]] = record["text"]
    return articles


def quiz_texts(data: Path, *, tuning: bool = False) -> list[str]:
    """About 400 words each, in a fixed order: three articles, then a story, and so on."""
    rng = random.Random("quizzes")
    articles = [texts for _, texts in sorted(onestop(data, tuning=tuning).items())]
    stories = read_records(data / "fairytaleqa" / ("train.jsonl.gz" if tuning else "val.jsonl.gz"))
    rng.shuffle(articles)
    rng.shuffle(stories)
    # The intermediate texts lost their apostrophes upstream.
    texts = [article[("ele", "adv")[index % 2]] for index, article in enumerate(articles)]
    for index, story in enumerate(stories):
        texts.insert(4 * index + 3, "\n\n".join(part["text"] for part in story["sections"][:5]))
    return list(map(_opening, texts))


def _opening(text: str) -> str:
    """To the end of the sentence that holds its 400th word."""
    size = len(excerpt(text, 400))
    return text[: next((own.end for own in split_sentences(text) if own.end >= size), None)]


def excerpt(text: str, words: int) -> str:
    return " ".join(text.split(" ")[:words])
