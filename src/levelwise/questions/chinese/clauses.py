"""A Chinese text's clauses, each with its time and with a name for its subject.

Chinese leaves out a subject that is understood. Where it is not certain, a clause has none here,
and nothing is asked about it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

import regex

from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text
from levelwise.questions.chinese.phrases import (
    Words,
    is_unclear,
    line_of,
    opens_a_predicate,
    tidied,
    whole_words,
)
from levelwise.questions.chinese.subjects import Subjects

_SENTENCES_BEFORE = 8
_LINK = regex.compile(
    "但是|可是|不过|然而|所以|因此|因而|于是|然后|后来|随后|之后|其后|此后|而且|并且|此外|另外|同时"
    "|接着|结果|其实|最后|最终|起先|虽然|尽管|是因为|原因是|因为|由于|为了|但|而|并|且|故|因"
)
_TIME = regex.compile(
    r"""(?x) (?:[在于自从]|到了|截至|直到|早在)?
    (?: \d+(?:年代|世纪|[年月日号]) | [一二三四五六七八九十两\d]+(?:月|点半?) | [初末底起]
      | [今去明前]年 | [今昨明前后]天 | [上下]个?(?:月|星期.?|周.?) | 星期. | 周[末一二三四五六日]
      | [春夏秋冬][天季]? | [早晚]上 | [上中下]午 | 现在 | 如今 | 现时 | 目前
      | 最近 | 以前 | 从前 | 平时 | 至今 | 近年来 | 小时候 | 每(?:天|年|个?周末|个月)
      | [半一两三四五六七八九十几\d]+个?(?:年|月|天|星期)[以之]?[前后] )+"""
)
_SETTING = regex.compile(
    r".+(?:时候|(?<![小同准及按暂临平])时|(?<![最然落皇])后|以前|期间|那天)|在.{2,14}[中里上国省市邦州]"
)
_NOT_STATED = regex.compile(
    r"[？?：:“”「」\"{}|]|如果|要是|假如|即使|无论|不管|只要(?![\d一两三四五六七八九十半])|只有|是否|可能|也许|据说|传说|若|例如|比如"
)
_REPORTING = regex.compile(r".*(?:认为|觉得|发现|显示|表示|指出|表明|相信|说)$")


@dataclass(frozen=True)
class Clause:
    whole: Words
    link: str
    """The connective that it opens with."""
    setting: Words
    """Its time, or a phrase like it, which may stand in a clause of its own before it."""
    subject: str
    """A name for it, or nothing."""
    is_by_someone: bool
    written_subject: Words
    predicate: Words
    named: Mapping[Tagged, str]
    """Who the predicate's pronouns are."""

    @property
    def statement(self) -> Words:
        return [*self.written_subject, *self.predicate]

    def is_clear(self, words: Words) -> bool:
        return not is_unclear([own for own in words if own not in self.named])

    def said(self, words: Words) -> str:
        return "".join(self.named.get(own, own.form) for own in words)


def clauses_in(source: Text, part: range) -> Iterator[list[Clause]]:
    """Of each sentence."""
    subjects = Subjects(source)
    for index in range(max(part.start - _SENTENCES_BEFORE, 0), part.stop):
        clauses = list(_clauses(tidied(source.tokens(index), subjects.names), subjects))
        if index in part:
            yield clauses


def is_stated(words: Words) -> bool:
    """As a fact, and not as a question, a condition, a guess or someone's speech."""
    return not _NOT_STATED.search(line_of(own for own in words if own.tag != "nr"))


def _clauses(sentence: Words, subjects: Subjects) -> Iterator[Clause]:
    subjects.start_sentence()
    setting: Words = []
    is_fact = not line_of(sentence).endswith(("？", "?"))
    for is_mark, run in groupby(sentence, lambda own: own.form in "，。；！,;!"):
        link, words = _cut(_LINK, whole := list(run))
        is_fact &= is_stated(whole)
        if is_mark or not words or _REPORTING.match(line_of(words)):
            continue
        time, rest = _cut(_TIME, words)
        if not rest or _SETTING.fullmatch(line_of(words)):
            setting = words
            continue
        if rest[0].form == "的":
            time, rest = [], words
        written, predicate = _parted(rest, subjects.names)
        named = {own: subjects.person(own.form) for own in predicate if own.form in ("他", "她")}
        subject = subjects.name(written, predicate)
        is_sure = is_fact and predicate and not _holds_its_subject(written, predicate)
        yield Clause(
            whole=whole,
            link=line_of(link),
            setting=time or setting,
            subject=subject if is_sure else "",
            is_by_someone=subjects.acts(subject),
            written_subject=written,
            predicate=predicate,
            named={own: name for own, name in named.items() if name not in ("", subject)},
        )
        setting = []


def _parted(words: Words, names: Sequence[str]) -> tuple[Words, Words]:
    """The subject and the predicate. A clause without a verb has neither, unless it is a name."""
    at = next((at for at in range(len(words)) if _ends_a_subject(words, at)), None)
    if at is None:
        return words if line_of(words) in names else [], []
    return words[:at], words[at:]


def _cut(opening: regex.Pattern[str], words: Words) -> tuple[Words, Words]:
    found = opening.match(line_of(words))
    first = whole_words(words, *found.span()) if found else []
    return first, words[len(first) :]


def _ends_a_subject(words: Words, at: int) -> bool:
    is_a_time = at > 0 and words[at - 1].form != "的" and _cut(_TIME, words[at:])[0]
    follows_a_pronoun = at == 1 and words[0].form in ("他", "她") and words[1].form != "的"
    # In 甲与乙比较, the 与 joins two subjects.
    if at and words[at].form in ("与", "跟", "和") and words[0].form not in ("他", "她"):
        return False
    return bool(is_a_time) or follows_a_pronoun or opens_a_predicate(words, at)


def _holds_its_subject(written: Words, predicate: Words) -> bool:
    """参加活动的学生必须早睡 opens with a verb, but has not left its subject out."""
    after_de = next((at + 2 for at, own in enumerate(predicate) if own.form == "的"), None)
    later = range(after_de or len(predicate), len(predicate))
    return not written and any(opens_a_predicate(predicate, at) for at in later)
