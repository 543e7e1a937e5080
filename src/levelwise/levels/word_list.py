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
    def own_entries(self) -> Iterable[str]:
        """The entries that a frequency list may lack: phrases, compounds and rare words."""

    def level(self, entry: str) -> str | None: ...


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
        self.own_entries = list(self._levels)

    def level(self, entry: str) -> str | None:
        return self._levels.get(entry)
