"""The measures of sentences, against their definitions and other implementations."""

import math

import pytest
from nltk.translate.nist_score import corpus_nist

from levelwise.lab.measures.meteor import has_java
from levelwise.lab.measures.overlap import overlap_scores
from levelwise.lab.nie.data.dataset import (
    Sample,
    build_dataset,
)
from levelwise.lab.nie.data.made_up import made_up_text
from levelwise.lab.nie.lexis import complexity_of, lexis_for
from levelwise.lab.nie.measures.control import control_of
from levelwise.lab.nie.measures.diversity import distinct, ngram_entropy
from levelwise.lab.nie.measures.nist import nist_scores
from levelwise.lab.nie.measures.scoring import spaced

ENGLISH, CHINESE = lexis_for("en", ()), lexis_for("zh", ())


def dataset_of(language):
    return build_dataset([made_up_text(language)], lexis_for(language, ()), 5)[0]


def test_control_by_the_definitions():
    request = Sample("", [], ["castle", "farm"], ["A1", "B2"], "")
    control = control_of(["the", "old", "castle", "zebu", "."], request, complexity_of(ENGLISH))
    assert control == (0.5, 0.5, 0.5, 0.5, 0.5)


def test_nist_is_nltks():
    references = [sample.words for sample in dataset_of("en").train[:30]]
    written = [words[:-2] for words in references[1:] + references[:1]]
    scores = nist_scores(written, references)
    for order in (2, 4):
        expected = corpus_nist([[words] for words in references], written, order)
        assert scores[f"nist{order}"]["value"] == round(expected, 2)


@pytest.mark.skipif(not has_java(), reason="METEOR needs Java")
def test_meteor_gives_nothing_for_chinese_words_that_only_share_a_character():
    reference = spaced(["老师", "参观", "学校"])
    scores = [
        overlap_scores([written], [reference], [0])["meteor"]["value"]
        for written in (spaced(["老板", "参加", "学习"]), reference)
    ]
    assert scores == [0, 100]


def test_diversity_by_the_definitions():
    sentences = ["aba", "ab"]
    assert (distinct(1, sentences), distinct(2, sentences)) == (40, pytest.approx(200 / 3))
    assert ngram_entropy(2, sentences) == pytest.approx(math.log(3) - 2 / 3 * math.log(2))
