"""English words that are new to a class, and yet not worth teaching."""

import regex

from levelwise.core.results import Word
from levelwise.languages.english import wordnet
from levelwise.languages.text import Text

_PREPOSITIONS = ("according to", "in spite of", "on behalf of", "in terms of", "by means of")
_UNIT = regex.compile(
    r"^(?:an?|the) [^;\"]{0,30}\bunit "
    r"(?:of (?:money|length|area|weight|mass|volume|capacity|power|energy)|in|equal)|monetary unit"
)


def stands_alone(text: Text, use: Word) -> bool:
    """Not `Arctic`, which is only part of names, nor the `prime` of `prime minister`."""
    start, end, *_ = text.sentences[text.sentence_at(use.start)]
    # At a sentence's start, `Gene` is part of a name if another capital follows.
    goes_on = regex.match(r"\s+\p{Lu}", text.string, pos=use.end, endpos=end)
    if use.text[0].isupper() and (use.start > start + 1 or goes_on):
        return False
    before = text.string[max(start, use.start - 40) : use.start].split()[-1:]
    after = regex.findall(r"\A\s+(\p{L}+)", text.string[use.end : min(end, use.end + 40)])
    if " ".join([*before, use.text, *after]).lower().endswith(_PREPOSITIONS):
        return False
    phrases = (" ".join(own) for own in ([*before, use.lemma], [use.lemma, *after]))
    senses = (sense for own in phrases if " " in own for sense in wordnet.senses(own))
    return not any(sense.part == "noun" for sense in senses)


def is_a_label(lemma: str) -> bool:
    """A currency or a unit, such as `yen`: the figure beside it explains it."""
    nouns = [sense for sense in wordnet.senses(lemma) if sense.part == "noun"]
    # A lead of one use in WordNet's texts says nothing of which sense is the usual one.
    return any(_UNIT.search(own.gloss) for own in nouns if own.uses >= nouns[0].uses - 1)
