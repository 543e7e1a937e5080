"""The parts that write and check Chinese sentences, put together for a request."""

from functools import partial

from levelwise.core.requests import SentenceRequest
from levelwise.core.scales import HSK
from levelwise.languages.chinese.examples.brief import Brief
from levelwise.languages.chinese.examples.checks import PROOFREADING, RULES
from levelwise.languages.chinese.examples.constraints import Constraints
from levelwise.languages.chinese.examples.draft import analyse
from levelwise.languages.examples.complexity import Complexity
from levelwise.languages.examples.keywords import with_part
from levelwise.models.catalogue import CHINESE_CRITIC
from levelwise.sentences.assignment import Assignment


def assign(request: SentenceRequest) -> Assignment:
    brief = Brief.for_request(request)
    return Assignment(
        language="zh",
        bounds=brief,
        keywords=list(brief.keywords),
        labels=list(map(with_part, brief.keywords, brief.parts)),
        complexity=Complexity.by_grades(HSK, brief.vocabulary.grade),
        constraints=partial(Constraints, brief),
        analyse=partial(analyse, brief=brief),
        rules=[partial(rule, brief) for rule in RULES],
        critic=CHINESE_CRITIC,
        proofreading=PROOFREADING,
        analysers=[],
        word_list=brief.vocabulary.word_list.name,
    )
