"""What a word means in its text, for a class."""

from collections.abc import Sequence

from levelwise.languages.grading.ceiling import Ceiling
from levelwise.meanings.definition import define
from levelwise.meanings.glosses import pick_glosses
from levelwise.meanings.ranking import Meaning
from levelwise.models.language_model.protocol import LanguageModel


def explain(
    word: str, part: str | None, contexts: Sequence[str], ceiling: Ceiling, model: LanguageModel
) -> Meaning:
    """`contexts` are sentences that use the word. With none, it has its commonest sense."""
    language = ceiling.vocabulary.language
    if language.dictionary.is_bilingual:
        return pick_glosses(word, part, contexts, language, model)
    return define(word, part, contexts, ceiling, model)
