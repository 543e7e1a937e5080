"""Chinese levels straight from the published standard. It imports nothing of levelwise either.

A sentence is cut into as few listed words as can be, so a listed hard word is not taken for its
easy characters. A word on no list can still pass as its characters.
"""

import csv
import re
from pathlib import Path

_NUMBER = re.compile(r"[\d零〇一二两三四五六七八九十百千万]+")
_NAME = re.compile(r"[小老][明红王李张]|[李王]明|大卫|玛丽|安娜|上海")
_CONTENT = {"N", "V", "Adj", "Adv", ""}
"""Idioms, and verbs with their object, have no part of speech there."""
_LONGEST = 8


class PublishedHsk:
    levels = ("HSK1", "HSK2", "HSK3", "HSK4", "HSK5", "HSK6", "HSK7-9")

    def __init__(self, data: Path) -> None:
        with (data / "wordlists" / "hsk-2021.csv").open(encoding="utf-8") as file:
            self._rows = list(csv.DictReader(file))
        self._ranks: dict[str, int] = {}
        for row in self._rows:
            word, rank = row["Simplified"], self.levels.index(f"HSK{row['Level']}")
            self._ranks[word] = min(rank, self._ranks.get(word, rank))

    def content_words(self, level: str) -> list[str]:
        own = (row for row in self._rows if f"HSK{row['Level']}" == level)
        return sorted({row["Simplified"] for row in own if row["POS"].split("/")[0] in _CONTENT})

    def holds(self, sentence: str, keywords: list[str], level: str) -> bool:
        """Keywords present and level kept. One name is allowed."""
        ranks = {**self._ranks, **dict.fromkeys(keywords, 0)}
        runs = re.findall(r"\w+", _NAME.sub(" ", sentence, count=1))
        is_easy = all(self._hardest(run, ranks) <= self.levels.index(level) for run in runs)
        return is_easy and all(keyword in sentence for keyword in keywords)

    def frame(self, sentence: str, keywords: list[str]) -> str:
        longest_first = sorted(map(re.escape, keywords), key=len, reverse=True)
        return re.sub(r"\W", "", re.sub("|".join(longest_first), "_", sentence))

    def _hardest(self, run: str, ranks: dict[str, int]) -> int:
        """The highest rank in the cut with the fewest words. An unlisted one is above them all."""
        best = [(0, 0)]
        for end in range(1, len(run) + 1):
            cuts = [(best[-1][0] + 2, len(self.levels))]
            for start in range(max(end - _LONGEST, 0), end):
                word, (count, hardest) = run[start:end], best[start]
                if (rank := 0 if _NUMBER.fullmatch(word) else ranks.get(word)) is not None:
                    cuts.append((count + 1, max(hardest, rank)))
            best.append(min(cuts))
        return best[-1][1]
