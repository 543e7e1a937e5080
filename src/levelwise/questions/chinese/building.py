"""Questions that are right by construction: a clause, with a question word in its key's place."""

import tomllib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import regex

from levelwise.languages.content import AnswerKind
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text
from levelwise.questions.answer import Answer, answer_at
from levelwise.questions.chinese.clauses import Clause, clauses_in
from levelwise.questions.chinese.phrases import (
    Words,
    is_noun_phrase,
    is_person,
    is_unclear,
    is_vague,
    line_of,
    opens_a_predicate,
    whole_words,
)

_LONGEST_KEY, _LONGEST_QUESTION, _LONGEST_SETTING = 24, 34, 12  # in characters
_AROUND = 12  # in sentences
_REASON_WORTH, _WHEN_WORTH, _WHO_WORTH = 1.6, 0.7, 0.8
_CAUSES = ("因为", "由于", "为了", "因", "是因为", "原因是")
_RESULTS = ("所以", "因此", "因而", "故")
_INNER_CAUSE = regex.compile(r"((?:因为|由于|为了|因(?!此|而)).{2,18}?)而(?!且)(.{2,})")
# They tie a clause to the one before, which the question does not have.
_TIES = regex.compile(
    r"(?:也|还(?!是)|又(?![称名叫])|就(?![读任])|便|却|则|才|亦(?!称)|遂|即|只好"
    r"|同时|随后|再(?![开买做来去次]))+"
)
_AND = regex.compile(r"以及|以至|及|和|与|或|甚至|其次|一边")
# Around the key, at _: more than one statement, or a clause that only describes a noun.
_TANGLED = regex.compile(
    r"""(?x) 因 | 由于 | 除了 | [而并、但及] | [是为](?![由在于用]).+_ | ^是.*_.*[^的]$
    | 一[种个].*_ | 后.*_ | ^[不没有].*_$ | _.*的.{5,} | _.*[者时]$ | _.{19,} | ^.{15,}_"""
)
_DEED = regex.compile(r"(?:把|帮|送给|给|开车|教|发明了|写了).{4,}")
_BORDER = Tagged("|", 0, 0)
_DATE = regex.compile(
    r"(?:早?在|于)?(\d{3,4}年(?:\d\d?月(?:\d\d?日)?)?|\d\d?世纪|[今去]年.{1,2}[月天]|上个(?:月|星期.))"
)
_NO_EVENT = regex.compile(
    r"^(?:[已共约仍曾将要不没未很为起至]|.$)|[有达是因而并、—\d]"
    r"|[以之]?后|[的时]$|.{22}"
)
_UNIT = regex.compile(r"[\d.,一两二三四五六七八九十百千万亿多余]+(.*)")


class Built(NamedTuple):
    answer: Answer
    opening: str
    """The setting and the subject."""
    rest: str
    asks: str
    """Its question word."""
    worth: float

    @property
    def question(self) -> str:
        """我 is the teller of the text, whom HSK papers put in quotes."""
        return str(regex.sub("(?<!自)我们?(?!国)", r"“\g<0>”", f"{self.opening}{self.rest}？"))


class _Frame(NamedTuple):
    finds: regex.Pattern[str]
    asks: str
    kind: AnswerKind
    holds: Literal["noun", "person", "action", "anything"] = "noun"
    worth: float = 1.0
    needs_someone: bool = False


class _Asked(NamedTuple):
    key: Words
    kind: AnswerKind
    opening: str
    rest: str
    asks: str
    worth: float


def questions_on(source: Text, part: range) -> list[Built]:
    """At most one for a key, in the text's order. One that two clauses answer is left out."""
    near = range(len(source.sentences))[max(part.start - _AROUND, 0) : part.stop + _AROUND]
    asked = [own for clauses in clauses_in(source, near) for own in _of_sentence(clauses)]
    times_asked = Counter((own.opening, own.rest) for own in asked)
    found: dict[tuple[int, int], Built] = {}
    for key, kind, opening, rest, asks, worth in asked:
        span = key[0].start, key[-1].end
        answer = replace(answer_at(source, *span), kind=kind, is_picked=True)
        # An aside in brackets may stand inside it.
        is_whole = answer.line(source).replace(" ", "") == line_of(key)
        is_short = len(line_of(key)) <= _LONGEST_KEY and len(opening + rest) < _LONGEST_QUESTION
        is_single = times_asked[opening, rest] == 1
        if is_whole and is_short and is_single and answer.sentences.start in part:
            found.setdefault(span, Built(answer, opening, rest, asks, worth))
    return list(found.values())


def _of_sentence(clauses: Sequence[Clause]) -> Iterator[_Asked]:
    for at, clause in enumerate(clauses):
        if clause.subject:
            yield from _why(clauses, at)
        if clause.subject and clause.link not in _CAUSES:
            yield from _by_frames(clause, clauses[at + 1 : at + 2])
            yield from _when(clause)
            yield from _who(clause)


def _opening(clause: Clause) -> str:
    setting = regex.sub("^于|至今", "", line_of(clause.setting))
    is_told = setting and len(setting) <= _LONGEST_SETTING and not is_unclear(clause.setting)
    return f"{setting}，{clause.subject}" if is_told else clause.subject


def _untied(words: Words) -> Words:
    tie = _TIES.match(line_of(words))
    return words[len(whole_words(words, *tie.span())) :] if tie else words


