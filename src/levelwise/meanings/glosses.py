"""A word's English glosses: those of a bilingual dictionary that fit its text."""

from collections.abc import Sequence
from string import ascii_uppercase

from levelwise.languages.dictionary import Sense
from levelwise.languages.protocol import Language
from levelwise.meanings.ranking import OTHER_MEANINGS, Meaning, in_context, reranked
from levelwise.models.language_model.prompts import prompt
from levelwise.models.language_model.protocol import LanguageModel

_MOST_OFFERED = 6
_CHARACTERS_AROUND = 30
# In log odds. A word's glosses are mostly English words for one thing, so two say more than one,
# unless the second is this far behind.
_CLEAR_LEAD = 2.0


def pick_glosses(
    word: str, part: str | None, contexts: Sequence[str], language: Language, model: LanguageModel
) -> Meaning:
    distinct = {sense.wording: sense for sense in language.dictionary.senses(word, part)}
    senses, shown = in_context(language, list(distinct.values()), contexts)[:_MOST_OFFERED], 2
    if contexts and len(senses) > 1:
        senses = reranked(senses, _by_the_model(word, senses, contexts[0], model))
        shown = 1 if senses[0].odds - senses[1].odds >= _CLEAR_LEAD else 2
    wordings = [sense.wording for sense in senses]
    return Meaning(
        "; ".join(wordings[:shown]) or None,
        part or language.dictionary.part_of(word, senses[:shown]),
        wordings[shown:][:OTHER_MEANINGS],
    )


def _by_the_model(
    word: str, senses: Sequence[Sense], sentence: str, model: LanguageModel
) -> list[float]:
    at, letters = sentence.find(word), ascii_uppercase[: len(senses)]
    near = sentence[max(at - _CHARACTERS_AROUND, 0) : at + _CHARACTERS_AROUND]
    glosses = [f"{letter}. {own.wording}" for letter, own in zip(letters, senses, strict=True)]
    return model.score(prompt("glosses.pick", sentence=near, word=word, glosses=glosses), letters)
