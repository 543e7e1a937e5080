"""What is particular to a language in asking questions. Each has a package of its name here."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random

from levelwise.core.results import Difficulty
from levelwise.languages.content import AnswerKind
from levelwise.languages.text import Text
from levelwise.models.language_model.protocol import LanguageModel
from levelwise.questions.answer import Answer
from levelwise.questions.draft import Draft
from levelwise.questions.writers.protocol import Writer

# The span of a part that a question, and the model's answer to it, point to.
PlaceKey = Callable[[Text, range, str, str], Answer | None]


@dataclass(frozen=True, kw_only=True)
class Examiner:
    models: Sequence[str]
    """The signatures of the models that it runs."""
    has_quick_writer: bool = False

    own_writer: Callable[[LanguageModel, Text, int], Writer] | None = None
    """For a seed. It needs none of `pick_answers`, `place_key` and `asks_the_same`."""
    pick_answers: Callable[[Text, range, int, Difficulty], list[Answer]] = lambda *_: []
    """What is worth asking in a part, for a seed. The best come first."""
    place_key: PlaceKey | None = None
    """Without it, the model never chooses what to ask."""
    cue: Callable[[Text, Answer], str]
    """What the model is shown of the text, to ask for an answer."""
    draft: Callable[[Text, Answer, str], Draft]
    question_grammar: Callable[[AnswerKind], str]
    """In GBNF."""
    vague_words: frozenset[str] = frozenset()
    """With these the model asks what has no one answer. Only the text may bring them in."""
    asks_the_same: Callable[[Text, Draft, str], bool] = lambda *_: False

    quick_fault: Callable[[Text, Draft], str | None]
    """By all but the language model, which costs several times the rest."""
    model_fault: Callable[[Text, LanguageModel, Draft], str | None]

    options_from_text: Callable[[Text, Answer, Random], Iterable[str]]
    """The likeliest first. Any of them may yet be right too."""
    written_like_key: Callable[[Text, str, Answer], str]
    """So that no capital or script marks the key out among the options."""
    option_fault: Callable[[Text, Draft, str, Sequence[str]], str | None]
    """Of a wrong option, beside those that are taken."""
    may_be_right: Callable[[Text, Draft, str], bool]


def examiner_for(source: Text) -> Examiner:
    module = import_module(f"levelwise.questions.{source.language.name.lower()}.examiner")
    examiner: Examiner = module.EXAMINER
    return examiner
