"""The question must call for the kind of thing that its key is."""

import regex

from levelwise.languages.english.content import all_stems
from levelwise.languages.english.people import is_person
from levelwise.languages.text import Text
from levelwise.questions.draft import Draft

_MOMENT = regex.compile(r"[ap]\.?m\.?|o'clock|(?:1\d|20)\d\d")
_MEASURES = frozenset("many much long old far".split())
_FOR_TIME_OR_PLACE = regex.compile(r"(?i)when|where|(?:in )?(?:what|which) (?:year|month|day)\b")
_FOR_A_DURATION = regex.compile(r"How long (?:did|does|do|ago)\b")
_DISTANCE = regex.compile(r"(?:kilo|centi|milli)?met(?:re|er)s?|[kc]m|miles?|feet|yards?|inches")
FOR_AN_ACTION = regex.compile(r"^What happen|^What (?!time)\w+ .+ (?:do|done|doing)\b")
_NOT_FOR_A_FIGURE = regex.compile(r"Wh[oy]|Where|What (?:do|does|did) (?!.*\b(?:cost|pay|weigh))")
_FOR_A_VIEW = regex.compile(r"^What .*\b(?:say|show|think|believe|suggest|find out) about\b")
# What happened `until 2011` did not happen in 2011.
_BOUNDS = frozenset(
    "until till since before after outside near behind beyond without except than unlike".split()
)
_HELPING_VERBS = frozenset("is are was were has have had".split())
_BEFORE_A_CAUSE = frozenset("of to for by from as since".split())
_BEFORE_A_MEANS = frozenset("by with through in via using on from as".split())


def fits_the_answer(source: Text, draft: Draft) -> str | None:
    answer = draft.answer
    earlier = [own.lower for own in source.joined(answer.sentences) if own.end <= answer.start]
    if _is_of_another_kind(source, draft) or _is_of_another_form(source, draft, set(earlier[-1:])):
        return "the key does not fit the question"
    return None


def _is_of_another_kind(source: Text, draft: Draft) -> bool:
    key, kind = draft.answer.tokens(source), draft.answer.kind
    first, second = (token.lower for token in draft.tokens[:2])
    has_number = any(token.tag == "CD" for token in key)
    # `2000 years` is a length of time.
    is_moment = key[-1].tag != "NNS" and any(_MOMENT.fullmatch(token.lower) for token in key)
    is_name = any(token.tag.startswith("NNP") or token.form.istitle() for token in key)
    misfits = (
        first == "who" and kind in ("place", "time", "reason", "manner"),
        first == "what" and kind == "person" and _asks_for_a_role(draft),
        first == "where" and kind in ("time", "reason", "manner"),
        first == "when" and kind in ("place", "person", "reason", "manner"),
        first == "why" and kind in ("place", "time", "amount", "person"),
        first == "how" and second in ("many", "old", "far") and not has_number and kind != "amount",
        first == "how" and second in _MEASURES and kind == "time" and is_moment,
        _FOR_A_DURATION.match(draft.question) and _DISTANCE.fullmatch(key[-1].lower),
        " the name of " in draft.question and not is_name,
    )
    return any(misfits)


def _asks_for_a_role(draft: Draft) -> bool:
    """As `What was the first president?` does."""
    noun = next((token for token in draft.tokens if token.tag == "NN"), None)
    return draft.tokens[1].lower in ("is", "was") and noun is not None and is_person(noun)


def _is_of_another_form(source: Text, draft: Draft, before: set[str]) -> bool:
    """`before` holds the word that stands before the key, if any does."""
    key, question = draft.answer.tokens(source), draft.question
    asked = {token.lower for token in draft.tokens}
    is_thing = key[-1].tag[:2] == "NN" and not any(token.tag[0] == "V" for token in key)
    is_bare_thing = is_thing and key[0].tag not in ("IN", "TO") and draft.answer.kind != "reason"
    is_bare_figure = len(key) <= 3 and (key[-1].tag == "CD" or key[-1].form[-1] == "%")
    asks_how = draft.opening == "how" and draft.tokens[1].is_finite
    is_about_feeling = "feel" in draft.stems
    misfits = (
        _FOR_TIME_OR_PLACE.match(question) and before & _BOUNDS - asked,
        is_thing and FOR_AN_ACTION.search(question),
        # `What do they do?` is not answered by `crossing plants`.
        key[0].tag == "VBG" and FOR_AN_ACTION.search(question) and "doing" not in asked,
        # Nor `What does she think of cats?` by `are lazy`.
        key[0].is_finite and key[0].lower in _HELPING_VERBS,
        is_bare_thing and draft.opening == "why" and before.isdisjoint(_BEFORE_A_CAUSE),
        is_bare_thing and asks_how and before.isdisjoint(_BEFORE_A_MEANS) and not is_about_feeling,
        is_bare_figure and _NOT_FOR_A_FIGURE.match(question),
        _FOR_A_VIEW.search(question) and not any(token.is_finite for token in key),
        asks_how
        and is_about_feeling
        and key[-1].tag not in ("JJ", "JJR", "VBN")
        and "feel" not in all_stems(source.joined(draft.answer.sentences)),
    )
    return any(misfits)
