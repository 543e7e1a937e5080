"""What the language model says of a question's options, in any language."""

from collections.abc import Sequence
from math import exp

from levelwise.languages.text import Text
from levelwise.models.language_model.prompts import prompt
from levelwise.models.language_model.protocol import LanguageModel, Message
from levelwise.questions.draft import Draft
from levelwise.questions.examiner import examiner_for

_LETTERS = "ABCD"
# Probabilities, judged from a few questions on the tuning articles.
_LEAST_WITH_TEXT, _MOST_WITHOUT_TEXT = 0.6, 0.85


def fault_of_options(
    source: Text, model: LanguageModel, draft: Draft, options: Sequence[str], key: str
) -> str | None:
    """The key must be found with the text, and only with it."""

    if model.is_absent:
        return None

    def chance_of_key(messages: Sequence[Message]) -> float:
        chances = [exp(own) for own in model.score(messages, _LETTERS)]
        return chances[options.index(key)] / sum(chances)

    lines = [f"{letter}. {own}" for letter, own in zip(_LETTERS, options, strict=True)]
    if chance_of_key(examiner_for(source).ask_to_choose(source, draft, lines)) < _LEAST_WITH_TEXT:
        return "another option may be right"
    guess = prompt("guessing.pick", question=draft.question, options=lines)
    if chance_of_key(guess) > _MOST_WITHOUT_TEXT:
        return "can be answered without the text"
    return None
