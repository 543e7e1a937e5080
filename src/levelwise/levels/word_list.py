"""Lists that give words their levels."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Protocol

from levelwise.core.scales import RANK
from levelwise.text.tokens import lower_words


class WordList(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def phrases(self) -> Iterable[str]: ...

    def level(self, entry: str) -> str | None: ...

    def entries(self) -> Iterable[str]: ...


def normal_entry(entry: str) -> str:
    """An entry as lists are keyed: lower case, plain quotes, no punctuation around it."""
    return " ".join(lower_words(entry))


class OwnList:
    """A teacher's list. An entry that occurs twice has its lower level."""

    def __init__(self, levels: Mapping[str, str]) -> None:
        hardest_first = sorted(levels.items(), key=lambda item: -RANK[item[1]])
        self._levels = {normal_entry(entry): level for entry, level in hardest_first}
        self._levels.pop("", None)
        digest = hashlib.sha256(json.dumps(sorted(self._levels.items())).encode()).hexdigest()
        self.name = f"own list {digest[:12]}"
        self.phrases = [entry for entry in self._levels if " " in entry]

    def level(self, entry: str) -> str | None:
        return self._levels.get(entry)

    def entries(self) -> Iterable[str]:
        return self._levels
