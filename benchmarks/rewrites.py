"""Rewrites and new texts: the promise by the published lists, and how much needs the glossary.

ITEMS receives a line for each text. Delete it to start afresh, keep it to resume.
`benchmarks.rewrite_review` draws its sheets from those lines.
"""

import re
from collections import Counter
from functools import partial
from itertools import accumulate, takewhile
from pathlib import Path

import typer

from benchmarks.published import LEVELS, WORD, PublishedLists
from benchmarks.published_hsk import PublishedHsk
from benchmarks.record import save, share
from benchmarks.rewrite_inputs import Article, articles, chinese_paragraphs, word_sets
from benchmarks.rows import Row, extend_rows
from levelwise import Passage, profile_text, rewrite_text, write_text
from levelwise.models.choice import BUILT_IN

app = typer.Typer()
_CLASSES = {"en": ("A2", "B1"), "zh": ("HSK3", "HSK4")}
_ASK = (
    "Rewrite this paragraph for learners of English at CEFR level {level}. Keep its meaning. "
    "Give only the new paragraph.\n\n{paragraph}"
)
_NUMBER = re.compile(r"\d.*|[mb]illions?|trillions?")


def prompted(paragraph: str, level: str) -> str:
    """One unchecked pass of the same model."""
    ask = {"role": "user", "content": _ASK.format(level=level, paragraph=paragraph)}
    return " ".join(BUILT_IN.language_model.write([ask], most_tokens=600).split())


def _row(passage: Passage, level: str) -> Row:
    words = profile_text(passage.text, level=level).words if passage.text else []
    glossed = sorted({form for own in passage.glossary if own.meaning for form in own.forms})
    return {
        "level": level,
        "text": passage.text,
        "source": passage.source,
        "glossary": {own.word: own.meaning for own in passage.glossary},
        "glossed": glossed,
        "names": sorted({word.text for word in words if word.kind != "word"}),
        "words": len(words),
        "glossed_words": sum(word.text in glossed for word in words),
        "still_hard": sum(len(own.hard_sentences) for own in passage.paragraphs),
        "is_whole": not passage.shortfall,
    }


def _english(article: Article, level: str) -> Row:
    passage = rewrite_text("\n\n".join(article.advanced), level=level)
    versions = {
        "original": article.advanced,
        "ours": [passage.text[own.start : own.end] for own in passage.paragraphs],
        "people": article.elementary,
        "prompted": [prompted(own, level) for own in article.advanced],
    }
    return {**_row(passage, level), "versions": versions}


def _chinese(paragraph: str, level: str) -> Row:
    return _row(rewrite_text(paragraph, level=level), level)


def _new(words: list[str], level: str) -> Row:
    return {**_row(write_text(words, level=level), level), "given": words}


def words_above(lists: PublishedLists, text: str, level: str) -> list[str]:
    """A word with a capital is a name, unless it is listed and only ever opens a sentence."""
    inside = set(re.findall(r"(?<=[\w,;] )[A-Z]\w*", text))

    def is_above(word: str) -> bool:
        rank = lists.rank(word)
        is_name = word[0].isupper() and (re.split(r"\W", word)[0] in inside or rank == len(LEVELS))
        return rank > LEVELS.index(level) and not is_name and not _NUMBER.fullmatch(word)

    # The lists have a few entries of two words, such as `dining room`.
    pairs = (own for own, rank in lists.ranks.items() if " " in own and rank <= LEVELS.index(level))
    unpaired = re.sub(rf"(?i)\b(?:{'|'.join(map(re.escape, pairs))})s?\b", "", text)
    return list(filter(is_above, WORD.findall(unpaired)))


def _english_promise(lists: PublishedLists, rows: list[Row]) -> Row:
    broken: Counter[str] = Counter()
    for row in rows:
        glossed = {word.lower() for form in row["glossed"] for word in WORD.findall(form)}
        above = words_above(lists, row["text"], row["level"])
        broken.update(word.lower() for word in above if word.lower() not in glossed)
    total = sum(len(WORD.findall(row["text"])) for row in rows)
    return {"holds": share(total - broken.total(), total), "exceptions": dict(broken.most_common())}


