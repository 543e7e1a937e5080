"""From a request to checked sentences."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import cycle

from levelwise.core.loop import Progress, describe_rejections, propose_check_choose
from levelwise.core.requests import SentenceRequest
from levelwise.core.results import Sentence, Sentences, Shortfall, Signature
from levelwise.languages.examples.draft import Draft
from levelwise.meanings.meant import Meant
from levelwise.models.choice import BUILT_IN, WriterChoice
from levelwise.sentences.assignment import Assignment, assign
from levelwise.sentences.chooser import VariedSentences
from levelwise.sentences.verdict import model_objects
from levelwise.sentences.writers import writers_for

_PORTION = 8


def build_sentences(
    request: SentenceRequest,
    progress: Progress | None = None,
    *,
    choice: WriterChoice = BUILT_IN,
    meaning: Meant | None = None,
) -> Sentences:
    """With `meaning`, the keyword is used in that sense."""
    assignment = assign(request)
    writers = writers_for(assignment, request.seed, choice, meaning)
    model = choice.language_model
    veto = partial(model_objects, model, assignment.language, meaning)
    chooser = VariedSentences(request.count, assignment.usability, veto)
    faults: list[tuple[Draft, str]] = []

    def rounds() -> Iterator[list[Draft]]:
        seen: set[str] = set()
        most = fruitless = 0
        for writer in cycle(writers):
            if fruitless >= _patience(len(chooser.chosen), request.count):
                return
            if progress:
                progress(len(chooser.chosen), request.count)
            proposed = writer.propose([(draft.text, reason) for draft, reason in faults])
            faults.clear()
            texts = [text for text in dict.fromkeys(proposed) if text not in seen]
            seen.update(texts)
            yield from _portions(list(map(assignment.analyse, texts)), assignment, chooser)
            gained = len(chooser.chosen) + chooser.sure
            fruitless = 0 if gained > most else fruitless + 1
            most = max(most, gained)

    rejections = propose_check_choose(rounds(), assignment.checks, chooser, faults)
    drafts = chooser.chosen or (chooser.best_doubtful if request.doubtful else [])
    rejections.update(filter(None, chooser.vetoes.values()))
    proposers = (name for writer in writers for name in writer.models)
    return Sentences(
        signature=Signature(
            models=list(dict.fromkeys([*proposers, model.signature, *assignment.readers])),
            word_list=assignment.word_list,
            seed=request.seed,
        ),
        keywords=request.keywords,
        sentences=[
            Sentence(text=d.text, words=d.words, pinyin=d.pinyin, doubtful=not chooser.chosen)
            for d in drafts
        ],
        shortfall=_shortfall(request, len(drafts), not chooser.chosen, rejections),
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
    request: SentenceRequest, made: int, is_doubtful: bool, rejections: Counter[str]
) -> Shortfall | None:
    if made == request.count:
        return None
    remedy = "Try fewer keywords, a higher level or a wider length."
    if request.word_list:
        remedy = (
            "Your list replaces the built-in one, so it needs words such as 'the' and 'is'. "
            "To add words to the built-in list, give them as known words."
        )
    cause = "Too few different sentences passed the checks."
    if made and is_doubtful:
        cause = "Even the best sentence is doubtful, so read it with care."
    reason = " ".join(filter(None, [cause, describe_rejections(rejections), remedy]))
    return Shortfall(wanted=request.count, made=made, reason=reason)
