"""A Chinese text, graded."""

from collections.abc import Iterable, Iterator
from math import ceil
from statistics import fmean

from levelwise.core.requests import ProfileRequest, Request
from levelwise.core.results import Signature, Word
from levelwise.core.scales import RANK
from levelwise.languages.chinese.vocabulary import Vocabulary
from levelwise.languages.grading.word_list import Graded
from levelwise.languages.splitting.sentences import split_sentences

_HARDEST_SHARE = 0.2


def grade_text(request: ProfileRequest) -> Graded:
    vocabulary = Vocabulary.for_request(request)
    built_in = Vocabulary.for_request(Request(hsk=request.hsk))
    words = list(_words(request.text, vocabulary))
    score = _score(words if vocabulary is built_in else _words(request.text, built_in))
    return Graded(words, score, Signature(models=[], word_list=vocabulary.word_list.name))


def _words(text: str, vocabulary: Vocabulary) -> Iterator[Word]:
    sentences = (vocabulary.segmenter.words(text, s.start, s.end) for s in split_sentences(text))
    return (word for sentence in sentences for word in vocabulary.words(text, sentence))


def _score(words: Iterable[Word]) -> float:
    levels = sorted(RANK[word.level] + 1 for word in words if word.level) or [1]
    return round(fmean(levels[-ceil(_HARDEST_SHARE * len(levels)) :]), 3)
