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
_CLITIC = re.compile(r"(?:n't|'s|'re|'ve|'ll|'d|'m)$")
_CONTRACTED = {"ca": "can", "wo": "will", "sha": "shall", "cannot": "can"}

# simplemma leaves a form alone when it is also a word of its own, such as the cloth `felt`.
_IRREGULAR = {
    "felt": "feel", "won": "win", "broke": "break", "gone": "go", "fell": "fall", "rose": "rise",
    "saw": "see", "found": "find", "left": "leave", "lay": "lie", "spoke": "speak", "bit": "bite",
    "stole": "steal", "shot": "shoot", "drunk": "drink", "born": "bear", "fed": "feed",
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
