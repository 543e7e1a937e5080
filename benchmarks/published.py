"""Levels straight from the published lists. It imports nothing of levelwise, on purpose.

Its lemmas come from simplemma and spelling rules; the product's come from lemminflect and a tagger.
"""

import csv
import re
import unicodedata
from pathlib import Path

import simplemma

LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")
WORD = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")
_CONTENT = ("noun", "verb", "adjective", "adverb")
_CLITIC = re.compile(r"(?:n't|'s|'re|'ve|'ll|'d|'m)$")
_CONTRACTED = {"ca": "can", "wo": "will", "sha": "shall", "cannot": "can"}

# simplemma leaves a form alone when it is also a word of its own, such as the cloth `felt`.
_IRREGULAR = {
    "felt": "feel", "won": "win", "broke": "break", "gone": "go", "fell": "fall", "rose": "rise",
    "saw": "see", "found": "find", "left": "leave", "lay": "lie", "spoke": "speak", "bit": "bite",
    "stole": "steal", "shot": "shoot", "drunk": "drink", "born": "bear", "fed": "feed",
    "closer": "close",
}  # fmt: skip


def _regular_forms(word: str, part: str) -> set[str]:
    stem = re.sub(r"(?<=[^aeiou])y$", "i", word)
    plural = stem + "es" if re.search(r"(?:[isxzo]|[cs]h)$", stem) else word + "s"
    if part != "verb":
        return {plural} if part == "noun" else set()
    stems = {word.removesuffix("e"), re.sub(r"([^aeiou][aeiou])([bdglmnprt])$", r"\1\2\2", word)}
    return {
        plural,
        stem.removesuffix("e") + "ed",
        *(s + end for s in stems for end in ("ed", "ing")),
    }


class PublishedLists:
    levels = LEVELS

    def __init__(self, data: Path) -> None:
        self.ranks: dict[str, int] = {}
        self._inflected: dict[str, set[str]] = {}
        self.rows: list[dict[str, str]] = []
        for name in ("cefrj-1.5.csv", "octanove-c1c2.csv"):
            with (data / "wordlists" / name).open(encoding="utf-8") as file:
                self.rows += csv.DictReader(file)
        for row in self.rows:
            for word in row["headword"].lower().split("/"):
                word, rank = word.strip().rstrip("."), LEVELS.index(row["CEFR"])
                self.ranks[word] = min(rank, self.ranks.get(word, rank))
                for form in _regular_forms(word, row["pos"]):
                    self._inflected.setdefault(form, set()).add(word)

    def lemmas(self, word: str) -> set[str]:
        word = unicodedata.normalize("NFKC", word).lower().replace("’", "'")
        stem = _CLITIC.sub("", word)
        stem = _CONTRACTED.get(stem, stem)
        return {
            word,
            stem,
            *self._inflected.get(stem, ()),
            _IRREGULAR.get(stem) or simplemma.lemmatize(stem, "en").lower(),
        }

    def rank(self, word: str) -> int:
        """The word's lowest entry. An unlisted word ranks above every level."""
        listed = [self.ranks[lemma] for lemma in self.lemmas(word) if lemma in self.ranks]
        if not listed and "-" in word:
            return max(map(self.rank, word.split("-")))
        return min(listed, default=len(LEVELS))

    def content_words(self, level: str) -> list[str]:
        rows = (row for row in self.rows if row["CEFR"] == level and row["pos"] in _CONTENT)
        return sorted({row["headword"].split("/")[0].strip() for row in rows})

    def holds(self, sentence: str, keywords: list[str], level: str) -> bool:
        """Keywords present and level kept. One name is allowed."""
        words = WORD.findall(sentence)
        uses = [self._places(keyword, words) for keyword in keywords]
        others = (word for at, word in enumerate(words) if not any(at in own for own in uses))
        over = [word for word in others if self.rank(word) > LEVELS.index(level)]
        return all(uses) and len(over) <= 1 and all(word[0].isupper() for word in over)

    def has(self, sentence: str, keyword: str) -> bool:
        return bool(self._places(keyword, WORD.findall(sentence)))

    def frame(self, sentence: str, keywords: list[str]) -> str:
        words = WORD.findall(sentence.lower())
        used = {at for keyword in keywords for at in self._places(keyword, words)}
        return " ".join("_" if at in used else word for at, word in enumerate(words))

    def _places(self, keyword: str, words: list[str]) -> set[int]:
        parts = WORD.findall(keyword.lower())
        return {
            start + offset
            for start in range(len(words) - len(parts) + 1)
            if all(part in self.lemmas(words[start + at]) for at, part in enumerate(parts))
            for offset in range(len(parts))
        }
