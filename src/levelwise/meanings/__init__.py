"""What a word means in its text, for a class."""

from collections.abc import Sequence

from levelwise.core.requests import Request
from levelwise.languages.dictionary import Meaning
from levelwise.languages.grading.ceiling import Ceiling
from levelwise.meanings import definition as english
from levelwise.meanings import glosses as chinese
from levelwise.models.language_model.protocol import LanguageModel

CREDITS = {
    "en": "Meanings are checked against WordNet 3.0, © 2006 Princeton University.",
    "zh": "Meanings: CC-CEDICT, published by MDBG, CC BY-SA 4.0.",
}


def explain(
    word: str, part: str | None, contexts: Sequence[str], request: Request, model: LanguageModel
) -> Meaning:
    """`contexts` are sentences that use the word. With none, it has its commonest sense."""
    if request.language == "en":
        return english.explain(word, part, contexts, Ceiling.for_request(request), model)
    return chinese.explain(word, part, contexts, model)
