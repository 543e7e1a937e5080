"""Ways to make a statement false: a figure or date swapped, a word's opposite, or a negation."""

from collections.abc import Iterator

from levelwise.questions.answers import answer_at
from levelwise.questions.distractors import FIGURES, Distractors
from levelwise.questions.phrases import find_phrases
from levelwise.questions.source import Source
from levelwise.questions.swaps import judge_swap, swapped
from levelwise.questions.words import all_stems, content_words, share_found
from levelwise.text.dictionary import readings
from levelwise.text.passage import Passage
from levelwise.text.tagger import Tagged, tag_sentence

_MOST_SWAPS = 3
_MOST_IMPLIED = 0.1
_PAIRS = """
    more-less biggest-smallest bigger-smaller larger-smaller largest-smallest higher-lower
    highest-lowest older-younger oldest-youngest better-worse best-worst longer-shorter
    longest-shortest faster-slower easier-harder richer-poorer richest-poorest
    stronger-weaker warmer-colder first-last always-never often-rarely usually-rarely before-after
    above-below inside-outside north-south east-west northern-southern eastern-western
    increase-decrease increases-decreases increased-decreased increasing-decreasing rose-fell
    risen-fallen rising-falling won-lost wins-loses bought-sold buys-sells opened-closed
    loved-hated loves-hates accepted-refused succeeded-failed remembered-forgot agreed-refused
    big-small large-small huge-tiny hot-cold warm-cold cheap-expensive easy-difficult
    safe-dangerous happy-sad strong-weak wet-dry heavy-light quickly-slowly popular-unpopular
    possible-impossible legal-illegal common-rare important-unimportant young-old
    """
_OPPOSITES = {
    word: other
    for pair in reversed(_PAIRS.split())
    for word, other in (pair.split("-"), pair.split("-")[::-1])
}
# Under these, neither a word's opposite nor a negation need be false, or good English.
_HEDGES = frozenset(
    "some many several few any even only still already just often sometimes".split()
)
_BOUNDS = frozenset("than least over under up".split())
_REPORTING = frozenset("said says say".split())
_AUXILIARIES = frozenset("is are was were will can".split())


def by_swapping(source: Source, tokens: list[Tagged], others: Distractors) -> Iterator[str]:
    for span, _ in sorted(find_phrases(tokens), key=lambda phrase: -phrase.worth):
        answer = answer_at(source, tokens[span.start].start, tokens[span.stop - 1].end)
        # Another name or thing is most often nonsense, or only not mentioned.
        if answer.kind not in FIGURES:
            continue
        # `More than 7,000` does not contradict `more than 5,000`.
        if any(token.lower in _BOUNDS for token in tokens[max(span.start - 2, 0) : span.stop]):
            continue
        rest = all_stems([*tokens[: span.start], *tokens[span.stop :]])
        for other in others(answer)[:_MOST_SWAPS]:
            if not share_found(content_words(tag_sentence(other.text)), rest):
                statement = swapped(tokens, answer, other.text)
                if judge_swap(source, answer, other, statement).implied < _MOST_IMPLIED:
                    yield statement


def by_opposites(tokens: list[Tagged]) -> Iterator[str]:
    root = next(at for at, token in enumerate(tokens) if token.role == "ROOT")
    for at, token in enumerate(tokens):
        other = _OPPOSITES.get(token.form)
        # In the subject, an opposite only names something else, of which the text says nothing.
        is_claimed = at >= root - 1 and token.role not in ("compound", "nsubj")
        is_after_article = tokens[at - 1].lower in ("a", "an")
        needs_other_article = other and (other[0] in "aeiou") != (tokens[at - 1].lower == "an")
        if other and is_claimed and not (is_after_article and needs_other_article):
            yield _with(tokens, at, other)


def by_negation(tokens: list[Tagged]) -> Iterator[str]:
    words = {token.lower for token in tokens}
    root = next(at for at, token in enumerate(tokens) if token.role == "ROOT")
    at = root
    while at and tokens[at - 1].role.startswith("aux"):
        at -= 1
    verb = tokens[at]
    is_negative = any(w.endswith("n't") for w in words) or words & {"not", "no", "never", "but"}
    if (
        is_negative
        or words & _REPORTING
        or words & _HEDGES
        or tokens[root - 1].tag == "RB"
        or not verb.is_finite
    ):
        return
    if verb.lower in _AUXILIARIES or at < root:
        yield _with(tokens, at, "cannot" if verb.lower == "can" else f"{verb.form} not")
    elif not any(token.role == "conj" and token.tag.startswith("VB") for token in tokens):
        lemmas = readings(verb.lower).get("VERB", ())
        helper = {"VBD": "did", "VBZ": "does", "VBP": "do"}.get(verb.tag)
        if helper and lemmas:
            yield _with(tokens, at, f"{helper} not {lemmas[0]}")


def _with(tokens: list[Tagged], at: int, form: str) -> str:
    return Passage([*tokens[:at], tokens[at]._replace(form=form), *tokens[at + 1 :]]).line
