"""In which sense a sentence uses a word, by the language model."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from levelwise.languages.dictionary import Sense
from levelwise.meanings.ranking import reranked
from levelwise.models.language_model.prompts import prompt
from levelwise.models.language_model.protocol import LanguageModel, verdict


class Meant(NamedTuple):
    word: str
    meaning: str

    def is_used_in(self, sentence: str, model: LanguageModel) -> bool:
        messages = prompt("meant.verdict", sentence=sentence, **self._asdict())
        return verdict(model, messages) >= 0


def likeliest_first(
    ask: str, word: str, senses: Sequence[Sense], sentence: str, model: LanguageModel
) -> list[Sense]:
    letters = ascii_uppercase[: len(senses)]
    lines = [f"{letter}. {own.wording}" for letter, own in zip(letters, senses, strict=True)]
    messages = prompt(ask, sentence=sentence, word=word, senses=lines)
    return reranked(senses, model.score(messages, letters))
