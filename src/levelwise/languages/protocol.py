"""All that the product knows of a language.

Every language is imported at start, so its class holds only facts. Whatever needs a word list or
a dictionary is imported by the method that returns it.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from inspect import getfile
from math import log
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from levelwise.languages.dictionary import Dictionary

if TYPE_CHECKING:
    from levelwise.languages.content import Content
    from levelwise.languages.discourse import Discourse
    from levelwise.languages.examples.brief import Brief
    from levelwise.languages.grading.vocabulary import Vocabulary
    from levelwise.languages.grading.word_list import WordList
    from levelwise.languages.requests import Request, SentenceRequest
    from levelwise.languages.style import Style
    from levelwise.languages.usage.usage import Usage


class Writing(NamedTuple):
    """A tuned writer is best asked for sentences like its lessons, and for the shorter of them."""

    bases: tuple[str, ...]
    """The models that one can be tuned from. The first is the shipped writer's."""
    words: float
    words_per_further_keyword: float
    chances_of_levels: tuple[float, ...]
    least_order_lead: float
    """In log-probability, of a sentence over any other order of its parts, for it to be jumbled."""
    takes_turns: bool = False
    """The language model writes every second round."""


class Proofreading(NamedTuple):
    model: str
    most_rival_fit: float
    """Of another word in a gap, in log-probability. Set on requests that no benchmark uses."""
    rare_words_fit: bool = False
    """They seem to fit even nonsense, so gaps are ranked by a word's plain chance."""


class SentenceModels(NamedTuple):
    """Each is named as in the catalogue. What was fitted to them is in `weights/`."""

    writing: Writing
    proofreading: Proofreading
    critic: str
    ranking: str | None = None
    """A regression that adds the proofreader's scores to the critic's, where that ranks better."""


class Typography(NamedTuple):
    text_size: int = 12
    """In points."""
    headword_size: int = 12
    line_height: float = 1.45
    word_space: str = " "
    has_capitals: bool = True
    has_italics: bool = True


class Font(NamedTuple):
    name: str
    locale: str


class Language(ABC):
    """A language must have a code, a name, a scale and a word list. All else has a default."""

    code: ClassVar[str]
    """As HTML's `lang` takes it."""
    name: ClassVar[str]
    scale: ClassVar[tuple[str, ...]]
    """Up to seven levels, the easiest first, in capitals. A level tells its language."""
    level_aliases: ClassVar[dict[str, str]] = {}
    """Other ways to type a level, in capitals and without spaces."""
    editions: ClassVar[tuple[str, ...]] = ()
    """Of its built-in list, if there are several. The first is the default."""
    script: ClassVar[str] = "Latin"
    """As Unicode names it."""
    typography: ClassVar[Typography] = Typography()
    characters_per_word: ClassVar[float] = 6
    """With the space or the marks after it."""
    teaches_lemmas: ClassVar[bool] = True
    """If not, a word is taught as its text writes it."""

    has_questions: ClassVar[bool] = False
    """Whether `questions/` has a package for it."""
    readers: ClassVar[tuple[str, ...]] = ()
    """The small models that check what is asked about a text."""
    sentence_models: ClassVar[SentenceModels | None] = None
    """Without them, the language model writes and judges example sentences alone."""
    least_sense: ClassVar[float | None] = 0.0
    """The log odds that the language model must give a sentence's making sense, if it is asked."""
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

        return Brief(request, self.vocabulary(request))

    @property
    def content(self) -> Content:
        """Which of its words carry meaning."""
        from levelwise.languages.content import Content

        return Content()

    @property
    def dictionary(self) -> Dictionary:
        return Dictionary()

    @property
    def style(self) -> Style:
        """How its sentences are made easier."""
        from levelwise.languages.style import Style

        return Style()

    @property
    def usage(self) -> Usage | None:
        """What cloze tasks, word formation and grammar practice are made from."""
        return None

    @property
    def discourse(self) -> Discourse | None:
        """How its sentences hang together. Reading tasks need it, and an `embedder`."""
        return None

    @property
    def prompts(self) -> Path:
        """A file here takes the place of the one of that name in `levelwise/prompts`."""
        return Path(getfile(type(self))).with_name("prompts")

    def reads_as_own(self, text: str) -> bool:
        """False for a text that is in its script, but in another language."""
        return True

    def plain(self, text: str) -> str:
        """As its lists and models spell it, with the same offsets."""
        return text

    def other_spellings(self, text: str) -> list[str]:
        """The same text in each of its scripts, if it has several."""
        return []

    def east_asian_font(self, sample: str) -> Font | None:
        """For Word, which takes those scripts from a font of their own."""
        return None

    def pronounce(self, word: str) -> str | None:
        """A guide to print beside the word."""
        return None

    def log_frequency(self, word: str) -> float:
        from wordfreq import word_frequency

        return log(word_frequency(word, self.code, minimum=1e-8))