def _chinese_promise(lists: PublishedHsk, rows: list[Row]) -> Row:
    """By the clause. The standard has no names, so those are the product's."""
    broken, total = [], 0
    for row in rows:
        for clause in re.findall(r"\w+", row["text"]):
            allowed = [word for word in (*row["glossed"], *row["names"]) if word in clause]
            broken += [] if lists.holds(clause, allowed, row["level"]) else [clause]
            total += 1
    return {"holds": share(total - len(broken), total), "exceptions": broken}


def _by_level(rows: list[Row]) -> dict[str, list[Row]]:
    levels = sorted({row["level"] for row in rows})
    return {level: [row for row in rows if row["level"] == level] for level in levels}


def _glossed(rows: list[Row]) -> Row:
    """By the product's own levels."""
    return share(sum(row["glossed_words"] for row in rows), sum(row["words"] for row in rows) or 1)


def _report(name: str, command: str, figures: Row, *, tuning: bool) -> None:
    if tuning:
        print(figures)
    else:
        save(name, f"python -m benchmarks.rewrites {command}", figures)


@app.command()
def english(data: Path, items: Path, paragraphs: int = 60, tuning: bool = False) -> None:
    """Whole articles, for A2 and B1 in turn, until there are that many paragraphs."""
    every, lists = articles(data, tuning=tuning), PublishedLists(data)
    starts = accumulate((len(own.advanced) for own in every), initial=0)
    left = takewhile(lambda count: count > 0, (paragraphs - start for start in starts))
    chosen = [
        Article(*(side[:count] for side in own)) for own, count in zip(every, left, strict=False)
    ]
    tasks = [partial(_english, own, _CLASSES["en"][n % 2]) for n, own in enumerate(chosen)]
    rows, figures = extend_rows(items, tasks), {}
    for level, own in _by_level(rows).items():
        above = {}
        for name in own[0]["versions"]:
            texts = ["\n\n".join(row["versions"][name]) for row in own]
            hard = sum(len(words_above(lists, text, level)) for text in texts)
            above[name] = share(hard, sum(len(WORD.findall(text)) for text in texts))
        figures[level] = {
            "paragraphs": sum(len(row["versions"]["ours"]) for row in own),
            "above": above,
            "glossed": _glossed(own),
            "still_hard": sum(row["still_hard"] for row in own),
        }
    figures = {"levels": figures, "promise": _english_promise(lists, rows)}
    _report(
        "rewrites-en", f"english DATA_DIR ITEMS --paragraphs {paragraphs}", figures, tuning=tuning
    )


@app.command()
def chinese(data: Path, items: Path, paragraphs: int = 30, tuning: bool = False) -> None:
    """For HSK3 and HSK4 in turn."""
    chosen = enumerate(chinese_paragraphs(data, tuning=tuning)[:paragraphs])
    rows = extend_rows(items, [partial(_chinese, own, _CLASSES["zh"][n % 2]) for n, own in chosen])
    figures = {
        "glossed": {level: _glossed(own) for level, own in _by_level(rows).items()},
        "still_hard": sum(row["still_hard"] for row in rows),
        "promise": _chinese_promise(PublishedHsk(data), rows),
    }
    _report(
        "rewrites-zh", f"chinese DATA_DIR ITEMS --paragraphs {paragraphs}", figures, tuning=tuning
    )


@app.command()
def new(data: Path, items: Path, lang: str = "en", texts: int = 30, tuning: bool = False) -> None:
    """Each from eight unrelated words of the level after the class's."""
    lists = PublishedLists(data) if lang == "en" else PublishedHsk(data)
    sets = {level: word_sets(lists, level, texts, tuning=tuning) for level in _CLASSES[lang]}
    levels = [_CLASSES[lang][n % 2] for n in range(texts)]
    rows = extend_rows(items, [partial(_new, sets[own][n], own) for n, own in enumerate(levels)])
    has = lists.has if lang == "en" else str.__contains__
    used = [has(row["text"], word) for row in rows for word in row["given"]]
    figures = {
        "whole": share(sum(row["is_whole"] for row in rows), len(rows)),
        "words_used": share(sum(used), len(used)),
        "glossed": _glossed(rows),
        "promise": (_english_promise if lang == "en" else _chinese_promise)(lists, rows),
    }
    command = f"new DATA_DIR ITEMS --lang {lang} --texts {texts}"
    _report(f"texts-{lang}", command, figures, tuning=tuning)


if __name__ == "__main__":
    app()
