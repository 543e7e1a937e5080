"""The words worth teaching: the teacher's own, or those that are new and matter to the text."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from math import log
from typing import NamedTuple

import regex

from levelwise.core.errors import InputError, quote
from levelwise.core.results import Question, Word
from levelwise.core.scales import RANK
from levelwise.documents.han import has_han
from levelwise.languages.english import wordnet
from levelwise.languages.english.morphology import part_of_speech, possible_lemmas
from levelwise.languages.splitting.sentences import Sentence
from levelwise.languages.splitting.tokens import lower_words
from levelwise.languages.text import Text

PARTS = {"NOUN": "noun", "VERB": "verb", "ADJ": "adjective", "ADV": "adverb"}
_MOST_CONTEXTS = 4
_UNIT = regex.compile(
    r"^(?:an?|the) [^;\"]{0,30}\bunit "
    r"(?:of (?:money|length|area|weight|mass|volume|capacity|power|energy)|in|equal)|monetary unit"
)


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
        self._asked = {
            lemma for word in lower_words(" ".join(lines)) for lemma in possible_lemmas(word)
        }
        self._source, self._text = text, text.string
        self._is_english = text.language.code == "en"
        self.by_lemma: dict[str, list[Word]] = {}
        for word in chain.from_iterable(text.words):
            if word.level and not word.known:
                self.by_lemma.setdefault(word.lemma, []).append(word)

    def target(self, lemma: str) -> Target:
        # A title says little about a word's sense.
        uses = sorted(self.by_lemma[lemma], key=lambda use: self._sentence(use).is_title)
        parts = Counter(map(self._part, uses[:_MOST_CONTEXTS]))
        sentences = dict.fromkeys(map(self._sentence, uses[:_MOST_CONTEXTS]))
        contexts = [" ".join(self._text[own.start : own.end].split()) for own in sentences]
        word = lemma if self._is_english else "".join(uses[0].text.split())
        return Target(word, uses[0].level, parts.most_common(1)[0][0], contexts)

    def ranked(self, level: str) -> list[str]:
        """New words first, by how much the text leans on them and how soon they are of use."""

        def worth(lemma: str) -> tuple[int, float]:
            uses = self.by_lemma[lemma]
            above = RANK[uses[0].level or level] - RANK[level]
            in_title = self._sentence(uses[0]).is_title
            need = log(len(uses)) + in_title + 0.7 * (lemma in self._asked)
            return min(above, 1), need - 0.25 * above - 0.2 * uses[0].estimated

        # A word of the class's own level is next best, unless that is the very first.
        least = max(RANK[level], 1)
        fit = (
            lemma for lemma, uses in self.by_lemma.items() if RANK[uses[0].level or level] >= least
        )
        return sorted(fit, key=worth, reverse=True)

    def stands_alone(self, lemma: str) -> bool:
        """Not `Arctic`, which is only part of names, nor the `prime` of `prime minister`."""
        return any(map(self._stands_alone, self.by_lemma[lemma][: 3 * _MOST_CONTEXTS]))

    def _stands_alone(self, use: Word) -> bool:
        start, end, *_ = self._sentence(use)
        # At a sentence's start, `Gene` is part of a name if another capital follows.
        goes_on = regex.match(r"\s+\p{Lu}", self._text, pos=use.end, endpos=end)
        if use.text[0].isupper() and (use.start > start + 1 or goes_on):
            return False
        before = self._text[max(start, use.start - 40) : use.start].split()[-1:]
        after = regex.findall(r"\A\s+(\p{L}+)", self._text[use.end : min(end, use.end + 40)])
        phrases = (" ".join(own) for own in ([*before, use.lemma], [use.lemma, *after]))
        senses = (sense for own in phrases if " " in own for sense in wordnet.senses(own))
        return not any(sense.part == "noun" for sense in senses)

    def _sentence(self, word: Word) -> Sentence:
        return self._source.sentences[self._source.sentence_at(word.start)]

    def _part(self, word: Word) -> str | None:
        if not self._is_english:
            return None
        tokens = self._source.tokens(self._source.sentence_at(word.start))
        tags = (token.tag for token in tokens if token.start == word.start)
        return PARTS.get(part_of_speech(next(tags, "")) or "")


def is_a_label(lemma: str) -> bool:
    """A currency or a unit, such as `yen`: the figure beside it explains it."""
    nouns = [sense for sense in wordnet.senses(lemma) if sense.part == "noun"]
    # A lead of one use in WordNet's texts says nothing of which sense is the usual one.
    return any(_UNIT.search(own.gloss) for own in nouns if own.uses >= nouns[0].uses - 1)


def check_one_script(words: Sequence[str], *, is_english: bool) -> None:
    for word in words:
        if has_han(word) == is_english:
            wanted = "English, as the CEFR level" if is_english else "Chinese, as the HSK level"
            raise InputError(
                f"The word {quote(word)} is not {wanted} asks. Change one of them.", "words"
            )
