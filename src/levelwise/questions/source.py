"""The text that questions are about. Sentences are analysed only when first needed."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property

import regex

from levelwise.languages.english.tagger import Tagged, shipped_tagger
from levelwise.languages.splitting.passage import Passage
from levelwise.languages.splitting.sentences import Sentence, split_sentences
from levelwise.languages.splitting.tokens import SPELLING, plain_form, tokenize

_MID_SENTENCE = regex.compile(r"(?<=[\p{Ll},]\s)\p{L}+")
_STRETCH = regex.compile(r"(?s)\S.{0,599}(?!\S)|\S{1,600}")
# In characters. A part of about eighty words holds two or three questions.
_PART, _PART_TO_PARAGRAPH_END, _STUB = 480, 330, 200
_LEANING = frozenset("he him his she her they them their it its this these those such".split())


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

    @cached_property
    def parts(self) -> list[range]:
        """Runs of sentences that the language model reads at a time. Titles are left out."""
        prose = [at for at, own in enumerate(self.sentences) if not own.is_title]
        parts: list[range] = []
        for at in prose or range(len(self.sentences)):
            if parts and parts[-1].stop == at and not self._is_full(parts[-1]):
                parts[-1] = range(parts[-1].start, at + 1)
            else:
                parts.append(range(at, at + 1))
        if len(parts) > 1 and parts[-2].stop == parts[-1].start and self._size(parts[-1]) < _STUB:
            parts[-2:] = [range(parts[-2].start, parts[-1].stop)]
        return parts

    def part_of(self, sentences: range) -> range:
        at = bisect_right(self.parts, sentences.start, key=lambda part: part.start) - 1
        part = self.parts[at] if at >= 0 and sentences.start in self.parts[at] else sentences
        return range(part.start, max(part.stop, sentences.stop))

    def in_view(self, part: range) -> range:
        """The part, after the sentence that its first one leans on."""
        leans = not _LEANING.isdisjoint(token.lower for token in self.tokens(part.start))
        return self.around(part, before=leans, after=0)

    def passage(self, part: range) -> Passage:
        return Passage(self.joined(self.in_view(part)))

    def _size(self, part: range) -> int:
        return self.sentences[part[-1]].end - self.sentences[part.start].start

    def _is_full(self, part: range) -> bool:
        ends_paragraph = self.sentences[part[-1]].paragraph != self.sentences[part.stop].paragraph
        return self._size(part) >= (_PART_TO_PARAGRAPH_END if ends_paragraph else _PART)

    def is_plain_word(self, word: str) -> bool:
        """Inside its sentences, the text writes it in lower case alone."""
        return word.lower() in self._mid_sentence and word.title() not in self._mid_sentence

    @cached_property
    def _mid_sentence(self) -> frozenset[str]:
        return frozenset(_MID_SENTENCE.findall(self.text))

    @cached_property
    def spellings(self) -> frozenset[str]:
        """Every run of letters or digits in the text, in lower case."""
        return frozenset(plain_form(word).lower() for word in set(SPELLING.findall(self.text)))
