"""The checks on a sentence: its language's rules, the critic's and the language model's."""

from functools import partial

from levelwise.core.errors import blaming
from levelwise.core.loop import Check, reasons_against
from levelwise.languages.examples.brief import Brief
from levelwise.languages.examples.draft import Draft
from levelwise.languages.protocol import Language
from levelwise.languages.requests import SentenceRequest
from levelwise.languages.text import Text
from levelwise.meanings.choosing import uses_meaning
from levelwise.meanings.meant import Meant
from levelwise.models.language_model.prompts import prompt
from levelwise.models.language_model.protocol import LanguageModel, verdict
from levelwise.sentences.ranking import Rater

# A teacher's own sentence gets the benefit of the doubt.
_WARNING_ODDS = -1.5


def brief_for(request: SentenceRequest) -> Brief:
    """Loads no model, so that a bad request is refused at once."""
    language = Text(" ".join(request.keywords), request).language
    with blaming("keywords"):
        return language.brief(request)


def rules_of(brief: Brief) -> list[Check[Draft]]:
    return [partial(rule, brief) for rule in brief.rules]


def sentence_faults(brief: Brief, text: str) -> list[str]:
    """What the rules, or else the critic, hold against one sentence."""
    draft = brief.analyse(text)
    if (broken := reasons_against(draft, rules_of(brief))) or not brief.language.sentence_models:
        return broken
    is_faulty = Rater(brief).criticise([draft])[draft] < _WARNING_ODDS
    return ["may be ungrammatical or make no sense"] if is_faulty else []


def sense_odds(model: LanguageModel, language: Language, sentence: str) -> float:
    return verdict(model, prompt("sense.verdict", language, name=language.name, sentence=sentence))


def model_objects(
    model: LanguageModel, brief: Brief, meaning: Meant | None, draft: Draft
) -> str | None:
    """The language model sees what no word list can: that it cannot be so."""
    language, least = brief.language, brief.language.least_sense
    if meaning and not uses_meaning(meaning, draft.text, brief.vocabulary, model):
        return "another sense of the word"
    if model.is_absent or least is None:
        return None
    return "makes no sense" if sense_odds(model, language, draft.plain) < least else None
