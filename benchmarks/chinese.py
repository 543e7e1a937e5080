"""The Chinese profile and pinyin against data that they were not built on."""

import csv
import time
from collections import Counter
from pathlib import Path

import typer

from benchmarks.record import correlation, save, share
from levelwise import profile_text
from levelwise.lab.data.corpora import read_lines
from levelwise.languages.chinese import CHINESE
from levelwise.languages.chinese.chunks import Chunker
from levelwise.languages.chinese.parts_of_speech import part_of_speech
from levelwise.languages.chinese.pinyin import word_pinyin
from levelwise.languages.requests import Request

Spans = set[tuple[int, int]]


def gold_spans(text: str, words: str, tags: str) -> Spans:
    spans, at = set(), 0
    for word, tag in zip(words.split(" "), tags.split(" "), strict=False):
        at = text.index(word, at)
        if tag != "PUNCT":
            spans.add((at, at + len(word)))
        at += len(word)
    return spans


def agreement(ours: list[Spans], gold: list[Spans]) -> dict[str, object]:
    same = sum(len(found & wanted) for found, wanted in zip(ours, gold, strict=True))
    return {
        "precision": share(same, sum(map(len, ours))),
        "recall": share(same, sum(map(len, gold))),
    }


def segmentation(data: Path) -> dict[str, object]:
    rows = [line.split("\t") for line in read_lines(data / "checks" / "ud_zh_gsdsimp.tsv.gz")]
    gold = [gold_spans(text, words, tags) for text, _, words, tags in rows]
    ours = [{(w.start, w.end) for w in profile_text(text, lang="zh").words} for text, *_ in rows]
    chunker = Chunker()
    chunks = [{(c.start, c.end) for c in chunker.chunks(text) if c.is_word} for text, *_ in rows]
    return {"sentences": len(rows), "ours": agreement(ours, gold), "jieba": agreement(chunks, gold)}


def parts_of_speech(data: Path) -> dict[str, object]:
    """For the words that UD has in two of the four parts or more, since only they need fixing."""
    rows = [line.split("\t") for line in read_lines(data / "checks" / "ud_zh_gsdsimp.tsv.gz")]
    segmenter, uses = CHINESE.vocabulary(Request()).segmenter, []
    for text, _, words, tags in rows:
        gold = list(zip(words.split(" "), tags.split(" "), strict=False))
        chunks, forms = segmenter.words(text), [word for word, _ in gold]
        uses += [
            (chunk.form, tag, part_of_speech(chunks, range(at, at + 1)))
            for at, chunk in enumerate(chunks)
            if forms.count(chunk.form) == 1
            if (tag := dict(gold)[chunk.form]) in ("NOUN", "VERB", "ADJ", "ADV")
        ]
    parts = Counter(word for word, _ in {(word, tag) for word, tag, _ in uses})
    given = [tag == ours for word, tag, ours in uses if ours and parts[word] > 1]
    return share(sum(given), len(given))


def pinyin(data: Path) -> dict[str, float]:
    """Words of two characters or more; a single one's reading depends on its sentence."""
    readings: dict[str, set[str]] = {}
    with (data / "wordlists" / "hsk-2021.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            if len(row["Simplified"]) > 1 and row["Simplified"].isalpha():
                readings.setdefault(row["Simplified"], set()).add(letters(row["Pinyin"]))
    return share(sum(letters(word_pinyin(w)) in own for w, own in readings.items()), len(readings))


def letters(reading: str) -> str:
    return "".join(filter(str.isalpha, reading.lower()))


def main(data: Path) -> None:
    rows = [line.split("\t") for line in read_lines(data / "sentences/zh/hsk_graded.tsv.gz")]
    scores = [profile_text(text, lang="zh").score for text, *_ in rows]
    lines = read_lines(data / "sentences/zh/cmrc2018_wiki.tsv.gz")
    long_text = "\n\n".join(line.split("\t")[0] for line in lines)[:200_000]
    started = time.perf_counter()
    profile_text(long_text)
    figures = {
        "seconds_for_200000_characters": round(time.perf_counter() - started, 1),
        "segmentation": segmentation(data),
        "parts_of_speech": parts_of_speech(data),
        "pinyin_of_listed_words": pinyin(data),
        "score_against_graded_sentences": correlation(scores, [int(row[2]) for row in rows]),
    }
    save("chinese", "python -m benchmarks.chinese DATA_DIR", figures)


if __name__ == "__main__":
    typer.run(main)
