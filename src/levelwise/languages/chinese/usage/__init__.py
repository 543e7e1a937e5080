"""Chinese for a choice of words: measure words, connectives, and words that share a character."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import regex

from levelwise.languages.chinese.cedict import is_word
from levelwise.languages.chinese.classroom import is_unfit
from levelwise.languages.chinese.script import is_traditional, traditional
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.usage.patterns import Pattern
from levelwise.languages.usage.usage import Rivals, Usage

_MEASURE = Pattern(r"(?<=</m>|<这|那|哪|每|几>) <\w> (?=<\w+>)")
_IN_A_TITLE = Pattern(r"(?<=<《|「|“> <\w+>{0,6}) <\w+> (?=<\w+>{0,6} <》|」|”>)")
# Their rivals are particles, and here they are a verb or a noun.
_NO_PARTICLE = Pattern(r"(?<!</v\w?|a>) <过|着|得> | (?<!</a|ad|d|z>) <地>")
# 等 is `and others` there, and 为 `as`.
_OTHER_SENSE = Pattern(r"(?<=</n\w*|eng> | <》|”|」>) <等> | (?<=</v\w?>) <为>")
# Any other character that stands alone may make a name or a rare word with its neighbour.
_ALONE = frozenset(
    "我你他她它这那谁不没很也都就还又才再的地得了着过是有在和把被给去来到想要会能个人们吗呢吧"
)
# Past their first levels, no pupil takes one of these for its rivals.
_FIRST_WORDS = frozenset("的 了 是 有 在 也 都 很 不 多 少 大 小 吃 喝 看 说 去 吗".split())
_LONGEST_SENTENCE = 50  # in characters
# Shares of a sentence's words. Past these, pupils cannot follow it well enough to choose.
_MOST_HARD, _MOST_HARD_OR_NAMES = 0.2, 0.35
_UNPRINTABLE = regex.compile(
    r"""(?x)
      [{}|<>_=] | [，、。；：]{2} | ^[，、；：] | 的的 | 是是  # Lost markup, and slips
    | [^。！？!?”」…]$                                   # A heading, or a list's lead-in
    | [（()）] | ：(?![“「]) | (?:、[^、，]*){3}          # An aside, or a catalogue
    | [A-Za-z]{6} | (?:\d+\D+){4}                       # Much that is foreign, or figures
    | (?:^|，)故?于(?!是)                        # 于 for 在, which a class is not taught"""
)
_CLASSICAL = frozenset("曰 乃 遂 矣 焉 尝 皆 系 甫 故 亦 卒 谓 之".split())
# It is asked of one text for every option.
_is_traditional = lru_cache(maxsize=1)(is_traditional)


class ChineseUsage(Usage):
    def suits_a_gap(self, tokens: Sequence[Tagged], is_hard: Callable[[str], bool]) -> bool:
        line, words = "".join(own.form for own in tokens), [own for own in tokens if own.is_word]
        if len(line) > _LONGEST_SENTENCE or _UNPRINTABLE.search(line) or is_unfit(line):
            return False
        names = sum(own.tag in ("nr", "eng") for own in words)
        common = [own.form for own in words if own.tag not in ("nr", "eng", "m")]
        hard = sum(is_hard(own) + (own in _CLASSICAL) for own in common)
        return hard <= _MOST_HARD * len(words) and hard + names <= _MOST_HARD_OR_NAMES * len(words)

    def rivals(self, tokens: Sequence[Tagged]) -> dict[int, Rivals]:
        measures = _MEASURE.starts(tokens)
        unfit = {
            at for own in (_IN_A_TITLE, _NO_PARTICLE, _OTHER_SENSE) for at in own.starts(tokens)
        }
        found = {}
        for at, token in enumerate(tokens):
            size = len(token.form)
            if at in measures and (sets := self._confusables.rivals("measure", token.form)):
                found[at] = Rivals("measure", sets)
            elif (sets := self._confusables.rivals("word", token.form)) and not _is_bound(
                tokens, at
            ):
                # An option of another length would stand out.
                alike = [[word for word in own if len(word) == size] for own in sets]
                group = token.tag[:1] if size > 1 else "small"
                found[at] = Rivals(group, alike, is_for_beginners=token.form in _FIRST_WORDS)
        return {at: own for at, own in found.items() if at not in unfit}

    def in_script_of(self, sample: str, line: str) -> str:
        return traditional(line) if _is_traditional(sample) else line


def _is_bound(tokens: Sequence[Tagged], at: int) -> bool:
    """A character that may be part of a longer word, as the 有 of 有的 or the 于 of a name."""
    if len(tokens[at].form) > 1:
        return False
    beside = [own for own in (*tokens[:at][-1:], *tokens[at + 1 : at + 2]) if own.is_word]
    is_loose = any(
        len(own.form) == 1 and own.tag != "m" and own.form not in _ALONE for own in beside
    )
    return is_loose or is_word("".join(own.form for own in tokens[at : at + 2]))


USAGE = ChineseUsage()
