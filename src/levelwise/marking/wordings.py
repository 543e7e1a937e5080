"""A key's other right wordings, from the key and its question alone."""

from collections.abc import Iterable, Iterator
from itertools import islice, permutations, product

import regex

from levelwise.documents.han import HAN
from levelwise.languages import in_every_script
from levelwise.marking.figures import pieces
from levelwise.marking.lexicon import MONTHS
from levelwise.marking.terms import is_figure, terms

MOST_WORDINGS = 60
_LONGEST_KEY = 300
_DAYS = "Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday"
_MONTH = "|".join(MONTHS)
# Each opening may be left out. `before 2008` and `under the bed` need theirs.
_OPENING = regex.compile(r"(?i)(?:because of|because|in|on|at|for|to|by|from|with) (?=\S)")
_ARTICLE = regex.compile(r"(?:[Tt]he|an?|An?(?= \p{Ll})) (?=\S)")
_ROUGHLY = regex.compile(r"(?i)(?:about|around|approximately|roughly) (?=\S)")
_COUNTED = regex.compile(
    r"(?i)\bhow many ((?:\w+ ){1,2}?)(?=(?:do|does|did|is|are|was|were|has|have|had|can|could|will"
    r"|would|in|on|\w+ed)\b)|\bhow many (\w+s|people|children|men|women) "
)
_ITEM = r"[^ ,]+(?: [^ ,]+)??"
_LIST = regex.compile(rf"(?:(?P<item>{_ITEM}), )?(?P<item>{_ITEM}),? and (?P<item>{_ITEM})")


def other_wordings(question: str, answer: str) -> list[str]:
    """`2008` gives `in 2008`, and `twelve years` gives `12 years`. The plainest come first."""
    return list(islice(all_wordings(question, answer), 1, MOST_WORDINGS + 1))


def all_wordings(question: str, answer: str) -> Iterator[str]:
    """The answer first. There can be very many."""
    answer = " ".join(answer.split())
    if len(answer) > _LONGEST_KEY:
        return iter([answer])
    if HAN.search(answer):
        return _distinct([answer, *in_every_script(answer)])
    return _distinct(_wordings(" ".join(question.split()), answer))


def _wordings(question: str, answer: str) -> Iterator[str]:
    yield answer
    opening = own[0] if (own := _OPENING.match(answer)) else ""
    key = answer.removeprefix(opening)
    for core in _distinct(_cores(question, key)):
        for written in map("".join, product(*pieces(core))):
            openings = [opening] if opening else _openings(question, written)
            # `coat` will do for `in the coat`, but `in coat` is no English.
            if opening and _ARTICLE.match(key) and _ARTICLE.sub("", key, count=1) == core:
                openings = []
            yield from (written, *(f"{own}{written}" for own in openings))


def _cores(question: str, key: str) -> Iterator[str]:
    found = [key]
    if (roughly := _ROUGHLY.match(key)) and _starts_with_figure(key[roughly.end() :]):
        found.append(key[roughly.end() :])
    if hour := regex.fullmatch(r"(?i)(\w+) o['’]clock", key):
        found.append(hour[1])
    if below := regex.match(r"(?i)(?:[−–-]|minus )(?=\d)", key):
        found += [f"{sign}{key[below.end() :]}" for sign in ("-", "minus ")]
    if more := regex.match(r"(?i)(more than|over) (.+)", key):
        other = "more than" if more[1].lower() == "over" else "over"
        found += [f"{other} {more[2]}"] * _starts_with_figure(more[2])
    if span := regex.fullmatch(
        r"(?i)(?:between )(.+) and (.+)|(\d[^–-]*?) ?(?:to|[–-]) ?(\d.*)", key
    ):
        first, last = filter(None, span.groups())
        if _starts_with_figure(first) and not regex.search("[–-]", last):
            found += [f"{first} to {last}", f"between {first} and {last}"]
    elif (listed := _LIST.fullmatch(key)) and not regex.search(
        r"(?i)\border\b|\d|half", question + key
    ):
        orders = permutations(listed.captures("item"))
        found += [f"{', '.join(order[:-1])} and {order[-1]}" for order in orders]
    for own in found:
        yield from _with_and_without_noun(question, own)
        if (article := _ARTICLE.match(own)) and not _is_amount(own):
            yield own[article.end() :]
        elif not article and _may_take_the(question, own):
            yield f"the {own}"


def _with_and_without_noun(question: str, key: str) -> Iterator[str]:
    """What the question counts may be named again, or not."""
    yield key
    if regex.search(r"(?i)\bhow old\b|\bwhat age\b", question):
        age = regex.sub(r" years?(?: old)?$", "", key)
        yield from (age, f"{age} years", f"{age} years old") if _ends_in_figure(age) else ()
    elif counted := _COUNTED.search(question):
        noun = (counted[1] or counted[2]).strip()
        number = key.removesuffix(f" {noun}")
        if _ends_in_figure(number) and terms(number) != ["1"]:
            yield from (number, f"{number} {noun}")


def _openings(question: str, key: str) -> list[str]:
    def asks(pattern: str) -> bool:
        return bool(regex.search(rf"(?i)\b(?:{pattern})\b", question))

    if asks("when|(?:what|which) (?:year|month|day|date|time|century|decade)"):
        if regex.match(rf"(?:{_DAYS})|.*\b\d\d?(?:st|nd|rd|th)?\b.*(?:{_MONTH})", key):
            return ["on "]
        if regex.match(rf"(?:{_MONTH}) \d\d?(?!\d)|\d+[/.-]\d+[/.-]\d+$", key):
            return ["on "]
        if regex.match(rf"(?:\d{{4}}|(?:{_MONTH})(?: \d{{4}})?|the (?:\d+s|\S+ century))$", key):
            return ["in "]
        return ["at "] * bool(
            regex.match(r"\d\d?(?:[:.]\d\d| ?[ap]\.?m)|\w+ o.clock$|noon$|midnight$", key)
        )
    if asks("how long|how many (?:years|months|weeks|days|hours|minutes)"):
        return ["for "] * (
            _is_amount(key)
            and not _ends_in_figure(key)
            and not asks("take|takes|took|is|was|ago|before|after")
        )
    if asks("where") and regex.match(r"(?:the )?\p{Lu}", key) and key.count(" ") < 4:
        if asks("from"):
            return ["from "]
        return ["to "] if asks("to|go|move|travel|sail|fly|send|sent") else ["in ", "at "]
    return []


def _may_take_the(question: str, key: str) -> bool:
    is_noun = regex.fullmatch(r"\p{Ll}+(?<!ly|ed|ing)", key) and not _starts_with_figure(key)
    return bool(
        is_noun
        and regex.match(
            r"(?i)(?:what|which|who)\b(?!.* (?:do|colou?r|like)\?)(?! colou?r)", question
        )
    )


def _starts_with_figure(text: str) -> bool:
    return is_figure("".join(terms(text)[:1]))


def _ends_in_figure(text: str) -> bool:
    return is_figure("".join(terms(text)[-1:]))


def _is_amount(text: str) -> bool:
    return _starts_with_figure(text) and not text.lower().startswith("the ")


def _distinct(wordings: Iterable[str]) -> Iterator[str]:
    seen = set()
    for wording in wordings:
        if wording.lower() not in seen:
            seen.add(wording.lower())
            yield wording
