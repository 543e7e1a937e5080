"""The words that a list's headword stands for: `colour/color`, `to abandon`, `remind sb of sth`."""

import regex

from levelwise.documents.han import has_han

ASIDE = regex.compile(r"[(（\[【][^()（）\[\]【】]{0,200}[)）\]】]")
GAPS = ("sb", "sth")
"""Inside a phrase, each stands for any few words."""
OWNER = "one's"
"""Stands for `my`, `her` and the like."""

_LEFT_OPEN = regex.compile(r"[(（\[【].*|[)）\]】]")
_NUMBER_AFTER = regex.compile(r"(?<=\p{Han}) ?[\d\p{No}-]+\Z|(?<=\p{L})\p{No}\Z")
_PICTURES = regex.compile(r"[\p{So}\p{Emoji_Modifier}\p{Variation_Selector}\p{Cc}]")
_STAND_IN = r"(?:sb|sth|smb|smth|sbd|s\.[ob]|s\.th|someone|somebody|something)\b\.?"
_OWNER = regex.compile(r"(?i)(?<= )(?:one|sb|someone|somebody)['’]s(?= )")
_SELF = regex.compile(r"(?i)(?<= )oneself\b")
_GAPS = regex.compile(
    rf"(?i)(?<= )(?:(?:to do|doing) )?{_STAND_IN}(?: ?(?:/|or) ?{_STAND_IN})*(?!['’])"
)
_GAPS_AT_END = regex.compile(r"(?: (?:sb|sth))+\Z")
_GAPS_INSIDE = regex.compile(r"(?: (?:sb|sth))+ ")
_PERSON = regex.compile(r"(?i)sb|smb|s\.[ob]|some(?:one|body)")
_APART = regex.compile(r"\.{2,}|[…⋯]+|(?<=\p{Han})\s+(?=\p{Han})")
_SPACED_OUT = regex.compile(r"\p{Han} \p{Han}")
_OPTIONAL = regex.compile(
    r"(?<=\p{Han})[(（](\p{Han})[)）](?=\p{Han})|(?<=\p{Ll})\((\p{Ll}{1,2})\)"
)
_CITED = regex.compile(
    r"\Ato (?!(?:the|an?|my|some|no|and|date)\b)(?=\p{Ll})"
    r"|\A(?:an?|the) (?!(?:lot|few|little|bit|while|same|other|most|least)\b)(?=[\p{Ll}-]+\Z)"
)
_ADVERBS = frozenset("apart aside away back down in off on out over together up".split())
_PREPOSITIONS = frozenset("about against as at for from into of to with".split())
_EDGES = ' "“”*_~!?。！？-–'


def spellings(head: str) -> list[list[str]]:
    """For each word or phrase, its spellings. 虽然…但是… is two words."""
    if head.isalpha():
        return [[head]]
    bare = " ".join(_LEFT_OPEN.sub("", ASIDE.sub("", _PICTURES.sub(" ", head))).split())
    bare = _NUMBER_AFTER.sub("", bare)
    if _SPACED_OUT.fullmatch(bare):
        return [[bare[0]], [bare[2]]]
    groups = [_alternatives(part.strip()) for part in _APART.split(bare)]
    if len(groups) == 1 and _OPTIONAL.search(head):
        groups[0] += _alternatives(ASIDE.sub("", _OPTIONAL.sub(r"\1\2", head)).strip())
    return [group for group in groups if group]


def has_gaps(phrase: str) -> bool:
    return not {OWNER, *GAPS}.isdisjoint(phrase.split()[1:])


def without_gaps(phrase: str) -> str:
    """As a sentence can use it: `take sth off` is `take off`, and `remind sb of` is `remind`."""
    first, *rest = _GAPS_INSIDE.split(phrase.replace(f" {OWNER} ", " your "))
    return first if rest and rest[-1] in _PREPOSITIONS else " ".join([first, *rest])


def _alternatives(text: str) -> list[str]:
    text = _SELF.sub("sb", _OWNER.sub(OWNER, text))
    text = _GAPS.sub(lambda gap: "sb" if _PERSON.match(gap[0]) else "sth", text)
    found = [part.strip(_EDGES) for part in regex.split(r"[/／|｜]", text)]
    *start, last = found[0].split() or [""]
    if start and last in _ADVERBS | _PREPOSITIONS:
        # `get on/off`
        found[1:] = [
            " ".join([*start, own]) if own.split(" ")[0] in _ADVERBS | _PREPOSITIONS else own
            for own in found[1:]
        ]
    plain = (_CITED.sub("", _GAPS_AT_END.sub("", _without_stop(own))) for own in found)
    return [own for own in plain if has_han(own) or any(map(str.isalpha, own))]


def _without_stop(word: str) -> str:
    """The stop after a list's last word is no part of it, but those of `p.m.` and `Mr.` are."""
    return word[:-1] if regex.fullmatch(r"[^.]{5,}\.|\p{Ll}+\.", word) else word
