"""The texts that figures are reported on."""

import random
from pathlib import Path

from levelwise.lab.corpora import is_for_tuning, read_records


def onestop(data: Path, *, tuning: bool = False) -> dict[str, dict[str, str]]:
    """Each article's texts by reading level: `ele`, `int` and `adv`."""
    articles: dict[str, dict[str, str]] = {}
    for record in read_records(data / "onestop" / "texts.jsonl.gz"):
        if is_for_tuning(record["title"]) == tuning:
            articles.setdefault(record["title"], {})[record["level"]] = record["text"]
    return articles


def quiz_texts(data: Path) -> list[str]:
    """In a fixed order: three articles, then a story's opening, and so on."""
    rng = random.Random("quizzes")
    articles = [texts for _, texts in sorted(onestop(data).items())]
    stories = read_records(data / "fairytaleqa" / "val.jsonl.gz")
    rng.shuffle(articles)
    rng.shuffle(stories)
    # The intermediate texts lost their apostrophes upstream.
    texts = [article[("ele", "adv")[index % 2]] for index, article in enumerate(articles)]
    for index, story in enumerate(stories):
        texts.insert(4 * index + 3, "\n\n".join(part["text"] for part in story["sections"][:5]))
    return texts


def excerpt(text: str, words: int) -> str:
    return " ".join(text.split(" ")[:words])
