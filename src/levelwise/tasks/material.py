"""What tasks are made from, and checked against."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from levelwise.core.results import Question
from levelwise.languages.protocol import Language
from levelwise.languages.text import Text
from levelwise.tasks.entries import Taught
from levelwise.tasks.locating import Locator
from levelwise.tasks.request import ClassRequest

if TYPE_CHECKING:
    from levelwise.models.choice import WriterChoice


@dataclass(frozen=True)
class Material:
    request: ClassRequest
    text: Text
    """Empty for a sheet that has none."""
    choice: "WriterChoice"
    words: Sequence[Taught] = ()
    questions: Sequence[Question] = ()
    question_kind: str = "short"
    printed: Collection[str] = ()
    """What the sheet holds already. Nothing is printed twice."""
    meanwhile: Callable[[], None] = lambda: None
    """For slow work to call often. It may raise to stop the work."""

    @property
    def language(self) -> Language:
        return self.request.language

    @cached_property
    def locator(self) -> Locator:
        return Locator(self.text)

    def sentence_faults(self, sentence: str, word: str) -> list[str]:
        """Of a teacher's own example of the word, which may have any length."""
        from levelwise.sentences.checks import brief_for, sentence_faults

        wanted = self.request.sentences_for(word).model_copy(update={"length": (1, 60)})
        return sentence_faults(brief_for(wanted), sentence[:1000])


def as_warning(reason: str) -> str:
    return f"{reason[0].upper()}{reason[1:]}."
