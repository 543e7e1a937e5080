"""The words worth teaching: the teacher's own, or those that are new and matter to the text."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from math import log
from typing import NamedTuple

from levelwise.core.results import Question, Word
from levelwise.languages.levels import rank_of
from levelwise.languages.splitting.sentences import Sentence
from levelwise.languages.splitting.tokens import lower_words
from levelwise.languages.text import Text

_USES_READ, _MOST_CONTEXTS = 12, 4


class Target(NamedTuple):
    word: str
    level: str | None
    part: str | None
    contexts: list[str]
    """Sentences of the text that use it."""
    translation: str | None = None


class Uses:
    """Where a text uses each of its words."""

    def __init__(self, text: Text, questions: Sequence[Question] = ()) -> None:
        lines = (line for own in questions for line in (own.question, own.answer))
        words = lower_words(" ".join(lines))
        self._asked = {lemma for word in words for lemma in text.vocabulary.lemmas(word)}
        self._source, self._text = text, text.string
        self.by_lemma: dict[str, list[Word]] = {}
        for word in chain.from_iterable(text.words):
            if word.level and not word.known:
                self.by_lemma.setdefault(word.lemma, []).append(word)

    def plain(self, lemma: str) -> list[Word]:
        """Its first uses, without those in a name or an idiom."""
        dictionary, first = self._source.language.dictionary, self.by_lemma[lemma][:_USES_READ]
        return [use for use in first if dictionary.stands_alone(self._source, use)]

    def target(self, lemma: str) -> Target:
        language = self._source.language
        # A title says little about a word's sense.
        uses = self.plain(lemma) or self.by_lemma[lemma][:_USES_READ]
        uses = sorted(uses, key=lambda use: self._sentence(use).is_title)
        parts = [language.dictionary.part_in(self._source, use) for use in uses]
        part = Counter(parts).most_common(1)[0][0]
        uses = [use for use, own in zip(uses, parts, strict=True) if own == part]
        sentences = dict.fromkeys(map(self._sentence, uses[:_MOST_CONTEXTS]))
        contexts = [" ".join(self._text[own.start : own.end].split()) for own in sentences]
        word = lemma if language.teaches_lemmas else "".join(uses[0].text.split())
        return Target(word, uses[0].level, part, contexts)

    def ranked(self, level: str) -> list[str]:
        """New words first, by how much the text leans on them and how soon they are of use."""

        def worth(lemma: str) -> tuple[int, float]:
            uses = self.by_lemma[lemma]
            above = rank_of(uses[0].level or level) - rank_of(level)
            in_title = self._sentence(uses[0]).is_title
            need = log(len(uses)) + in_title + 0.7 * (lemma in self._asked)
            return min(above, 1), need - 0.25 * above - 0.2 * uses[0].estimated

        # A word of the class's own level is next best, unless that is the very first.
        least = max(rank_of(level), 1)
        fit = (
            lemma
            for lemma, uses in self.by_lemma.items()
            if rank_of(uses[0].level or level) >= least
        )
        return sorted(fit, key=worth, reverse=True)

    def _sentence(self, word: Word) -> Sentence:
        return self._source.sentences[self._source.sentence_at(word.start)]
