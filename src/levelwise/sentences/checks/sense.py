"""Grammar and sense, judged by a second model that never saw the prompt.

Each word is hidden in turn. A word that the proofreader cannot restore does not belong where it
stands; a keyword that it can restore is one that the other words hint at.
"""

from collections.abc import Sequence
from math import log
from statistics import fmean

from wordfreq import word_frequency

from levelwise.runtime.masked import Blank, MaskedModel
from levelwise.sentences.draft import Draft

# In log-probability, set on requests that the benchmarks do not use.
_LEAST_FLUENCY = -2.2
_LEAST_FUNCTION_WORD = -5.0
_LEAST_KEYWORD_FIT = 0.5
_CONTENT_TAGS = ("NN", "VB", "JJ", "RB", "CD", "PR", "MD", "UH")


def makes_sense(drafts: Sequence[Draft], *, proofreader: MaskedModel) -> list[str | None]:
    blanks = [Blank(d.text, token.start, token.end) for d in drafts for token in d.tokens]
    scores = iter(proofreader.restore(blanks))
    return [_verdict(draft, [next(scores) for _ in draft.tokens]) for draft in drafts]


def _verdict(draft: Draft, scores: list[float]) -> str | None:
    keywords = draft.keyword_positions
    others = [i for i, t in enumerate(draft.tokens) if i not in keywords and t.tag != "NNP"]
    # How much likelier the sentence makes a word than it is anywhere, so that rarity is no fault.
    fits = [
        scores[i] - log(word_frequency(draft.tokens[i].lower, "en", minimum=1e-8)) for i in keywords
    ]
    draft.fluency = fmean([scores[i] for i in others] or [0.0])
    draft.hint = fmean(scores[i] for i in keywords)
    function_words = [i for i in others if not draft.tokens[i].tag.startswith(_CONTENT_TAGS)]
    if any(scores[i] < _LEAST_FUNCTION_WORD for i in function_words):
        return "ungrammatical"
    if min(fits) < _LEAST_KEYWORD_FIT:
        return "a keyword does not fit"
    return "makes no sense" if draft.fluency < _LEAST_FLUENCY else None
