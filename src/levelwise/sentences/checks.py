"""The checks on a sentence: its language's rules, the proofreader's and the language model's."""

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
from levelwise.sentences.proofreading import Proofreader


def brief_for(request: SentenceRequest) -> Brief:
    """Loads no model, so that a bad request is refused at once."""
    language = Text(" ".join(request.keywords), request).language
    with blaming("keywords"):
        return language.brief(request)


def rules_of(brief: Brief) -> list[Check[Draft]]:
    return [partial(rule, brief) for rule in brief.rules]


def sentence_faults(brief: Brief, text: str) -> list[str]:
    """What the rules, or else the proofreader, hold against one sentence."""
    draft = brief.analyse(text)
    if (broken := reasons_against(draft, rules_of(brief))) or not brief.language.sentence_models:
        return broken
    proofreader = Proofreader(brief.language)
    return reasons_against(proofreader.read([draft])[0], [proofreader.fault])


def sense_odds(model: LanguageModel, language: Language, sentence: str) -> float:
    return verdict(model, prompt("sense.verdict", language, name=language.name, sentence=sentence))


def model_objects(
    model: LanguageModel, brief: Brief, meaning: Meant | None, draft: Draft
) -> str | None:
    """The language model sees what no word list can: that it cannot be so."""
    language = brief.language
    if meaning and not uses_meaning(meaning, draft.text, brief.vocabulary, model):
        return "another sense of the word"
    if not model.is_absent and sense_odds(model, language, draft.plain) < language.least_sense:
        return "makes no sense"
    return None
