"""The part of a text's sentence that can stand alone as a statement."""

from itertools import pairwise

from levelwise.questions.references import name_the_pronoun
from levelwise.questions.source import Source
from levelwise.text.tagger import Tagged

_FEWEST_WORDS, _MOST_WORDS = 5, 24
# These lean on another sentence, or make a statement one that no text could contradict.
_UNFIT = frozenset(
    """i me my we us our you your he him she it they them this these those such here there also too
    another other therefore however then later instead same if may might could perhaps says said ?
    " ( : ; – —""".split()
)
_CONNECTIVES = frozenset("but and so yet however".split())
_TAILS = frozenset("and but which who where when since while although though so".split())


def main_clause(source: Source, index: int) -> list[Tagged]:
    """Without its full stop. Empty where the sentence has no such part."""
    tokens = name_the_pronoun(source, index, keep=range(0))
    if source.sentences[index].is_title or len(tokens) < 2 or tokens[-1].form != ".":
        return []
    if tokens[0].lower in _CONNECTIVES:
        tokens = tokens[1 + (tokens[1].form == ",") :]
    root = next((at for at, token in enumerate(tokens) if token.role == "ROOT"), len(tokens))
    for at, (comma, word) in enumerate(pairwise(tokens)):
        is_clause = any(token.is_finite for token in tokens[at:])
        if at > root and comma.form == "," and word.lower in _TAILS and is_clause:
            tokens = [*tokens[:at], tokens[-1]]
            break
    tokens = tokens[:-1]
    has_subject = any(token.role.startswith("nsubj") for token in tokens[:root])
    is_short = _FEWEST_WORDS <= sum(token.is_word for token in tokens) <= _MOST_WORDS
    is_fit = _UNFIT.isdisjoint(token.lower.split("'")[0] for token in tokens)
    return tokens if root < len(tokens) and has_subject and is_short and is_fit else []
