"""What an English pronoun could stand for: the noun phrases before it that agree with it."""

from collections.abc import Iterator, Sequence

from levelwise.languages.discourse import Reference
from levelwise.languages.english.people import is_person
from levelwise.languages.splitting.excerpt import Excerpt
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text

_PLURAL, _THING = ("they", "them", "their"), ("it", "its")
_SENTENCES_BACK, _LONGEST_PHRASE = 4, 4
_MEASURES = ("DATE", "TIME", "MONEY", "PERCENT", "QUANTITY")
_VAGUE = frozenset(
    """thing things something anything nothing everything everybody everyone others lot lots way
    time kind kinds part order fact sure no such""".split()
)
_BODIES = frozenset("government company group team family council club party band".split())
# After `it`, they show that it may stand for nothing: `it is hard to say`.
_EMPTY_IT = frozenset("to that if whether when how who".split())
_WORDS_AFTER_IT = 5


def references_in(text: Text, index: int) -> list[Reference]:
    """Not `he` or `she`: a short text seldom has four people whom the word would fit."""
    tokens = text.tokens(index)
    first = max(index - _SENTENCES_BACK, 0)
    earlier = [text.tokens(at) for at in range(first, index) if not text.sentences[at].is_title]
    return [
        Reference(token, _candidates(token, [*earlier, _before(tokens, at)]))
        for at, token in enumerate(tokens)
        if token.lower in _PLURAL + _THING
        and (token.lower != "it" or not _may_be_empty(tokens[at + 1 :]))
        # A quotation's first word may stand for something that only its speaker has said.
        and not (at and tokens[at - 1].form == '"')
    ]


def _before(tokens: Sequence[Tagged], at: int) -> list[Tagged]:
    """The `them` of `Workers dry them` is never the workers."""
    subjects = [own for own in tokens[:at] if own.role.startswith("nsubj")]
    is_object = tokens[at].tag == "PRP" and not tokens[at].role.startswith("nsubj")
    barred = subjects[-1:] if is_object else []
    return [own._replace(tag="") if own in barred else own for own in tokens[:at]]


def _may_be_empty(following: Sequence[Tagged]) -> bool:
    near = following[:_WORDS_AFTER_IT]
    return any(own.lower in _EMPTY_IT or own.entity[2:] in ("TIME", "DATE") for own in near)


def _candidates(pronoun: Tagged, sentences: Sequence[Sequence[Tagged]]) -> list[str]:
    """The nearest sentence comes first, and in each its subject. A noun is named once."""
    found: dict[str, str] = {}
    for sentence in reversed(sentences):
        # Of `photos and videos`, neither is the whole answer, nor a wrong one.
        if not found and pronoun.lower in _PLURAL and any(map(_is_joined, sentence)):
            return []
        # `They` may be a company or a government, which does not agree with it.
        if not found and pronoun.lower in _PLURAL and _has_a_body(sentence):
            return []
        agreeing = [own for own in _noun_phrases(sentence) if _agrees(own[-1], pronoun)]
        for own in sorted(agreeing, key=lambda own: not own[-1].role.startswith("nsubj")):
            is_name = own[0].tag.startswith("NNP")
            line = Excerpt(own).line
            found.setdefault(own[-1].lower, line if is_name else line[0].lower() + line[1:])
    return list(found.values())


def _has_a_body(sentence: Sequence[Tagged]) -> bool:
    is_named = any(own.tag in ("NNS", "NNPS") and own.form.istitle() for own in sentence[1:])
    return is_named or any(own.entity.endswith("ORG") or own.lower in _BODIES for own in sentence)


def _is_joined(token: Tagged) -> bool:
    return token.role == "conj" and token.tag.startswith("NN")


def _noun_phrases(sentence: Sequence[Tagged]) -> Iterator[list[Tagged]]:
    phrases: list[list[Tagged]] = []
    for token in sentence:
        if token.chunk == "I" and phrases:
            phrases[-1].append(token)
        elif token.chunk == "B":
            # Another pronoun in an option would need explaining too.
            phrases.append([token._replace(form="the") if token.tag == "PRP$" else token])
    for own in phrases:
        is_plain = all(word.is_word and word.lower not in _VAGUE for word in own)
        if is_plain and len(own) <= _LONGEST_PHRASE and not own[0].tag.startswith("W"):
            yield own


def _agrees(head: Tagged, pronoun: Tagged) -> bool:
    if head.entity[2:] in _MEASURES or head.clitic:
        return False
    if pronoun.lower in _PLURAL:
        return head.tag in ("NNS", "NNPS")
    return head.tag in ("NN", "NNP") and not is_person(head)