def _by_frames(clause: Clause, following: Sequence[Clause]) -> Iterator[_Asked]:
    for frame in _frames():
        key = _key_of(frame, clause)
        if not key or (frame.needs_someone and not clause.is_by_someone):
            continue
        at = clause.predicate.index(key[0])
        before, after = _untied(clause.predicate[:at]), clause.predicate[at + len(key) :]
        is_figure = frame.kind in ("time", "amount")
        is_listed_on = not after and any(_goes_on(own, before, frame.kind) for own in following)
        if not clause.is_clear([*before, *after]) or (is_listed_on and not is_figure):
            continue
        if _TANGLED.search(f"{line_of(before)}_{line_of(after)}"):
            continue
        is_a_date = frame.asks in ("哪一年", "什么时候")
        if is_a_date and after and not opens_a_predicate(after, 0):
            continue
        unit = _UNIT.match(line_of(key))
        asks = frame.asks.replace(r"\1", unit[1] if unit else "")
        ending = (
            regex.sub("^就|^的?时间$|了$", "", clause.said(after))
            if is_figure
            else clause.said(after)
        )
        rest = regex.sub("^于(?=什么时候|哪一年)", "在", clause.said(before) + asks + ending)
        yield _Asked(key, frame.kind, _opening(clause), rest, frame.asks, frame.worth)


def _key_of(frame: _Frame, clause: Clause) -> Words:
    words = [*clause.written_subject, _BORDER, *clause.predicate]
    for found in frame.finds.finditer(line_of(words), overlapped=True):
        # Not the 去 of 失去.
        is_whole = whole_words(words, found.start(), found.end(1))
        key = whole_words(words, *found.span(1))
        if is_whole and key and key[0] in clause.predicate:
            return key if _holds(frame, key) else []
    return []


def _holds(frame: _Frame, key: Words) -> bool:
    if is_unclear(key) or is_vague(key):
        return False
    if frame.holds == "person":
        is_a_name = "·" in line_of(key) or all(own.tag == "nr" for own in key)
        return is_a_name or (is_noun_phrase(key) and is_person(key))
    if frame.holds == "action":
        return _is_a_deed(key) and all(own.form not in "的了在于被" for own in key)
    return frame.holds == "anything" or is_noun_phrase(key)


def _is_a_deed(key: Words) -> bool:
    return opens_a_predicate(key, 0) or line_of(key).startswith(("一个人", "好好"))


def _goes_on(following: Clause, before: Words, kind: AnswerKind) -> bool:
    """With more of the same, so that the key would be only part of the answer."""
    line = line_of(following.whole)
    is_more = bool(regex.match("[还也亦又]", line)) and line_of(before)[-2:].strip("了") in line
    return is_more or bool(_AND.match(line)) or (kind == "thing" and not following.predicate)


def _when(clause: Clause) -> Iterator[_Asked]:
    """Of an event whose date stands before it. 是……的 asks for the time of what is past."""
    found = _DATE.fullmatch(line_of(clause.setting))
    event = clause.said([own for own in _untied(clause.predicate) if own.form != "了"])
    if not found or not clause.is_clear(clause.predicate) or _NO_EVENT.search(event):
        return
    if key := whole_words(clause.setting, *found.span(1)):
        asks = "哪一年" if regex.fullmatch(r"\d+年", found[1]) else "什么时候"
        yield _Asked(key, "time", clause.subject, f"是{asks}{event}的", asks, _WHEN_WORTH)


def _who(clause: Clause) -> Iterator[_Asked]:
    """Of someone who does something to or for another."""
    key, deed = clause.written_subject, clause.said(_untied(clause.predicate))
    if _DEED.match(deed) and is_person(key) and clause.is_clear([*key, *clause.predicate]):
        yield _Asked(key, "person", "", f"谁{deed}", "谁", _WHO_WORTH)


def _why(clauses: Sequence[Clause], at: int) -> Iterator[_Asked]:
    result = clauses[at]
    effect, key = result.predicate, _cause_of(clauses, at)
    is_led = result.link in _CAUSES and not result.written_subject
    words = result.whole if is_led else effect
    if inner := _INNER_CAUSE.match(line_of(words)):
        key, effect = (whole_words(words, *inner.span(group)) for group in (1, 2))
    elif result.link in _CAUSES:
        return
    is_plain = not regex.search(r"[而并、]|\d", line_of(effect))
    if effect and is_plain and result.is_clear(effect) and len(line_of(key)) > 3:
        rest = f"为什么{result.said(_untied(effect))}"
        yield _Asked(key, "reason", _opening(result), rest, "为什么", _REASON_WORTH)


def _cause_of(clauses: Sequence[Clause], at: int) -> Words:
    """The one clause that gives it. A cause of several would make too long a key."""
    result, before, after = clauses[at], clauses[:at], clauses[at + 1 :]
    if len(after) == 1 and after[0].link in ("因为", "是因为", "原因是"):
        return after[0].whole if after[0].link == "因为" else after[0].statement
    if not before or any(own.link in _RESULTS for own in after):
        return []
    cause = before[-1]
    if cause.link in _CAUSES and (result.link in _RESULTS or not result.link):
        # With more to come, this clause may still be part of the cause.
        is_the_result = result.link or not after or cause.link == "为了"
        is_about_another = cause.written_subject and not result.written_subject
        is_sure = is_the_result and (not is_about_another or is_person(cause.written_subject))
        return cause.whole if is_sure else []
    if result.link not in _RESULTS or len(before) > 1:
        return []
    return cause.predicate if cause.subject == result.subject else cause.statement


@cache
def _frames() -> list[_Frame]:
    listed = tomllib.loads(Path(__file__).with_name("frames.toml").read_text("utf-8"))

    def compiled(finds: str) -> regex.Pattern[str]:
        return regex.compile(regex.sub(r"\{([a-z]+)\}", lambda own: listed["words"][own[1]], finds))

    return [_Frame(**own | {"finds": compiled(own["finds"])}) for own in listed["frame"]]
