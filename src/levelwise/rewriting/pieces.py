"""A long sentence cut up: into sentences where code can, and else into pieces for the model."""

from collections.abc import Iterator, Sequence
from itertools import chain

from levelwise.languages.splitting.tokens import Tagged
from levelwise.rewriting.audience import Wording
from levelwise.rewriting.frames import has_open_quotation

_FEWEST_WORDS = 5
# More is a text without full stops, and the search would take the square of its length.
_MOST_WORDS = 150


def sentences_of(wording: Wording) -> list[str]:
    """Its main clauses, each with a full stop, till they are within the level's length."""
    audience, tokens = wording.audience, list(chain.from_iterable(wording.tokens))
    for at in sorted(_places(wording, tokens), key=lambda at: abs(2 * at - len(tokens))):
        if halves := audience.style.two_sentences(wording.line, tokens[:at], tokens[at:]):
            return [own for half in halves for own in sentences_of(audience.read(half))]
    return [wording.line]


def pieces_of(wording: Wording) -> list[Wording]:
    """Asked for a line for each, the model seldom leaves one out."""
    pieces = list(chain.from_iterable(_cut(wording, own) for own in wording.tokens if own))
    lines = (wording.line[own[0].start : own[-1].end] for own in pieces)
    return list(map(wording.audience.read, lines)) if len(pieces) > 1 else [wording]


def _cut(wording: Wording, tokens: Sequence[Tagged]) -> Iterator[Sequence[Tagged]]:
    """At the strongest break, and of those at the one nearest the middle."""
    strength_of = wording.audience.style.strength_of_break
    ranked = (
        (strength, -abs(2 * at - len(tokens)), at)
        for at in _places(wording, tokens)
        if (strength := strength_of(tokens[:at], tokens[at:]))
        and not has_open_quotation(wording.line[: tokens[at].start])
    )
    if best := max(ranked, default=None):
        yield from _cut(wording, tokens[: best[-1]])
        yield from _cut(wording, tokens[best[-1] :])
    else:
        yield tokens


def _places(wording: Wording, tokens: Sequence[Tagged]) -> Iterator[int]:
    """Those outside brackets that leave enough on both sides, if the tokens are too many."""
    total, words, depth = sum(token.is_word for token in tokens), 0, 0
    if not wording.audience.longest_sentence < total <= _MOST_WORDS:
        return
    for at, token in enumerate(tokens):
        if depth <= 0 and _FEWEST_WORDS <= words <= total - _FEWEST_WORDS:
            yield at
        words += token.is_word
        depth += (token.form in "(（《") - (token.form in ")）》")
