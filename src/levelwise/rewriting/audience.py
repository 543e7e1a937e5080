"""The class that a text is for, and a line of text as that class would find it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import regex

from levelwise.core.results import Word
from levelwise.languages.grading.ceiling import Ceiling
from levelwise.languages.grading.vocabulary import Vocabulary
from levelwise.languages.grading.word_list import is_above
from levelwise.languages.levels import rank_of
from levelwise.languages.splitting.sentences import split_sentences
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.style import Easier

# So many words too many in a sentence are as bad as one hard word.
_WORDS_OVER = 3
# Past this many times the level's length, a sentence is too hard whatever its words.
_FAR_TOO_LONG = 1.5
_TITLE = regex.compile("《([^《》]+)》")


class Audience:
    def __init__(
        self,
        vocabulary: Vocabulary,
        level: str | None,
        taught: Iterable[str],
        names: Iterable[str] = (),
    ) -> None:
        """`taught` are the lemmas that belong in the text, however hard they are.

        `names` are the text's. One that opens a line cannot be told from a word by the line alone.
        """
        self.vocabulary, self.level, self.taught = vocabulary, level, frozenset(taught)
        self._names = frozenset(names)
        self.language, self.style = vocabulary.language, vocabulary.language.style
        # A class that has only a word list gets the sentences of the second level.
        self.longest_sentence = self.style.longest_sentences[rank_of(level) if level else 1]
        self.ceiling = Ceiling(vocabulary, level)

    def read(self, line: str) -> "Wording":
        tokens = self.vocabulary.tag(line, split_sentences(line))
        return Wording(line, self, tokens, self.vocabulary.words(line, tokens))

    def is_hard(self, word: Word) -> bool:
        is_wanted = word.lemma in self.taught or word.text in self._names
        return is_above(word, self.level) and not is_wanted

    def easier(self, word: Word, tag: str) -> Easier | None:
        """Those of the word's easier twins that this class knows."""
        if not (listed := self.style.easier(word.lemma, tag)):
            return None
        known = [own for own in listed.wordings if not self.ceiling.above(own)]
        return listed._replace(wordings=known) if known else None


@dataclass(frozen=True, eq=False)
class Wording:
    """One or more sentences, analysed afresh."""

    line: str
    audience: Audience
    tokens: list[list[Tagged]]
    by_sentence: list[list[Word]]

    @cached_property
    def words(self) -> list[Word]:
        return list(chain.from_iterable(self.by_sentence))

    @cached_property
    def sentences(self) -> list[str]:
        return [self.line[own[0].start : own[-1].end] for own in self.tokens if own]

    @cached_property
    def hard(self) -> list[Word]:
        """Without those of a book's title, which is a name."""
        titles = [range(*own.span()) for own in _TITLE.finditer(self.line)]
        hard = filter(self.audience.is_hard, self.words)
        return [word for word in hard if not any(word.start in own for own in titles)]

    @cached_property
    def names(self) -> list[str]:
        named = (word.lemma for word in self.words if word.kind == "name")
        return list(dict.fromkeys([*named, *_TITLE.findall(self.line)]))

    @cached_property
    def figures(self) -> set[str]:
        return self.audience.style.figures(self.line, self.words)

    @property
    def words_over(self) -> int:
        """How much longer its sentences are than the level allows."""
        return sum(max(len(own) - self.audience.longest_sentence, 0) for own in self.by_sentence)

    @property
    def is_too_long(self) -> bool:
        """By enough to be worth a rewrite."""
        return self.words_over >= _WORDS_OVER

    @property
    def is_far_too_long(self) -> bool:
        longest = _FAR_TOO_LONG * self.audience.longest_sentence
        return any(len(own) > longest for own in self.by_sentence)

    @property
    def burden(self) -> float:
        """In hard words."""
        return len(self.hard) + self.words_over / _WORDS_OVER

    def token_of(self, word: Word) -> Tagged:
        """A listed phrase has its first word's."""
        return next(own for own in chain.from_iterable(self.tokens) if own.start == word.start)

    def easier(self, word: Word) -> Easier | None:
        return self.audience.easier(word, self.token_of(word).tag)
