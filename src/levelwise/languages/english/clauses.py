"""Where a long English sentence comes apart into things that can be said one after another."""

from collections.abc import Sequence
from itertools import takewhile

from levelwise.languages.splitting.tokens import Tagged

_JOINING = frozenset("and but so yet".split())
_RELATIVE = frozenset("who which where whose".split())
_LEANING = frozenset("because although though while whereas as after when since".split())
_TRAILING = frozenset("with including plus such despite".split())
_FRONTED = frozenset("although though while whereas despite after having because since".split())
_CONDITIONS = frozenset("if unless whether either neither".split())
_NEGATIVES = frozenset("not never no only".split())
_REPORTING = frozenset(
    """say says said told claim claims claimed believe believes believed think thinks thought
    suggest suggests suggested argue argues argued hope hopes hoped fear fears feared""".split()
)
_OPENINGS = {"and": "", "but": "But ", "yet": "But ", "so": "So "}
_DASHES = frozenset("–—")


def strength_of_break(before: Sequence[Tagged], after: Sequence[Tagged]) -> int:
    """0 where the two sides need each other. The pieces need not be sentences as they stand."""
    last, first = before[-1], after[0]
    said = {token.lower for token in before}
    if not first.is_word:
        return 0
    if last.form == ";":
        return 4
    # What follows a condition is not true alone.
    if said & _CONDITIONS and first.lower not in _RELATIVE:
        return 0
    has_verb, goes_on = (any(token.is_finite for token in own) for own in (before, after))
    if last.form in _DASHES or last.form == ":":
        is_an_aside = any(token.form in _DASHES for token in after)
        return 3 * (has_verb and not is_an_aside)
    if last.form == ",":
        return _after_a_comma(before, after, has_verb=has_verb, goes_on=goes_on)
    if not (has_verb and goes_on and last.is_word) or last.lower in _JOINING:
        return 0
    # What someone is only said to say would become the text's own claim.
    if said & _REPORTING and after[1].lower != "that":
        return 0
    if first.lower in ("after", "when", "as", "while") and last.tag.startswith("NN"):
        return int(_opens_a_clause(after[1:]) and not said & _NEGATIVES)
    if first.lower in ("and", "but", "because") and _opens_a_clause(after[1:]):
        return 3
    if first.lower in ("and", "but") and (after[1].is_finite or after[1].lower == "that"):
        return 2 * (not last.tag.startswith("VB"))
    is_relative = first.tag in ("WDT", "WP") and last.tag.startswith("NN")
    return int(is_relative and after[1].is_finite and not _needs_its_relative(before))


def two_sentences(
    line: str, before: Sequence[Tagged], after: Sequence[Tagged]
) -> tuple[str, str] | None:
    """Only where both sides are main clauses, so that a full stop is all that they need."""
    last, joint = before[-1], after[0].lower if after[0].lower in _OPENINGS else ""
    first, second = before[:-1] if last.form in ",;" else before, after[bool(joint) :]
    is_joined = last.form == ";" or (last.form == "," and joint) or joint == "but"
    if not (is_joined and _opens_a_clause(second) and _is_one_main_clause(first)):
        return None
    said = {token.lower for token in (*before, *after)}
    is_reported = said & {*_REPORTING, "according"} and '"' not in said
    if is_reported or said & {"?", "only"}:
        return None
    rest = _OPENINGS.get(joint, "") + line[second[0].start :]
    return f"{line[: first[-1].end]}.", rest[0].upper() + rest[1:]


def _is_one_main_clause(tokens: Sequence[Tagged]) -> bool:
    """After a clause that hangs on another, the next may hang on it too."""
    verbs = [at for at, token in enumerate(tokens) if token.is_finite]
    if not verbs or not tokens[-1].is_word:
        return False
    hangs = (token.role == "mark" or token.lower in _CONDITIONS for token in tokens)
    marks = {token.form for token in tokens[verbs[0] :]}
    return not any(hangs) and marks.isdisjoint(',:"–—') and tokens[0].tag != "WRB"


def _after_a_comma(
    before: Sequence[Tagged], after: Sequence[Tagged], *, has_verb: bool, goes_on: bool
) -> int:
    first = after[0]
    opening = next(token.lower for token in before if token.is_word and token.lower not in _JOINING)
    commas = [at for at, token in enumerate(before[:-1]) if token.form == ","]
    if first.is_finite:
        # `The man, who lived in Spain, | had blue eyes`, or `Lund, a driver, | has a dog`.
        asides = [before[at + 1].lower for at in commas]
        return 3 * any(own in _RELATIVE or (own in ("a", "an") and not has_verb) for own in asides)
    if opening in _FRONTED and not commas:
        return 3 * _opens_a_clause(after)
    if not has_verb or before[-2].lower == "that":
        return 0
    if first.lower in _JOINING | _LEANING:
        return 4 * _opens_a_clause(after[1:]) or 2 * goes_on
    if first.lower in _RELATIVE:
        return 3
    is_trailing = first.lower in _TRAILING or (first.tag == "VBG" and first.lower != "according")
    return 2 * is_trailing


def _opens_a_clause(tokens: Sequence[Tagged]) -> bool:
    """With a subject, and then its verb."""
    opening = list(takewhile(lambda token: not token.is_finite, tokens))
    if len(opening) == len(tokens) or any(map(_opens_another, opening)):
        return False
    so_far = tokens[: len(opening) + 1]
    return any(token.role.startswith(("nsubj", "expl")) for token in so_far)


def _opens_another(token: Tagged) -> bool:
    return token.tag.startswith("W") or token.role == "mark" or not token.is_word


def _needs_its_relative(before: Sequence[Tagged]) -> bool:
    """`It helps people | who are ill` does not help everyone. `A drug | that helps` is safe."""
    phrase = next((own for own in reversed(before) if own.chunk != "I"), before[-1])
    return phrase.lower not in ("a", "an")
