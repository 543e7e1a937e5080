"""A Chinese word's English glosses: those of CC-CEDICT that fit its text."""

from collections.abc import Sequence
from string import ascii_uppercase

import rjieba

from levelwise.languages.chinese.script import simplified
from levelwise.languages.dictionary import OTHER_MEANINGS, Meaning, Sense, senses_of
from levelwise.meanings.ranking import ranked, sense_odds
from levelwise.models.language_model.prompts import prompt
from levelwise.models.language_model.protocol import LanguageModel

_MOST_OFFERED = 6
_CHARACTERS_AROUND = 30
# In log odds. A word's glosses are mostly English words for one thing, so two say more than one,
# unless the second is this far behind.
_CLEAR_LEAD = 2.0
_JIEBA_PARTS = {"n": "noun", "a": "adjective", "d": "adverb", "c": "conjunction", "v": "verb"}


def explain(word: str, part: str | None, contexts: Sequence[str], model: LanguageModel) -> Meaning:
    senses = list({sense.wording: sense for sense in senses_of(word, part)}.values())
    odds, shown = sense_odds(word, senses, contexts), 2
    senses, odds = ranked(senses, odds)[:_MOST_OFFERED], sorted(odds, reverse=True)[:_MOST_OFFERED]
    if contexts and len(senses) > 1:
        odds = [
            sum(pair)
            for pair in zip(odds, _by_the_model(word, senses, contexts[0], model), strict=True)
        ]
        best, second = sorted(odds, reverse=True)[:2]
        senses, shown = ranked(senses, odds), 1 if best - second >= _CLEAR_LEAD else 2
    wordings = [sense.wording for sense in senses]
    return Meaning(
        "; ".join(wordings[:shown]) or None,
        part or _part_of(word, senses[:shown]),
        wordings[shown:][:OTHER_MEANINGS],
    )


def _by_the_model(
    word: str, senses: Sequence[Sense], sentence: str, model: LanguageModel
) -> list[float]:
    at, letters = sentence.find(word), ascii_uppercase[: len(senses)]
    near = sentence[max(at - _CHARACTERS_AROUND, 0) : at + _CHARACTERS_AROUND]
    glosses = [f"{letter}. {own.wording}" for letter, own in zip(letters, senses, strict=True)]
    return model.score(prompt("glosses.pick", sentence=near, word=word, glosses=glosses), letters)


def _part_of(word: str, senses: Sequence[Sense]) -> str | None:
    """jieba gives a word one tag whatever its use, so a verb is known by its gloss."""
    tagged = _JIEBA_PARTS.get(rjieba.tag(simplified(word))[-1][1][0])
    parts = (sense.part or (None if tagged == "verb" else tagged) for sense in senses)
    return ", ".join(dict.fromkeys(filter(None, parts))) or tagged
