"""Easier English: a word's easier twin in the right form, and what a rewrite must keep."""

from collections.abc import Sequence

import lemminflect
import regex

from levelwise.core.results import Word
from levelwise.languages.english.clauses import strength_of_break, two_sentences
from levelwise.languages.english.grammar import article_for
from levelwise.languages.english.morphology import part_of_speech
from levelwise.languages.examples.keywords import PART_NAMES
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.style import Guard, Style, Swap

_SMALL = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen""".split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_VALUES = {word: at + 1 for at, word in enumerate(_SMALL)}
_VALUES |= {word: 10 * (at + 2) for at, word in enumerate(_TENS)}
_TIMES = {"decade": 10, "dozen": 12, "century": 100, "centuries": 100, "hundred": 100}
_TIMES |= {"thousand": 1000}
_COUNT = rf"\d+(?:,\d{{3}})*(?:[.:]\d+)?|\b(?:{'|'.join(_VALUES)})\b(?:-(?:{'|'.join(_SMALL)})\b)?"
_FIGURE = regex.compile(rf"(?:({_COUNT})|\ba(?= ))(?:[ -]({'|'.join(_TIMES)})s?\b)?")
_UNITS = {
    "%": r"%|\bper ?cent\b",
    "million": r"\bmillion|\dm\b",
    "billion": r"\bbillion|\dbn\b",
    "£": r"£|\d (?:[mb]illion )?pounds",
    "$": r"\$|\d (?:[mb]illion )?dollars",
    "€": r"€|\d (?:[mb]illion )?euros",
}
_ARTICLE = regex.compile(r"(?r)\b([Aa])n? \Z")
_PRONOUN = regex.compile(r" (?:it|them|him|me|us|you)\b")
_PARTICLE = regex.compile(r" (?:up|out|off|away|back|down|in|apart)\Z")
_AMOUNTS = frozenset(["most", "many", "many different", "more and more", "a few", "a little"])
_DETERMINER = regex.compile(
    r" (?:the|an?|this|that|these|those|my|your|his|her|its?|our|their|them|us|you|all|wh\w+|"
    r"\d\S*|\p{Lu}\w*|\w+['’]s)\b"
)
_ABSTRACT = regex.compile(r"\w{4}(?:tion|ness|ity|ment|ence|ance|lty)s?\Z")
_OF_A_FIELD = regex.compile(r"-|(?:al|ic|ar|ary|ory|ern|an|ist|y)\Z")
_AMOUNT = r"(?= [£$€]?\d| (?:a |one )?(?:half|hundred|thousand|million))"


class EnglishStyle(Style):
    entailment = "entailment"
    least_likeness = 0.5
    guards = (
        *Style.guards,
        Guard(
            "a negative",
            r"n['’]t\b|\b(?:not(?! only| just)|cannot|never|no|nobody|nothing|none|neither|nor)\b",
            r"\b(?:without|hardly|few|little|only|fail|refus|stop|against|instead|wrong|impossible|"
            r"un(?!der|til|i[tvoq])|dis(?:agree|like)|\w+less)",
        ),
        Guard(
            "a doubt",
            r"\b(?:(?-i:may)|might|perhaps|maybe|possibly|probably|allegedly|reportedly|seem)",
            r"\b(?:could|can|possib|likely|look|appear|think|thought|say|said|chance)",
        ),
        # At the start of a rewrite, it would point at someone in the sentence before.
        Guard(
            "a 'he' or 'she'",
            r"\A[^.?!]*\b(?:he|she)\b",
            r"\b(?:he|him|his|she|her)\b",
            may_be_added=False,
            may_be_lost=True,
        ),
        Guard("a condition", r"\b(?:if|unless)\b", r"\b(?:when|whether|or|without|even)\b"),
        Guard(
            "who says it",
            r"\b(?:said|says|say(?!,)|according to|claim(?:s|ed)|believe[sd]?|argue[sd]?)\b",
            r"\b(?:say|t[eo]l[ld]|think|thought|add|explain|report|show|ask|answer|wr[io]te|feel)",
        ),
        Guard(
            "a 'less than'",
            r"\b(?:(?:less|fewer) than|or (?:less|fewer))\b",
            r"\b(?:less|fewer|under|below|up to|within|at (?:the )?most|not|lower|smaller)\b",
        ),
        Guard(
            "an 'about' or 'more than'",
            rf"\b(?:about|around|approximately|roughly|nearly|almost|than|up to|at least){_AMOUNT}",
            r"\b(?:about|around|nearly|almost|than|over|under|up to|or more|or less|close to)\b",
        ),
    )

    def part_of(self, tag: str) -> str:
        return PART_NAMES.get(part_of_speech(tag) or "", "")

    def can_be_put_otherwise(self, token: Tagged) -> bool:
        """`Refusal` and `fierce` can. `Glacier` and `genetic` are terms."""
        if self.is_noun(token.tag):
            return bool(_ABSTRACT.search(token.lower))
        if token.tag.startswith("JJ"):
            return not _OF_A_FIELD.search(token.lower)
        return token.tag.startswith(("VB", "RB")) and token.lower != "according"

    def swap(self, line: str, token: Tagged, wording: str) -> Swap | None:
        before, after = line[: token.start], line[token.end :]
        word = _in_form(wording, token.tag)
        # `Take away it` would need its pronoun moved.
        if not word or "'" in token.form or (_PARTICLE.search(word) and _PRONOUN.match(after)):
            return None
        # Nor is `the majority of its pupils` `most its pupils`.
        is_an_amount = line[: token.end].endswith(" of") and word in _AMOUNTS
        if is_an_amount and _DETERMINER.match(after):
            return None
        if article := _ARTICLE.search(before):
            before = f"{before[: article.start()]}{article[1]}{article_for(word)[1:]} "
        return Swap(before, word[0].upper() + word[1:] if token.form.istitle() else word, after)

    def strength_of_break(self, before: Sequence[Tagged], after: Sequence[Tagged]) -> int:
        return strength_of_break(before, after)

    def two_sentences(
        self, line: str, before: Sequence[Tagged], after: Sequence[Tagged]
    ) -> tuple[str, str] | None:
        return two_sentences(line, before, after)

    def figures(self, line: str, words: Sequence[Word]) -> set[str]:
        """`Four decades` is 40. `One` is left out, since it is as often a pronoun or an article."""
        lower = line.lower()
        found = (own.groups() for own in _FIGURE.finditer(lower) if own[0] not in ("a", "one"))
        units = {unit for unit, pattern in _UNITS.items() if regex.search(pattern, lower)}
        return {_value(count or "1", times) for count, times in found} | units


def _value(count: str, times: str | None) -> str:
    digits = count.replace(",", "")
    if not count[0].isdigit():
        digits = str(sum(_VALUES[word] for word in count.split("-")))
    if times and digits.isdecimal():
        return str(int(digits) * _TIMES[times])
    return f"{digits} {times}" if times else digits


def _in_form(wording: str, tag: str) -> str | None:
    """A verb phrase inflects at its start, and a noun phrase at its end."""
    if tag in ("JJR", "JJS", "RBR", "RBS"):
        return None
    words = wording.split()
    at = 0 if tag.startswith("VB") else -1
    if tag not in ("NNS", "VBD", "VBG", "VBN", "VBZ", "VBP"):
        return wording
    # Which form of `be` is right depends on the subject.
    forms = () if words[at] == "be" else lemminflect.getInflection(words[at], tag)
    if not forms:
        return None
    words[at] = forms[0]
    return " ".join(words)
