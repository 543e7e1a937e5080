"""A word's English glosses: those of a bilingual dictionary that fit its text."""

from collections.abc import Sequence

from levelwise.languages.protocol import Language
from levelwise.meanings.meant import likeliest_first
from levelwise.meanings.ranking import OTHER_MEANINGS, Meaning, in_context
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
        at = contexts[0].find(word)
        near = contexts[0][max(at - _CHARACTERS_AROUND, 0) : at + _CHARACTERS_AROUND]
        senses = likeliest_first("glosses.pick", word, senses, near, model)
        shown = 1 if senses[0].odds - senses[1].odds >= _CLEAR_LEAD else 2
    wordings = [sense.wording for sense in senses]
    return Meaning(
        "; ".join(wordings[:shown]) or None,
        part or language.dictionary.part_of(word, senses[:shown]),
        wordings[shown:][:OTHER_MEANINGS],
    )
