"""The OneStop articles that figures are reported on."""

from pathlib import Path

from levelwise.lab.corpora import is_for_tuning, read_records


def onestop(data: Path, *, tuning: bool = False) -> dict[str, dict[str, str]]:
    """Each article's texts by reading level: `ele`, `int` and `adv`."""
    articles: dict[str, dict[str, str]] = {}
    for record in read_records(data / "onestop" / "texts.jsonl.gz"):
        if is_for_tuning(record["title"]) == tuning:
            articles.setdefault(record["title"], {})[record["level"]] = record["text"]
    return articles
