"""The part of a text's sentence that can stand alone as a statement."""

from itertools import pairwise

from levelwise.questions.references import name_the_pronoun
from levelwise.questions.source import Source
from levelwise.text.tagger import Tagged

_FEWEST_WORDS, _MOST_WORDS = 5, 30
# These lean on another sentence, or make a statement one that no text could contradict.
_UNFIT = frozenset(
    """i me my we us our you your this these those such here too another therefore however then
    later instead same if may might could perhaps ? " ( : ; – —""".split()
)
# These are clear enough once the sentence has named its subject.
_PRONOUNS = frozenset("he him his she her it its they them their other".split())
_CONNECTIVES = frozenset("but and so yet however".split())
_TAILS = frozenset("and but which who where when since while although though so".split())


def main_clause(source: Source, index: int) -> list[Tagged]:
    """Without its full stop. Empty where the sentence has no such part."""
    tokens = name_the_pronoun(source, index, keep=range(0))
    if source.sentences[index].is_title or len(tokens) < 2 or tokens[-1].form != ".":
        return []
    if tokens[0].lower in _CONNECTIVES:
        tokens = tokens[1 + (tokens[1].form == ",") :]
    tokens = [token for token in tokens if token.lower != "also"]
    root = next((at for at, token in enumerate(tokens) if token.role == "ROOT"), len(tokens))
    for at, (comma, word) in enumerate(pairwise(tokens)):
        if at < root or comma.form != ",":
            continue
        # After another comma, `and` may be the end of a list.
        is_listing = word.lower == "and" and any(token.form == "," for token in tokens[root:at])
        if word.lower in _TAILS and not is_listing and any(t.is_finite for t in tokens[at:]):
            tokens = [*tokens[:at], tokens[-1]]
            break
    tokens = tokens[:-1]
    has_subject = any(token.role.startswith("nsubj") for token in tokens[:root])
    is_short = _FEWEST_WORDS <= sum(token.is_word for token in tokens) <= _MOST_WORDS
    is_fit = _UNFIT.isdisjoint(t.lower.split("'")[0] for t in tokens if t.form != "US")
    is_fit &= not any(token.lower == "that" and token.tag == "DT" for token in tokens)
    is_fit &= _PRONOUNS.isdisjoint(token.lower.split("'")[0] for token in tokens[: root + 1])
    is_fit &= not any(token.tag == "PRP" and token.role in ("dobj", "pobj") for token in tokens)
    return tokens if root < len(tokens) and has_subject and is_short and is_fit else []
