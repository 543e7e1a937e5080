"""Statements about a text, each made from one of its sentences.

The language model says a fact in other words, and then changes one detail to make it false. For
one that is not given, it invents a detail.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from math import ceil
from typing import Literal, NamedTuple, Protocol
from weakref import WeakKeyDictionary

from levelwise.languages.text import Text
from levelwise.models.language_model.prompts import phrase
from levelwise.tasks.comprehension.likeness import nearest_first
from levelwise.tasks.comprehension.lines import (
    discourse_of,
    is_prose,
    line_of,
    words_in,
    words_of,
    write_lines,
)
from levelwise.tasks.kind import Item, Picks
from levelwise.tasks.material import Material

Verdict = Literal["True", "False", "Unknown"]

_SENTENCES_PER_ITEM, _ATTEMPTS = 4, 3
# Sentences tried for each item, before the answers may be a little uneven.
_PATIENCE = 2
_FEWEST_CONTENT_WORDS, _MOST_AVOIDED = 3, 2
_LONG_SENTENCE, _LONGEST_CONTEXT, _SENTENCES_BACK = 32, 60, 2
# Finding one goes through the whole text. They are forgotten with it.
_homes: WeakKeyDictionary[Text, dict[str, int]] = WeakKeyDictionary()


class Claim(NamedTuple):
    statement: str
    verdict: Verdict
    correction: str | None = None
    """The true statement that a false one was made from."""


class Claiming(Protocol):
    @property
    def claim(self) -> Claim: ...


def balanced_claims(
    material: Material,
    picks: Picks[Item],
    verdicts: Sequence[Verdict],
    claim_of: Callable[[Item], Claim],
) -> Iterator[tuple[Claim, int | None]]:
    """Each with its paragraph. One waits until the other verdicts have caught up with its own."""
    text, waiting = material.text, list[Claim]()
    share = ceil((len(picks.beside) + picks.count) / len(verdicts))

    def lead_of(verdict: Verdict) -> int:
        counts = Counter(claim_of(own).verdict for own in picks.others)
        # Sound false ones are scarce, so they are taken as they come.
        if verdict == "False" and counts[verdict] < share - (len(verdicts) > 2):
            return 0
        return counts[verdict] - min(counts[own] for own in verdicts)

    def due(most_lead: int) -> Iterator[tuple[Claim, int | None]]:
        while claim := next((own for own in waiting if lead_of(own.verdict) <= most_lead), None):
            waiting.remove(claim)
            yield claim, text.paragraphs.number_at(text.sentences[home_of(text, claim)].start)

    facts = _facts(material, _SENTENCES_PER_ITEM * max(picks.count, 2))
    for tried, (attempt, index) in enumerate(product(range(_ATTEMPTS), facts)):
        taken = (own for own in (*picks.others, picks.replaces) if own)
        if index in {home_of(text, claim_of(own)) for own in taken}:
            continue
        if any(lead_of(own) == 0 for own in verdicts if own != "Unknown"):
            waiting += _restated(material, index, attempt)
            yield from due(0)
        is_free = index not in {home_of(text, claim_of(own)) for own in picks.others}
        if is_free and "Unknown" in verdicts and lead_of("Unknown") == 0:
            waiting += _invented(material, index, attempt)
            yield from due(0)
        # A task that leans a little to one answer is better than a short or a slow one.
        is_slow = attempt or tried >= _PATIENCE * picks.count
        if is_slow and len(picks.others) >= len(verdicts):
            yield from due(1)


def home_of(text: Text, claim: Claim) -> int:
    """The sentence that it is most likely about."""
    wording, known = claim.correction or claim.statement, _homes.setdefault(text, {})
    if wording not in known:
        prose = [at for at, own in enumerate(text.sentences) if not own.is_title] or [0]
        lines = [text.string[text.sentences[at].start : text.sentences[at].end] for at in prose]
        known[wording] = prose[nearest_first(text, wording, lines)[0]]
    return known[wording]


def context_of(text: Text, index: int) -> str:
    """The sentence, after those that its pronouns reach for."""
    return line_of(text, range(_first_of_context(text, index), index + 1))


def _first_of_context(text: Text, index: int) -> int:
    first, discourse = index, discourse_of(text)
    while first > max(index - _SENTENCES_BACK, 0) and (
        discourse.has_loose_pronoun(text.tokens(first)) or discourse.is_personal(text.tokens(first))
    ):
        if first < index and words_in(text, range(first - 1, index + 1)) > _LONGEST_CONTEXT:
            break
        first -= 1
    return first


def _facts(material: Material, count: int) -> list[int]:
    """About that many sentences. Those that no question asks about come first."""
    text, rng = material.text, random.Random(material.request.seed)
    asked = {text.sentence_at(question.answer_start) for question in material.questions}
    most = count + len(asked)
    sample = rng.sample(range(len(text.sentences)), min(2 * most, len(text.sentences)))
    fit = [index for index in sample if _states_a_fact(text, index)]
    return sorted(fit, key=lambda at: 2 * (at in asked) - _plainness(text, at))[:most]


def _states_a_fact(text: Text, index: int) -> bool:
    tokens = text.tokens(index)
    return (
        len(text.language.content.content_words(tokens)) >= _FEWEST_CONTENT_WORDS
        and all(token.form not in "?？" for token in tokens[-2:])
        and is_prose(text, index)
    )


def _plainness(text: Text, index: int) -> int:
    """A name or a figure makes a fact this text's own. `I` and `you` are hard to restate.

    What someone only says may be disputed elsewhere, and the model often drops the speaker.
    """
    tokens, discourse = text.tokens(index), discourse_of(text)
    is_unclear = discourse.has_loose_pronoun(text.tokens(_first_of_context(text, index)))
    return (
        any(token.tag.startswith(discourse.particular_tags) for token in tokens)
        - 2 * discourse.is_personal(tokens)
        - discourse.has_loose_pronoun(tokens)
        - 2 * is_unclear
        - any(token.form in discourse.hedges | discourse.saying for token in tokens)
        - (words_in(text, [index]) > _LONG_SENTENCE)
    )


def _restated(material: Material, index: int, attempt: int) -> list[Claim]:
    """The false one comes first, since fewer of those pass."""
    text, source = material.text, context_of(material.text, index)
    labels = [phrase(f"facts.{own}", material.language) for own in ("true", "false")]
    lines = _write(material, "facts.write", source, attempt, labels, _avoided(text, index))
    if not lines:
        return []
    true, *changed = lines
    # Pupils would soon learn that a statement with `not` or `only` is false.
    lies = (own for own in changed if _sweep(text, own) <= _sweep(text, true))
    return [*(Claim(own, "False", true) for own in lies), Claim(true, "True")]


def _sweep(text: Text, line: str) -> int:
    return sum(map(discourse_of(text).is_sweeping, words_of(text, line)))


def _invented(material: Material, index: int, attempt: int) -> list[Claim]:
    source = context_of(material.text, index)
    return [Claim(own, "Unknown") for own in _write(material, "details.write", source, attempt)]


def _write(
    material: Material,
    ask: str,
    source: str,
    attempt: int,
    labels: Sequence[str] = (),
    avoid: str = "",
) -> list[str]:
    """Each opens with an article or a noun of the source, and so with no pronoun."""
    discourse, words = discourse_of(material.text), words_of(material.text, source)
    tags = (*discourse.noun_tags, *discourse.particular_tags)
    nouns = (own.form.split("'")[0] for own in words if own.tag.startswith(tags))
    openers = "".join(f' | "{own[0].upper()}{own[1:]}"' for own in nouns if own.isalpha())
    lines = write_lines(
        material,
        ask,
        attempt=attempt,
        grammar=phrase("statements.grammar", material.language, openers=openers),
        banned=discourse.pointers | discourse.hedges | discourse.denials,
        labels=labels,
        text=source,
        avoid=avoid,
    )
    return list(map(discourse.mended, lines))


def _avoided(text: Text, index: int) -> str:
    """Without its verbs and qualities, a sentence cannot just be copied."""
    discourse = discourse_of(text)
    words = [
        own
        for own in text.language.content.content_words(text.tokens(index))
        if own.tag.startswith(discourse.predicate_tags)
        and own.form == own.lower
        and own.lower not in discourse.saying
    ]
    words.sort(key=lambda own: (own.role != "ROOT", own.tag[0].lower() != "v"))
    return ", ".join(list(dict.fromkeys(own.lower for own in words))[:_MOST_AVOIDED])
