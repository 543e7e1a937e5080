"""The parts that write and check English sentences, put together for a request."""

from functools import partial

from levelwise.core.requests import SentenceRequest
from levelwise.core.scales import CEFR
from levelwise.languages.english.examples.brief import Brief
from levelwise.languages.english.examples.checks import PROOFREADING, RULES
from levelwise.languages.english.examples.constraints import Constraints
from levelwise.languages.english.examples.draft import analyse
from levelwise.languages.english.tagger import TAGGER_NAME
from levelwise.languages.english.vocabulary import Vocabulary
from levelwise.languages.examples.complexity import Complexity
from levelwise.languages.grading.ceiling import Ceiling
from levelwise.models.catalogue import CRITIC
from levelwise.sentences.assignment import Assignment


def complexity_in(vocabulary: Vocabulary) -> Complexity:
    return Complexity.by_grades(CEFR, lambda word: vocabulary.grade(word.lower(), ""))


def assign(request: SentenceRequest) -> Assignment:
    brief = Brief.for_request(request)
    top = max(request.named_levels, key=CEFR.index, default=None)
    ceiling = Ceiling(brief.vocabulary, top, is_bound=True, spellings=frozenset())
    return Assignment(
        language="en",
        bounds=brief,
        keywords=[keyword.text for keyword in brief.keywords],
        labels=[keyword.label for keyword in brief.keywords],
        complexity=complexity_in(brief.vocabulary),
        constraints=partial(Constraints, brief),
        analyse=partial(analyse, brief=brief),
        rules=[partial(rule, brief) for rule in RULES],
        critic=CRITIC,
        proofreading=PROOFREADING,
        analysers=[TAGGER_NAME],
        word_list=brief.vocabulary.word_list.name,
        cues=[keyword.cue for keyword in brief.keywords],
        hard_words=partial(ceiling.banned, " ".join(own.text for own in brief.keywords)),
    )
