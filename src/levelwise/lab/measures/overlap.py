"""How much written texts share with their references: BLEU, METEOR and ROUGE-L.

All three see the texts in lower case, split by sacreBLEU's 13a rules.
"""

from collections.abc import Hashable, Sequence
from functools import partial

from pycocoevalcap.rouge.rouge import Rouge
from sacrebleu.metrics.bleu import BLEU
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a

from levelwise.lab.measures.intervals import Estimate, Totals, estimate, percent
from levelwise.lab.measures.meteor import has_java, meteor

_ORDERS = 4

Texts = Sequence[str]
Groups = Sequence[Hashable]


def overlap_scores(written: Texts, references: Texts, groups: Groups) -> dict[str, Estimate]:
    """Without Java, METEOR is left out."""
    ours, theirs = _split(written), _split(references)
    scores = bleu_scores(written, references, groups)
    if has_java():
        scores["meteor"] = meteor(ours, [[reference] for reference in theirs], groups)
    rouge = [Rouge().calc_score([own], [other]) for own, other in zip(ours, theirs, strict=True)]
    return {**scores, "rouge_l": percent(rouge, groups)}


def bleu_scores(written: Texts, references: Texts, groups: Groups) -> dict[str, Estimate]:
    counter = BLEU(tokenize="none", effective_order=True)
    pairs = zip(_split(written), _split(references), strict=True)
    counted = (counter.sentence_score(text, [reference]) for text, reference in pairs)
    rows = [(*c.counts, *c.totals, c.sys_len, c.ref_len) for c in counted]
    return {f"bleu{n}": estimate(rows, groups, partial(_bleu, n)) for n in range(1, _ORDERS + 1)}


def _split(texts: Texts) -> list[str]:
    split = Tokenizer13a()
    return [split(text.lower()) for text in texts]


def _bleu(order: int, totals: Totals) -> float:
    *ngrams, length, reference_length = map(int, totals)
    matched, written = ngrams[:order], ngrams[_ORDERS : _ORDERS + order]
    score = BLEU.compute_bleu(matched, written, length, reference_length, max_ngram_order=order)
    return score.score
