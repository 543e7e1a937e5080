"""From a request to checked sentences."""

from collections import Counter
from collections.abc import Iterator

from levelwise.core.loop import Progress, describe_rejections, propose_check_choose
from levelwise.core.requests import SentenceRequest
from levelwise.core.results import Sentence, Sentences, Shortfall, Signature
from levelwise.runtime.choice import BUILT_IN, WriterChoice
from levelwise.sentences.assignment import Assignment, assign
from levelwise.sentences.chooser import VariedSentences
from levelwise.sentences.draft import Draft
from levelwise.sentences.writers import writer_for

_PORTION = 8


def build_sentences(
    request: SentenceRequest, progress: Progress | None = None, *, choice: WriterChoice = BUILT_IN
) -> Sentences:
    assignment = assign(request)
    writer = writer_for(assignment, request.seed, choice)
    chooser = VariedSentences(request.count, assignment.usability)
    faults: list[tuple[Draft, str]] = []

    def rounds() -> Iterator[list[Draft]]:
        seen: set[str] = set()
        most = fruitless = 0
        while fruitless < _patience(chooser.likely, request.count):
            if progress:
                progress(len(chooser.chosen), request.count)
            proposed = writer.propose([(draft.text, reason) for draft, reason in faults])
            faults.clear()
            texts = [text for text in dict.fromkeys(proposed) if text not in seen]
            seen.update(texts)
            yield from _portions(list(map(assignment.analyse, texts)), assignment, chooser)
            gained = chooser.likely + chooser.sure
            fruitless = 0 if gained > most else fruitless + 1
            most = max(most, gained)

    rejections = propose_check_choose(rounds(), assignment.checks, chooser, faults)
    return Sentences(
        signature=Signature(
            models=list(dict.fromkeys([*writer.models, *assignment.readers])),
            word_list=assignment.word_list,
            seed=request.seed,
        ),
        keywords=request.keywords,
        sentences=[
            Sentence(text=d.text, words=d.words, pinyin=d.pinyin, doubtful=not chooser.likely)
            for d in chooser.chosen
        ],
        shortfall=_shortfall(request, chooser, rejections),
    )


def _portions(
    drafts: list[Draft], assignment: Assignment, chooser: VariedSentences
) -> Iterator[list[Draft]]:
    """A round, as far as it is worth checking.

    The proofreader runs once for each word, the critic once for each sentence. So the critic's
    favourites go first, and those that could not be chosen are left.
    """
    lawful: list[Draft] = []
    broken: list[Draft] = []
    for draft in drafts:
        (broken if any(rule(draft) for rule in assignment.rules) else lawful).append(draft)
    yield broken
    assignment.criticise(lawful)
    lawful.sort(key=lambda draft: -draft.critic_odds)
    while lawful := list(filter(chooser.might_choose, lawful)):
        yield lawful[:_PORTION]
        del lawful[:_PORTION]


def _patience(likely: int, wanted: int) -> int:
    """How many rounds in a row may add neither a likely sentence nor a surer one."""
    return 1 if likely == wanted else 2 if likely else 6


def _shortfall(
    request: SentenceRequest, chooser: VariedSentences, rejections: Counter[str]
) -> Shortfall | None:
    made = len(chooser.chosen)
    if made == request.count:
        return None
    remedy = "Try fewer keywords, a higher level, a wider length or another seed."
    if request.word_list:
        remedy = (
            "Your list replaces the built-in one, so it needs words such as 'the' and 'is'. "
            "To add words to the built-in list, give them as known words."
        )
    cause = "Too few different sentences passed the checks."
    if made and not chooser.likely:
        cause = "Even the best sentence is doubtful, so read it with care."
    reason = " ".join(filter(None, [cause, describe_rejections(rejections), remedy]))
    return Shortfall(wanted=request.count, made=made, reason=reason)
