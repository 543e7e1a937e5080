"""The text that questions are about. Sentences are analysed only when first needed."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property

import regex

from levelwise.text.sentences import Sentence, split_sentences
from levelwise.text.tagger import Tagged, shipped_tagger
from levelwise.text.tokens import plain_form, tokenize

_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*")
_MID_SENTENCE = regex.compile(r"(?<=[\p{Ll},]\s)\p{L}+")
_STRETCH = regex.compile(r"(?s)\S.{0,599}(?!\S)|\S{1,600}")


class Source:
    def __init__(self, text: str) -> None:
        self.text = text
        # Text without full stops is cut into stretches that a model can take in.
        self.sentences: list[Sentence] = [
            sentence._replace(start=match.start(), end=match.end())
            for sentence in split_sentences(text)
            for match in _STRETCH.finditer(text, sentence.start, sentence.end)
        ]
        self._starts = [sentence.start for sentence in self.sentences]
        self._tagged: dict[int, list[Tagged]] = {}

    def sentence_at(self, offset: int) -> int:
        return max(bisect_right(self._starts, offset) - 1, 0)

    def tokens(self, index: int) -> list[Tagged]:
        if index not in self._tagged:
            sentence = self.sentences[index]
            tokens = tokenize(self.text, sentence.start, sentence.end)
            self._tagged[index] = shipped_tagger().tag([tokens])[0]
        return self._tagged[index]

    def joined(self, indices: Iterable[int]) -> list[Tagged]:
        return [token for index in indices for token in self.tokens(index)]

    def around(self, core: range, *, before: int, after: int) -> range:
        """Widen a run of sentences by about that many words on each side, up to a title."""
        first, stop = core.start, core.stop
        while first > 0 and before > 0 and not self.sentences[first - 1].is_title:
            first -= 1
            before -= len(self.tokens(first))
        while stop < len(self.sentences) and after > 0 and not self.sentences[stop].is_title:
            after -= len(self.tokens(stop))
            stop += 1
        return range(first, stop)

    def is_plain_word(self, word: str) -> bool:
        """Inside its sentences, the text writes it in lower case alone."""
        return word.lower() in self._mid_sentence and word.title() not in self._mid_sentence

    @cached_property
    def _mid_sentence(self) -> frozenset[str]:
        return frozenset(_MID_SENTENCE.findall(self.text))

    @cached_property
    def spellings(self) -> frozenset[str]:
        """Every run of letters or digits in the text, in lower case."""
        return frozenset(plain_form(word).lower() for word in set(_WORD.findall(self.text)))
