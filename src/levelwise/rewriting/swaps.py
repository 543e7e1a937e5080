"""Easier words and plainer phrases from tables, put in place by code at no cost in writing.

A word's twin means the same in most sentences, so the proofreader says whether it fits this one.
A phrase is its own context.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.style import Swap
from levelwise.models.catalogue import find_model
from levelwise.models.encoders.masked import Blank, load_masked
from levelwise.rewriting.audience import Wording

# In log-probability, set on the tuning articles: how much less likely in its place than the hard
# word a twin may be, and how likely it must be in any case.
_MOST_BEHIND, _LEAST_FIT = 1.5, -7.0


def with_plainer_phrases(wording: Wording) -> Wording:
    tokens, line, done = list(chain.from_iterable(wording.tokens)), wording.line, len(wording.line)
    found = [own for at in range(len(tokens)) for own in _phrase_at(wording, tokens, at)]
    # `The vast majority of` holds `majority of`, and so comes first.
    outer = [own for at, own in enumerate(found) if not at or found[at - 1][0].end <= own[0].start]
    for span, plainer in reversed(outer):
        if span.end <= done and (swap := wording.audience.style.swap(line, span, plainer)):
            line, done = "".join(swap), span.start
    return wording if line == wording.line else wording.audience.read(line)


def _phrase_at(wording: Wording, tokens: Sequence[Tagged], at: int) -> Iterator[tuple[Tagged, str]]:
    """The longest, if any, as one token with its plainer twin."""
    audience, first = wording.audience, tokens[at]
    style, part = audience.style, audience.style.part_of(first.tag)
    lemmas = audience.vocabulary.lemmas(first.lower) if part else ()
    listed = [(own, first.tag) for lemma in lemmas for own in style.phrases(lemma, part)]
    for phrase, tag in [*listed, *((own, "") for own in style.phrases(first.lower))]:
        own = tokens[at : at + len(phrase.rest) + 1]
        if [token.form for token in own[1:]] != phrase.rest:
            continue
        words = (word for word in wording.words if first.start <= word.start < own[-1].end)
        is_wanted = any(w.kind == "name" or w.known or w.lemma in audience.taught for w in words)
        if not (is_wanted or audience.ceiling.above(phrase.plainer)):
            yield first._replace(end=own[-1].end, tag=tag), phrase.plainer
        return


def with_swaps(wording: Wording) -> Wording:
    audience, line = wording.audience, wording.line
    if not (models := audience.language.sentence_models):
        return wording
    # From the end, so that the offsets of the words before a swap still hold.
    for word in reversed(wording.hard):
        token, easier = wording.token_of(word), wording.easier(word)
        if not (easier and easier.can_swap and token.end == word.end):
            continue
        if line[token.start : token.end] != word.text:
            continue
        made = (audience.style.swap(line, token, own) for own in easier.wordings)
        swaps = [own for own in made if own and own.word.lower() not in _neighbours(own)]
        if swaps:
            was = Swap(line[: token.start], word.text, line[token.end :])
            line = "".join(_best(was, swaps, models.proofreading.model))
    return wording if line == wording.line else audience.read(line)


def _best(was: Swap, swaps: list[Swap], model: str) -> Swap:
    blanks = [
        Blank("".join(own), len(own.before), len(own.before + own.word)) for own in (was, *swaps)
    ]
    own_fit, *fits = load_masked(find_model(model)).restore(blanks)
    fit, best = max(zip(fits, swaps, strict=True))
    return best if fit >= max(own_fit - _MOST_BEHIND, _LEAST_FIT) else was


def _neighbours(swap: Swap) -> list[str]:
    """`Fast and rapid` must not become `fast and fast`, which the proofreader would like."""
    near = [*swap.before.split()[-3:], *swap.after.split()[:3]]
    return [word.strip(",.;:!?").lower() for word in near]
