"""The checks on a question that a teacher has edited."""

from collections.abc import Iterator

from levelwise.core.loop import reasons_against
from levelwise.core.requests import QuestionRequest
from levelwise.core.results import Question
from levelwise.questions.answers import locate
from levelwise.questions.checks import checks_for
from levelwise.questions.checks.options import may_be_right
from levelwise.questions.distractors import Distractor
from levelwise.questions.draft import analyse
from levelwise.questions.source import Source

_LONGEST = 500


def question_faults(question: Question, request: QuestionRequest) -> Iterator[str]:
    source = Source(request.text)
    span = question.answer_start, question.answer_end
    is_in_place = span[0] >= 0 and request.text[slice(*span)] == question.answer
    answer = locate(source, span if is_in_place else question.answer)
    draft = analyse(source, answer, question.question[:_LONGEST])
    yield from reasons_against(draft, checks_for(request, source))
    for option in question.options or ():
        other = Distractor(option[:_LONGEST], answer.sentences)
        if option != question.answer and may_be_right(source, answer, other):
            yield f"the option “{option}” may be right too"
