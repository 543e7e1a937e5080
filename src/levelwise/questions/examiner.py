"""What is particular to a language in asking questions. Each has a package of its name here."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random

from levelwise.languages.text import Text
from levelwise.models.language_model.protocol import LanguageModel, Message
from levelwise.questions.answer import Answer
from levelwise.questions.draft import Draft
from levelwise.questions.writers.protocol import Writer


@dataclass(frozen=True, kw_only=True)
class Examiner:
    models: Sequence[str]
    """The signatures of the models that it runs."""
    writer: Callable[[LanguageModel, Text, int], Writer]
    """For a seed."""
    has_quick_writer: bool = False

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
    ask_to_choose: Callable[[Text, Draft, list[str]], list[Message]]
    """Among the lettered options, with the text in view."""


def examiner_for(source: Text) -> Examiner:
    module = import_module(f"levelwise.questions.{source.language.name.lower()}.examiner")
    examiner: Examiner = module.EXAMINER
    return examiner
