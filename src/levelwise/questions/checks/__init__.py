"""The checks on a question. A new one is a function here and a line in `RULES`."""

from functools import partial

from levelwise.core.loop import Check, each
from levelwise.core.requests import QuestionRequest
from levelwise.levels.english.vocabulary import Vocabulary
from levelwise.questions.checks import content, fit, premise, proofreading, reading, wording
from levelwise.questions.draft import Draft
from levelwise.questions.source import Source
from levelwise.runtime.catalogue import ENTAILMENT, PROOFREADER, READER
from levelwise.runtime.entailment import load_entailment
from levelwise.runtime.masked import load_masked
from levelwise.runtime.reader import load_reader

RULES = (
    wording.is_well_formed,
    wording.has_clear_pronouns,
    content.keeps_the_answer_back,
    content.is_specific,
    fit.fits_the_answer,
    content.names_its_people,
    content.has_one_answer,
    content.keeps_to_the_text,
)


def checks_for(request: QuestionRequest, source: Source) -> list[Check[Draft]]:
    checks: list[Check[Draft]] = [each(partial(rule, source)) for rule in RULES]
    if request.level or request.word_list:
        vocabulary = Vocabulary.for_request(request)
        rule = partial(content.within_level, source, vocabulary=vocabulary, level=request.level)
        checks.append(each(rule))
    reader = load_reader(READER)
    return [
        *checks,
        partial(premise.passage_implies_it, source, model=load_entailment(ENTAILMENT)),
        partial(reading.reader_finds_answer, source, reader=reader),
        partial(reading.no_answer_elsewhere, source, reader=reader),
        partial(proofreading.reads_naturally, model=load_masked(PROOFREADER)),
    ]
