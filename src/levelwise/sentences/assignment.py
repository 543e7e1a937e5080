"""A request in its language. Each language's package has an `assignment.assign` that makes one."""

from collections.abc import Callable, Collection, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from tokenizers import Tokenizer

from levelwise.core.errors import blaming
from levelwise.core.loop import Check, each
from levelwise.core.requests import SentenceRequest
from levelwise.core.scales import LANGUAGES, Language
from levelwise.languages.detection import language_for
from levelwise.languages.examples.bounds import Bounds
from levelwise.languages.examples.complexity import Complexity
from levelwise.languages.examples.draft import Draft
from levelwise.languages.examples.moves import Constraints
from levelwise.models.catalogue import Model
from levelwise.models.encoders.critic import load_critic
from levelwise.sentences.proofreading import Proofreading
from levelwise.sentences.ranking import usability


class Assignment(NamedTuple):
    language: Language
    bounds: Bounds
    keywords: list[str]
    """As the models spell them."""
    labels: list[str]
    """The same, each with its part of speech if one was fixed."""
    complexity: Complexity
    constraints: Callable[[Tokenizer], Constraints]
    analyse: Callable[[str], Draft]
    rules: Sequence[Callable[[Any], str | None]]
    critic: Model
    proofreading: Proofreading
    analysers: list[str]
    """The names of the models that `analyse` uses."""
    word_list: str
    cues: Sequence[str] = ()
    """What a tuned writer is told in place of the labels."""
    hard_words: Callable[[], Collection[str]] = tuple
    """What the language model should not write."""

    @property
    def checks(self) -> list[Check[Any]]:
        return [*map(each, self.rules), self.proofreading.check]

    @property
    def readers(self) -> list[str]:
        """The names of the models that judge a draft."""
        models = (self.critic, self.proofreading.model)
        return [*(name for model in models for name in model.signatures), *self.analysers]

    def criticise(self, drafts: Sequence[Draft]) -> None:
        odds = load_critic(self.critic).log_odds([draft.plain for draft in drafts])
        for draft, own in zip(drafts, odds, strict=True):
            draft.critic_odds = own

    def measure(self, drafts: Sequence[Draft]) -> None:
        """Give every draft all of its scores, whatever its faults."""
        self.criticise(drafts)
        self.proofreading.measure(drafts)

    def usability(self, draft: Draft) -> float:
        return usability(self.language, self.bounds, draft)


def assign(request: SentenceRequest) -> Assignment:
    """Loads no model, so that a bad request is refused at once."""
    name = LANGUAGES[language_for(request.language, " ".join(request.keywords))][0]
    module = import_module(f"levelwise.languages.{name.lower()}.examples.assignment")
    with blaming("keywords"):
        assignment: Assignment = module.assign(request)
    return assignment
