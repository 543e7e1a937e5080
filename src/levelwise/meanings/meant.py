"""Whether a sentence uses a word in a given sense."""

from typing import NamedTuple

from levelwise.models.language_model.prompts import prompt
from levelwise.models.language_model.protocol import LanguageModel, verdict

# In log odds, set on the tuning articles.
_LEAST_VERDICT = 0.0


class Meant(NamedTuple):
    word: str
    meaning: str

    def is_used_in(self, sentence: str, model: LanguageModel) -> bool:
        messages = prompt("senses.verdict", sentence=sentence, **self._asdict())
        return verdict(model, messages) >= _LEAST_VERDICT
