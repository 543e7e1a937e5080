"""How much written texts share with their references: BLEU, METEOR and ROUGE-L."""

from collections.abc import Hashable, Sequence
from functools import partial

from pycocoevalcap.rouge.rouge import Rouge
from sacrebleu.metrics.bleu import BLEU
from sacrebleu.tokenizers.tokenizer_13a import Tokenizer13a

from levelwise.lab.measures.intervals import Estimate, Totals, estimate, percent
from levelwise.lab.measures.meteor import has_java, meteor

_ORDERS = 4


def overlap_scores(
    written: Sequence[str], references: Sequence[str], groups: Sequence[Hashable]
) -> dict[str, Estimate]:
    """In lower case, split by sacreBLEU's 13a rules. Without Java, METEOR is left out."""
    split = Tokenizer13a()
    ours, theirs = ([split(text.lower()) for text in texts] for texts in (written, references))
    pairs = list(zip(ours, theirs, strict=True))
    counter = BLEU(tokenize="none", effective_order=True)
    counted = (counter.sentence_score(text, [reference]) for text, reference in pairs)
    rows = [(*c.counts, *c.totals, c.sys_len, c.ref_len) for c in counted]
    scores = {f"bleu{n}": estimate(rows, groups, partial(_bleu, n)) for n in range(1, _ORDERS + 1)}
    if has_java():
        scores["meteor"] = meteor(ours, [[reference] for reference in theirs], groups)
    rouge = [Rouge().calc_score([text], [reference]) for text, reference in pairs]
    return {**scores, "rouge_l": percent(rouge, groups)}


def _bleu(order: int, totals: Totals) -> float:
    *ngrams, length, reference_length = map(int, totals)
    matched, written = ngrams[:order], ngrams[_ORDERS : _ORDERS + order]
    score = BLEU.compute_bleu(matched, written, length, reference_length, max_ngram_order=order)
    return score.score
