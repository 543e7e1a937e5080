"""Questions on which of the dictionary's senses a word has in the text."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from levelwise.languages.dictionary import Sense
from levelwise.languages.splitting.excerpt import Excerpt
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text
from levelwise.tasks.comprehension.likeness import likeness
from levelwise.tasks.comprehension.lines import (
    chances_of,
    discourse_of,
    is_prose,
    wording_fault,
)
from levelwise.tasks.material import Material

WRONG_OPTIONS = 3
# A word with more senses than that has some that shade into one another.
_SENSES, _MOST_SENTENCES, _WORDS_AROUND = range(3, 7), 40, 10
# Cosines and a probability, set on the tuning articles.
_MOST_ALIKE, _LEAST_CHANCE = 0.5, 0.8
_EACH_RANK, _MOST_BEHIND, _CHANCE = 0.04, 0.08, 0.03


class Asking(NamedTuple):
    word: Tagged
    key: str
    wrong: list[str]


class _Use(NamedTuple):
    word: Tagged
    senses: list[Sense]
    """Of its part of speech, the commonest first."""
    fits: list[float]
    """Of each to the words around it."""

    @property
    def likeliest(self) -> list[int]:
        return sorted(range(len(self.fits)), key=lambda at: -self.fits[at])[:2]

    def promise(self, is_usual: bool) -> float:
        """How far the commonest sense leads the others, or else trails the best of them."""
        lead = self.fits[0] - max(self.fits[1:])
        return lead if is_usual else -lead


def sense_questions(material: Material) -> Iterator[Asking]:
    """Of words that do not have their commonest sense, which could be guessed without the text."""
    return _questions(material, is_usual=False)


def usual_sense_questions(material: Material) -> Iterator[Asking]:
    return _questions(material, is_usual=True)


def _questions(material: Material, *, is_usual: bool) -> Iterator[Asking]:
    """The language model must be sure of a sense that the embedder finds likely too."""
    text, rng = material.text, random.Random(material.request.seed)
    uses = list(_uses(material))
    for use in sorted(uses, key=lambda own: -own.promise(is_usual) - _CHANCE * rng.random()):
        wordings = [own.wording for own in use.senses]
        # The model leans to the first sense, so there the embedder must agree outright.
        likely = use.likeliest[:1] if is_usual else use.likeliest
        for at in (at for at in likely if (at == 0) == is_usual):
            key = wordings[at]
            if not _is_askable(text, key, wordings) or use.fits[at] < max(use.fits) - _MOST_BEHIND:
                continue
            material.meanwhile()
            if sense_chances(material, use.word, wordings)[key] >= _LEAST_CHANCE:
                others = [
                    *wordings[:at],
                    *wordings[at + 1 :],
                    *_borrowed(text, use.senses[at], uses),
                ]
                wrong = [own for own in dict.fromkeys(others) if not wording_fault(text, own)]
                if len(wrong) >= WRONG_OPTIONS:
                    yield Asking(use.word, key, wrong[:WRONG_OPTIONS])


def sense_chances(material: Material, word: Tagged, options: Sequence[str]) -> dict[str, float]:
    line = marked(material.text, word)
    return chances_of(material, "in_context.sense", options, text=line, word=word.form)


def _uses(material: Material) -> Iterator[_Use]:
    """Of words with several senses. The table of words explains those that the sheet teaches."""
    text, discourse = material.text, discourse_of(material.text)
    passed = {
        form for own in material.words for form in text.vocabulary.forms(own.entry.word.lower())
    }
    indices = [at for at in range(len(text.sentences))[:_MOST_SENTENCES] if is_prose(text, at)]
    words = text.language.content.content_words(text.joined(indices))
    for word in words:
        senses = [] if word.lower in passed else discourse.senses_of(text, word)
        if len(senses) in _SENSES:
            passed |= text.vocabulary.forms(word.lower)
            # Without the word itself, which is like its commonest sense wherever it stands.
            near = marked(text, word).replace(f"[{word.form}]", "")
            cosines = likeness(text, near, [own.wording for own in senses])
            yield _Use(word, senses, [own - _EACH_RANK * at for at, own in enumerate(cosines)])


def _borrowed(text: Text, sense: Sense, uses: Sequence[_Use]) -> list[str]:
    """Other words' senses, for a word that has too few. Those of the key's length come first."""
    part, key = sense.part, sense.wording
    others = [own.wording for other in uses for own in other.senses if own.part == part]
    cosines = dict(zip(others, likeness(text, key, others), strict=True))
    unlike = [own for own in cosines if cosines[own] < _MOST_ALIKE / 2]
    return sorted(unlike, key=lambda own: abs(len(own) - len(key)))[:WRONG_OPTIONS]


def _is_askable(text: Text, key: str, senses: Sequence[str]) -> bool:
    """Between two senses that are much alike, neither the model nor a pupil can be sure."""
    rivals = likeness(text, key, [own for own in senses if own != key])
    return max(rivals) < _MOST_ALIKE and not wording_fault(text, key)


def marked(text: Text, word: Tagged, *, words_before: int = _WORDS_AROUND) -> str:
    """The word in brackets, amid its neighbours. A longer view takes in the sentence before."""
    index = text.sentence_at(word.start)
    tokens = text.joined(range(max(index - (words_before > _WORDS_AROUND), 0), index + 1))
    at = tokens.index(word)
    tokens[at] = word._replace(form=f"[{word.form}]")
    return Excerpt(tokens[max(at - words_before, 0) : at + _WORDS_AROUND]).line
