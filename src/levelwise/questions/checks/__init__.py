"""The checks on a question. A new one is a function in this package and a line in `RULES`."""

from functools import partial

from levelwise.core.loop import Check
from levelwise.languages.grading.ceiling import Ceiling
from levelwise.languages.text import Text
from levelwise.models.language_model.prompts import prompt
from levelwise.models.language_model.protocol import LanguageModel, verdict
from levelwise.questions.checks import content, fit, reading, wording
from levelwise.questions.draft import Draft

RULES = (
    wording.is_well_formed,
    wording.has_clear_pronouns,
    content.keeps_the_answer_back,
    content.is_specific,
    fit.fits_the_answer,
    content.names_its_people,
    content.has_one_answer,
    content.has_a_whole_key,
    content.keeps_to_the_text,
)
# In log odds, set on the tuning articles. The model says Yes to many faulty ones, but less surely.
_LEAST_VERDICT = 2.4


def quick_checks(source: Text, ceiling: Ceiling) -> list[Check[Draft]]:
    """All but the language model's, which costs several times the rest."""

    def within_level(draft: Draft) -> str | None:
        return "a word above the level" if ceiling.above(draft.question) else None

    return [
        *(partial(rule, source) for rule in RULES),
        within_level,
        partial(reading.reader_finds_answer, source),
        partial(reading.no_answer_elsewhere, source),
    ]


def model_agrees(source: Text, model: LanguageModel, draft: Draft) -> str | None:
    text, answer = draft.answer.passage(source).line, draft.answer.line(source)
    messages = prompt("reading.verdict", text=text, question=draft.question, answer=answer)
    is_sure = verdict(model, messages) >= _LEAST_VERDICT
    return None if is_sure else "the text does not clearly give this answer"
