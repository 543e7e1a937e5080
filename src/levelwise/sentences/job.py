"""From a request to checked sentences."""

from collections import Counter
from collections.abc import Iterator

from levelwise.core.loop import Progress, describe_rejections, propose_check_choose
from levelwise.core.requests import SentenceRequest
from levelwise.core.results import Sentence, Sentences, Shortfall, Signature
from levelwise.runtime.choice import BUILT_IN, WriterChoice
from levelwise.sentences.assignment import assign
from levelwise.sentences.chooser import VariedSentences
from levelwise.sentences.draft import Draft
from levelwise.sentences.writers import writer_for

# Proofreading costs a model run for each word, so a round is checked in portions.
_PORTION = 12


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
            for start in range(0, len(texts), _PORTION):
                yield list(map(assignment.analyse, texts[start : start + _PORTION]))
            gained = chooser.likely + chooser.sure
            fruitless = 0 if gained > most else fruitless + 1
            most = max(most, gained)

    rejections = propose_check_choose(rounds(), assignment.checks, chooser, faults)
    models = [*writer.models, assignment.proofreading.model.signature, *assignment.analysers]
    return Sentences(
        signature=Signature(
            models=list(dict.fromkeys(models)),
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
