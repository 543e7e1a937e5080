"""Which of a word's listed definitions a sentence uses.

The small models are sure of three words in four, and then right for 96%. The language model, which
costs ten times as much, is asked about the rest.
"""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

import numpy as np

from levelwise.languages.dictionary import Sense
from levelwise.languages.grading.vocabulary import Vocabulary
from levelwise.languages.protocol import Language
from levelwise.languages.splitting.tokens import SPELLING
from levelwise.meanings.meant import Meant, likeliest_first
from levelwise.meanings.ranking import reranked
from levelwise.models.catalogue import find_model
from levelwise.models.encoders.embedder import load_embedder
from levelwise.models.encoders.masked import MaskedModel, load_masked
from levelwise.models.language_model.protocol import LanguageModel

# In log odds, for a definition's place in the list and for each of its cosines in `_weighed`.
# Fitted to 458 words of the tuning texts, whose senses are model-labelled.
_RANK, _IN_PLACE, _ALONE, _SUBSTITUTES, _LIKE_ITS_EXAMPLE = -1.3, 14.4, -6.1, 15.9, 44.0
_SURE, _LEAST_OFFERED, _MOST_OFFERED = 0.8, 0.03, 3
_WORDS_AROUND, _GUESSES = 11, 20
# Two definitions often overlap, so an example's need not be the very likeliest.
_CLOSE_BEHIND = 0.5


class Place(NamedTuple):
    before: str
    word: str
    after: str

    def within(self, words: int) -> "Place":
        """Far words cost time, and say little of the sense."""
        before, after = self.before.split(" "), self.after.split(" ")
        return Place(" ".join(before[-words - 1 :]), self.word, " ".join(after[: words + 1]))


def place_of(word: str, sentence: str, vocabulary: Vocabulary) -> Place | None:
    """Of its first use, in any form."""
    lemma = word.lower()
    forms = vocabulary.forms(lemma)
    spelt = (
        own
        for own in SPELLING.finditer(sentence)
        if own[0].lower() in forms or lemma in vocabulary.lemmas(own[0].lower())
    )
    if not (use := next(spelt, None)):
        return None
    return Place(sentence[: use.start()], use[0], sentence[use.end() :]).within(_WORDS_AROUND)


def best_first(
    word: str, senses: Sequence[Sense], sentence: str, vocabulary: Vocabulary, model: LanguageModel
) -> list[Sense]:
    """`senses` are the commonest first. Each comes back with its odds in the sentence."""
    if len(senses) < 2 or not sentence:
        return list(senses)
    if not (place := place_of(word, sentence, vocabulary)):
        return likeliest_first("senses.pick", word, senses, sentence, model)
    ranked = _weighed(word, senses, place, vocabulary)
    offered = [own for own in ranked[:_MOST_OFFERED] if exp(own.odds) > _LEAST_OFFERED]
    if exp(ranked[0].odds) >= _SURE or len(offered) < 2:
        return ranked
    marked = f"{place.before}[{place.word}]{place.after}"
    return likeliest_first("senses.pick", word, offered, marked, model) + ranked[len(offered) :]


def uses_meaning(meant: Meant, sentence: str, vocabulary: Vocabulary, model: LanguageModel) -> bool:
    """A listed meaning is weighed against its rivals. Any other needs the model's verdict."""
    if not (rivals := _rivals(meant, vocabulary.language)):
        return model.is_absent or meant.is_used_in(sentence, model)
    # The sentence was written for this meaning, so it is no less likely for being rare.
    rivals.sort(key=lambda own: own.wording != meant.meaning)
    ranked = best_first(meant.word, rivals, sentence, vocabulary, model)
    odds = next(own.odds for own in ranked if own.wording == meant.meaning)
    return odds >= ranked[0].odds - _CLOSE_BEHIND


def is_the_commonest(meant: Meant, language: Language) -> bool:
    """A meaning that is not listed is taken to be."""
    return all(own.wording == meant.meaning for own in _rivals(meant, language)[:1])


def _rivals(meant: Meant, language: Language) -> list[Sense]:
    """The definitions of its part of speech, itself among them. None if it is not listed."""
    listed = language.dictionary.definitions(meant.word)
    parts = {own.part for own in listed if own.wording == meant.meaning}
    return [own for own in listed if own.part in parts]


def _weighed(
    word: str, senses: Sequence[Sense], place: Place, vocabulary: Vocabulary
) -> list[Sense]:
    """Their odds are log-probabilities."""
    language = vocabulary.language
    assert language.embedder
    assert language.sentence_models
    embedder = load_embedder(find_model(language.embedder))
    proofreader = load_masked(find_model(language.sentence_models.proofreading.model))
    substitutes = _substitutes(word, place, proofreader)
    meanings = embedder.embed([own.wording for own in senses])
    alone, *others = embedder.embed([word, *substitutes])
    # Less what the word suggests anywhere, its vector here shows what the sentence adds.
    odds = meanings @ (_IN_PLACE * embedder.embed_word(*place) + _ALONE * alone)
    odds += _RANK * np.log1p(range(len(senses)))
    if substitutes:
        entries = embedder.embed([f"{word}: {own.wording}" for own in senses])
        blend = np.exp(np.array(list(substitutes.values())) / 2) @ np.stack(others)
        odds += _SUBSTITUTES * entries @ blend / np.linalg.norm(blend)
    examples = list(filter(None, (place_of(word, own.example, vocabulary) for own in senses)))
    if len(examples) == len(senses):
        here, *there = (proofreader.embed_word(*own) for own in (place, *examples))
        odds += _LIKE_ITS_EXAMPLE * np.stack(there) @ here
    return reranked(senses, (odds - np.logaddexp.reduce(odds)).tolist())


def _substitutes(word: str, place: Place, proofreader: MaskedModel) -> dict[str, float]:
    """The other words that it would put there, with their log-probabilities."""
    guesses = proofreader.likeliest(place.before, place.after, _GUESSES)
    return {
        guess.lower(): score
        for guess, score in reversed(guesses.items())
        if guess.isalpha() and guess[:4].lower() != word[:4].lower()
    }
