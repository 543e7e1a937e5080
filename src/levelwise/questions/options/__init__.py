"""Wrong options for a question that has passed its checks."""

import random
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice

from levelwise.languages.text import Text
from levelwise.models.language_model.protocol import LanguageModel
from levelwise.questions.draft import Draft
from levelwise.questions.options import checks, from_text
from levelwise.questions.options.writer import misreadings

_WRONG = 3


class Options:
    def __init__(self, model: LanguageModel, source: Text, seed: int) -> None:
        self._model, self._source, self._seed = model, source, seed
        self._made = cache(self._make)

    def shortage(self, draft: Draft) -> str | None:
        """The check: why the question cannot have options."""
        return self._made(draft)[1]

    def of(self, draft: Draft) -> list[str]:
        """The key among the wrong ones."""
        return self._made(draft)[0]

    def _make(self, draft: Draft) -> tuple[list[str], str | None]:
        source, rng = self._source, random.Random(f"{self._seed} {draft.question}")
        wrong = list(islice(self._wrong(draft, rng), _WRONG))
        if len(wrong) < _WRONG:
            return [], "too few wrong options of the same kind"
        key = source.string[draft.answer.start : draft.answer.end]
        options = rng.sample([key, *wrong], _WRONG + 1)
        return options, checks.fault_of_the_set(self._model, source, draft, options, key)

    def _wrong(self, draft: Draft, rng: random.Random) -> Iterator[str]:
        source, taken = self._source, list[str]()
        exact = from_text.alike(source, draft.answer, rng)
        written = misreadings(self._model, source, draft)
        for option in chain(exact, written):
            if not checks.fault_of_one(source, draft, option, taken):
                taken.append(option)
                yield option
