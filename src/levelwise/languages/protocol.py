"""All that the product knows of a language.

Every language is imported at start, so its class holds only facts. Whatever needs a word list or
a dictionary is imported by the method that returns it.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from math import inf, log
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from levelwise.languages.dictionary import Dictionary

if TYPE_CHECKING:
    from levelwise.core.requests import Request, SentenceRequest
    from levelwise.languages.examples.brief import Brief
    from levelwise.languages.grading.vocabulary import Vocabulary
    from levelwise.languages.grading.word_list import WordList


class Writing(NamedTuple):
    """A tuned writer is best asked for sentences like its lessons, and for the shorter of them."""

    model: str
    words: float
    words_per_further_keyword: float
    chances_of_levels: tuple[float, ...]
    takes_turns: bool = False
    """The language model writes every second round."""


class Proofreading(NamedTuple):
    """The limits are in log-probability, set on requests that the benchmarks do not use."""

    model: str
    least_fluency: float
    least_function_word: float
    least_keyword_fit: float
    least_mean_fit: float = -inf


class SentenceModels(NamedTuple):
    """Each is named as in the catalogue. What was fitted to them is in `weights/`."""

    writing: Writing
    proofreading: Proofreading
    critic: str


class Language(ABC):
    """A language must have a code, a name, a scale and a word list. All else has a default."""

    code: ClassVar[str]
    """As HTML's `lang` takes it."""
    name: ClassVar[str]
    scale: ClassVar[tuple[str, ...]]
    """Up to seven levels, the easiest first, in capitals. A level tells its language."""
    level_aliases: ClassVar[Mapping[str, str]] = {}
    editions: ClassVar[tuple[str, ...]] = ()
    """Of its built-in list, if there are several. The first is the default."""
    script: ClassVar[str] = "Latin"
    """As Unicode names it."""

    has_questions: ClassVar[bool] = False
    """Whether `questions/` can read it, for questions and for true-or-false statements."""
    sentence_models: ClassVar[SentenceModels | None] = None
    """Without them, the language model writes and judges example sentences alone."""
    sense_prompt: ClassVar[str] = "sense"
    least_sense: ClassVar[float] = 0.0
    """The log odds that the language model must give a sentence's making sense."""
    embedder: ClassVar[str | None] = None
    """The model that finds which of the dictionary's senses a sentence uses."""

    @abstractmethod
    def word_list(self, edition: str | None) -> WordList:
        """The built-in levels. With no edition, the default."""

    def vocabulary(self, request: Request) -> Vocabulary:
        """How its words are found, inflected and graded, for the request's class."""
        from levelwise.languages.grading.vocabulary import Vocabulary

        return Vocabulary.for_request(self, request)

    def brief(self, request: SentenceRequest) -> Brief:
        """How its example sentences are decoded, analysed and checked."""
        from levelwise.languages.examples.brief import Brief

        return Brief.for_request(request, self.vocabulary(request))

    @property
    def dictionary(self) -> Dictionary:
        return Dictionary()

    def reads_as_own(self, text: str) -> bool:
        """False for a text that is in its script, but in another language."""
        return True

    def plain(self, text: str) -> str:
        """As its lists and models spell it, with the same offsets."""
        return text

    def pronounce(self, word: str) -> str | None:
        """A guide to print beside the word."""
        return None

    def log_frequency(self, word: str) -> float:
        from wordfreq import word_frequency

        return log(word_frequency(word, self.code, minimum=1e-8))
