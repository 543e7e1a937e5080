"""Every measure of every system of one language."""

from collections.abc import Sequence

import regex

from levelwise.lab.measures.intervals import Estimate, percent
from levelwise.lab.measures.overlap import bleu_scores, overlap_scores
from levelwise.lab.nie.data.dataset import Dataset, Sample
from levelwise.lab.nie.lexis import complexity_of
from levelwise.lab.nie.measures.control import Control, control_of
from levelwise.lab.nie.measures.diversity import diversity_scores
from levelwise.lab.nie.measures.nist import nist_scores
from levelwise.lab.nie.measures.perplexity import perplexity
from levelwise.lab.nie.run import Run

SCORES = "scores.json"
_MANY_KEYWORDS = 4
_HAN = regex.compile(r"\p{Han}")


def score_systems(run: Run) -> dict[str, dict[str, Estimate]]:
    dataset = run.dataset()
    references = {f"{run.language}/reference": [sample.sentence for sample in dataset.test]}
    return {name: _score(run, dataset, own) for name, own in (run.written() | references).items()}


def main_scores(run: Run, test: Sequence[Sample], sentences: Sequence[str]) -> dict[str, Estimate]:
    """Control and BLEU-4, which need no other stage, no pretrained model and no Java."""
    words = [run.lexis.split(sentence) for sentence in sentences]
    references = [spaced(sample.words) for sample in test]
    bleu = bleu_scores(list(map(spaced, words)), references, range(len(test)))
    return {**_control(run, test, words), "bleu4": bleu["bleu4"]}


def spaced(words: Sequence[str]) -> str:
    """METEOR would cut a Chinese word into characters, so each is spelt as its code point."""
    return str(_HAN.sub(lambda character: f"u{ord(character[0])}", " ".join(words)))


def _control(run: Run, test: Sequence[Sample], words: Sequence[list[str]]) -> dict[str, Estimate]:
    each, pairs = range(len(test)), zip(words, test, strict=True)
    controls = [control_of(own, sample, complexity_of(run.lexis)) for own, sample in pairs]
    scores = {name: percent([getattr(c, name) for c in controls], each) for name in Control._fields}
    if many := [controls[n].k_c for n in each if len(test[n].keywords) >= _MANY_KEYWORDS]:
        scores["k_c_four_or_five"] = percent(many, range(len(many)))
    return scores


def _score(run: Run, dataset: Dataset, sentences: Sequence[str]) -> dict[str, Estimate]:
    test, each = dataset.test, range(len(sentences))
    words = [run.lexis.split(sentence) for sentence in sentences]
    scores = _control(run, test, words)
    references = [sample.words for sample in test]
    overlap = overlap_scores(list(map(spaced, words)), list(map(spaced, references)), each)
    scores |= {name: overlap[name] for name in ("bleu2", "bleu4", "meteor") if name in overlap}
    scores |= nist_scores(words, references) | diversity_scores(words)
    if run.settings.perplexity_model:
        scores["perplexity"] = perplexity(sentences, run.settings.perplexity_model)
    learned = {tuple(sample.words) for sample in dataset.train}
    return {**scores, "copied": percent([tuple(own) in learned for own in words], each)}
