"""The language model's word on a sentence. It sees what no word list can: that it cannot be so."""

from levelwise.core.scales import Language
from levelwise.languages.examples.draft import Draft
from levelwise.meanings.meant import Meant
from levelwise.models.language_model.prompts import prompt
from levelwise.models.language_model.protocol import LanguageModel, verdict

# In log odds, set on reviewed sentences that the benchmarks do not use.
_LEAST_SENSE = {"en": 1.5, "zh": 1.0}


def sense_odds(model: LanguageModel, language: Language, sentence: str) -> float:
    return verdict(model, prompt(f"sense-{language}.verdict", sentence=sentence))


def model_objects(
    model: LanguageModel, language: Language, meaning: Meant | None, draft: Draft
) -> str | None:
    if sense_odds(model, language, draft.plain) < _LEAST_SENSE[language]:
        return "makes no sense"
    if meaning and not meaning.is_used_in(draft.text, model):
        return "another sense of the word"
    return None
