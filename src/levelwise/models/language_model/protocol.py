"""What every job may ask of the language model, whichever engine runs it."""

from collections.abc import Collection, Sequence
from typing import Protocol, TypedDict


class Message(TypedDict):
    role: str
    content: str


class LanguageModel(Protocol):
    @property
    def signature(self) -> str: ...

    def write(
        self,
        messages: Sequence[Message],
        *,
        most_tokens: int,
        grammar: str | None = None,
        banned: Collection[str] = (),
        temperature: float = 0.0,
        seed: int = 0,
    ) -> str:
        """The reply, without a last line that was cut off.

        `grammar` is in llama.cpp's GBNF. A user's server may ignore it and the banned words, so
        both only steer: the checks decide.
        """

    def score(self, messages: Sequence[Message], choices: Sequence[str]) -> list[float]:
        """The log-probability that the reply opens with each choice, a short word or a letter."""


def verdict(model: LanguageModel, messages: Sequence[Message]) -> float:
    """The log odds of Yes over No."""
    yes, no = model.score(messages, ["Yes", "No"])
    return yes - no
