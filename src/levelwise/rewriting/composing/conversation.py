"""A text written step by step, with the steps before in view.

They stay in view as earlier turns of one conversation, which the engine need not read again.
"""

from typing import NamedTuple

from levelwise.languages.protocol import Language
from levelwise.models.language_model.prompts import prompt
from levelwise.models.language_model.protocol import LanguageModel, Message
from levelwise.rewriting.replies import lines_of

# In bytes, which count tokens about alike in every script. The examples and the next step need
# the rest of the model's context.
_MOST_IN_VIEW = 1800
_KEPT_IN_VIEW = 3


class Exchange(NamedTuple):
    ask: Message
    lines: list[str]
    """The reply's."""


class Conversation:
    def __init__(self, model: LanguageModel, language: Language) -> None:
        self._model, self._language = model, language
        self._turns: list[Message] = []

    def ask(self, lines: list[str], *, most_tokens: int, temperature: float, seed: int) -> Exchange:
        *examples, ask = prompt("composing.write", self._language, lines=lines)
        reply = self._model.write(
            [*examples, *self._turns, ask],
            most_tokens=most_tokens,
            temperature=temperature,
            seed=seed,
        )
        return Exchange(ask, lines_of(reply))

    def forget(self) -> None:
        self._turns.clear()

    def remember(self, exchange: Exchange) -> None:
        reply = Message(role="assistant", content="\n".join(exchange.lines))
        self._turns += [exchange.ask, reply]
        # Forgetting one at a time would have the engine read the others again at every step.
        if sum(len(turn["content"].encode()) for turn in self._turns) > _MOST_IN_VIEW:
            del self._turns[: -2 * _KEPT_IN_VIEW]
