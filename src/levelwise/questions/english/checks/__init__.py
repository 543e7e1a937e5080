"""The checks on a question. A new one is a function in this package and a line in `RULES`."""

from levelwise.languages.text import Text
from levelwise.models.language_model.protocol import LanguageModel, verdict
from levelwise.questions.draft import Draft
from levelwise.questions.english.checks import content, fit, reading, wording
from levelwise.questions.english.conversation import leading_up_to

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
QUICK = (*RULES, wording.is_within_level, reading.finds_answer, reading.no_answer_elsewhere)
# In log odds, set on the tuning articles. The model says Yes to faulty questions, but less surely.
_LEAST_VERDICT = 3.1


def quick_fault(source: Text, draft: Draft) -> str | None:
    return next(filter(None, (check(source, draft) for check in QUICK)), None)


def model_fault(source: Text, model: LanguageModel, draft: Draft) -> str | None:
    if model.is_absent:
        return None
    fields = {"question": draft.question, "answer": draft.answer.line(source)}
    ask = leading_up_to(source, draft.answer.sentences, "reading.verdict", **fields)
    is_sure = verdict(model, ask) >= _LEAST_VERDICT
    return None if is_sure else "the text does not clearly give this answer"
