"""From a request to checked sentences."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle

from levelwise.core.loop import Progress, describe_rejections, propose_check_choose
from levelwise.core.results import Sentence, Sentences, Shortfall, Signature
from levelwise.languages.examples.draft import Draft
from levelwise.languages.requests import SentenceRequest
from levelwise.meanings.meant import Meant
from levelwise.models.choice import BUILT_IN, WriterChoice
from levelwise.sentences.checks import brief_for, model_objects, rules_of
from levelwise.sentences.chooser import VariedSentences
from levelwise.sentences.shortlist import Shortlist
from levelwise.sentences.writers import Writer, writers_for

# Unrelated keywords are forced together, so at even odds half of such sentences were faulty.
# Set on `datasets/sentence-pool`.
LEAST_ODDS_FOR_SEVERAL = 0.4


def build_sentences(
    request: SentenceRequest,
    progress: Progress | None = None,
    *,
    choice: WriterChoice = BUILT_IN,
    meaning: Meant | None = None,
    writers: Sequence[Writer] = (),
    ready: Sequence[str] = (),
) -> Sentences:
    """With `meaning`, the keyword is used in that sense. `writers` replace the choice's.

    `ready` are sentences from elsewhere, which are checked as the writers' are.
    """
    brief = brief_for(request)
    writers = writers or writers_for(brief, request.seed, choice, meaning)
    # The language model takes gigabytes, so it is started only if it has a say.
    judge = choice.language_model if meaning or brief.language.least_sense is not None else None
    veto = partial(model_objects, judge, brief, meaning) if judge else None
    least_odds = LEAST_ODDS_FOR_SEVERAL if len(brief.keywords) > 1 else 0.0
    chooser = VariedSentences(request.count, veto, least_odds)
    shortlist = Shortlist(brief, chooser)
    broken: list[tuple[Draft, str]] = []

    def new_faults() -> list[tuple[str, str]]:
        faults = [(draft.text, why) for draft, why in broken]
        broken.clear()
        return faults

    def rounds() -> Iterator[list[Draft]]:
        seen = set(ready)
        if ready:
            yield list(map(brief.analyse, ready))
        most, fruitless = len(chooser.chosen) + chooser.sure, 0
        for writer in cycle(writers):
            if fruitless >= _patience(len(chooser.chosen), request.count):
                return
            if progress:
                progress(len(chooser.chosen), request.count)
            texts = [own for own in dict.fromkeys(writer.propose(new_faults())) if own not in seen]
            seen.update(texts)
            yield list(map(brief.analyse, texts))
            gained = len(chooser.chosen) + chooser.sure
            fruitless = 0 if gained > most else fruitless + 1
            most = max(most, gained)

    rejections = propose_check_choose(rounds(), rules_of(brief), shortlist, broken)
    given = chooser.chosen or (chooser.best_doubtful if request.doubtful else [])
    rejections += shortlist.rejections + Counter(filter(None, chooser.vetoes.values()))
    proposers = (name for writer in writers for name in writer.models)
    models = [
        *proposers,
        *([judge.signature] if judge else []),
        *shortlist.models,
        *brief.vocabulary.models,
    ]
    return Sentences(
        signature=Signature(
            models=list(dict.fromkeys(models)),
            word_list=brief.vocabulary.word_list.name,
            seed=request.seed,
        ),
        keywords=request.keywords,
        sentences=[
            Sentence(text=own.text, words=own.words, pinyin=own.pinyin, doubtful=not chooser.chosen)
            for own in (rated.draft for rated in given)
        ],
        shortfall=_shortfall(request, len(given), not chooser.chosen, rejections),
    )


def _patience(likely: int, wanted: int) -> int:
    """How many rounds in a row may add neither a likely sentence nor a surer one."""
    return 1 if likely == wanted else 2 if likely else 4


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
