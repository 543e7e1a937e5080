"""From a request to checked sentences."""

from collections import Counter
from collections.abc import Iterator

from levelwise.core.errors import InputError
from levelwise.core.loop import Progress, describe_rejections, propose_check_choose
from levelwise.core.requests import SentenceRequest
from levelwise.core.results import Sentence, Sentences, Shortfall, Signature
from levelwise.runtime.catalogue import PROOFREADER, SENTENCE_WRITER
from levelwise.runtime.masked import load_masked
from levelwise.sentences.brief import Brief
from levelwise.sentences.checks import checks_for
from levelwise.sentences.chooser import VariedSentences
from levelwise.sentences.draft import Draft, analyse
from levelwise.text.language import language_for
from levelwise.text.tagger import TAGGER_NAME

# Proofreading costs a model run for each word, so a round is checked in portions.
_PORTION = 12
# Rounds in a row that may add nothing: once there is a sentence, and before.
_PATIENCE, _PATIENCE_FOR_FIRST = 2, 6


def build_sentences(request: SentenceRequest, progress: Progress | None = None) -> Sentences:
    if language_for(request.language, " ".join(request.keywords)) == "zh":
        raise InputError("Chinese sentences are not supported in this release. Use English.")
    brief = Brief.for_request(request)
    # Imported after the request is known to be sound: PyTorch takes seconds to load.
    from levelwise.runtime.causal import load_causal
    from levelwise.sentences.writer import SentenceWriter

    writer = SentenceWriter(load_causal(SENTENCE_WRITER), brief, request.seed)
    checks = checks_for(brief, load_masked(PROOFREADER))
    chooser = VariedSentences(request.count)

    def rounds() -> Iterator[list[Draft]]:
        seen: set[str] = set()
        most = fruitless = 0
        while fruitless < (_PATIENCE if most else _PATIENCE_FOR_FIRST):
            if progress:
                progress(len(chooser.chosen), request.count)
            texts = [text for text in writer.propose() if text not in seen]
            seen.update(texts)
            for start in range(0, len(texts), _PORTION):
                yield [analyse(text, brief) for text in texts[start : start + _PORTION]]
            fruitless = 0 if len(chooser.chosen) > most else fruitless + 1
            most = max(most, len(chooser.chosen))

    rejections = propose_check_choose(rounds(), checks, chooser)
    return Sentences(
        signature=Signature(
            models=[SENTENCE_WRITER.signature, PROOFREADER.signature, TAGGER_NAME],
            word_list=brief.vocabulary.word_list.name,
            seed=request.seed,
        ),
        keywords=request.keywords,
        sentences=[Sentence(text=draft.text, words=draft.words) for draft in chooser.chosen],
        shortfall=_shortfall(request, len(chooser.chosen), rejections),
    )


def _shortfall(request: SentenceRequest, made: int, rejections: Counter[str]) -> Shortfall | None:
    if made == request.count:
        return None
    remedy = "Try fewer keywords, a higher level, a wider length or another seed."
    if request.word_list:
        remedy = (
            "Your list replaces the built-in one, so it needs words such as 'the' and 'is'. "
            "To add words to the built-in list, give them as known words."
        )
    cause = "Too few different sentences passed the checks."
    reason = " ".join(filter(None, [cause, describe_rejections(rejections), remedy]))
    return Shortfall(wanted=request.count, made=made, reason=reason)
