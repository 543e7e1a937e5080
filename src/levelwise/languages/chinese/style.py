"""Easier Chinese: what a rewrite must keep."""

from collections.abc import Sequence

import regex

from levelwise.core.results import Word
from levelwise.languages.chinese.clauses import strength_of_break, two_sentences
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.style import Guard, Style

_DIGITS = str.maketrans("二两三四五六七八九０１２３４５６７８９", "2234567890123456789", ",第")
_AMOUNT = r"(?=[\d二两三四五六七八九十百千万])"


class ChineseStyle(Style):
    # A Chinese sentence runs on through commas, where English would stop.
    longest_sentences = (14, 18, 24, 30, 40, 55, 70)
    people = ("小明", "小红", "小王", "小张", "大卫", "安娜")
    times = ("第二天", "星期六", "几天以后", "一天晚上", "有一天", "周末", "一天上午", "一个月以后")
    least_likeness = 0.68
    guards = (
        *Style.guards,
        Guard(
            "a negative",
            r"不(?![但仅过同少久管断得错论])|没|未(?!来)|无法|并非",
            r"[不无非未莫勿否别难少缺禁拒免止停失弃罕仅只]",
            may_be_added=False,
        ),
        Guard("a doubt", "可能|也许|或许|似乎|据说|相传|传说", "大概|好像|听说|有人说|会"),
        Guard("a condition", "如果|假如|倘若|要是|除非", "若|如|一旦|只要|只有|的话|时候"),
        Guard(
            "an 'about' or 'more than'",
            rf"(?:约|近|超过|逾|至少|不到){_AMOUNT}",
            "约|近|大概|左右|差不多|多|超过|以上|最少|快",
        ),
    )

    def strength_of_break(self, before: Sequence[Tagged], after: Sequence[Tagged]) -> int:
        return strength_of_break(before, after)

    def two_sentences(
        self, line: str, before: Sequence[Tagged], after: Sequence[Tagged]
    ) -> tuple[str, str] | None:
        return two_sentences(line, before, after)

    def figures(self, line: str, words: Sequence[Word]) -> set[str]:
        """一 is left out, since it is as often an article."""
        numbers = {word.lemma.translate(_DIGITS) for word in words if word.kind == "number"}
        units = {"%"} if regex.search("[%％]|百分之", line) else set()
        return numbers - {"一", "百分之"} | units
