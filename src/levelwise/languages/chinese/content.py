"""The Chinese words that carry meaning. A question word stands where its answer would."""

from collections.abc import Sequence

import regex

from levelwise.languages.chinese.names import SURNAMES, TITLES, starts_like_a_name
from levelwise.languages.content import AnswerKind, Content
from levelwise.languages.splitting.tokens import Tagged

QUESTION_WORD = regex.compile(
    # 称为什么 is `is called what`.
    "(?<![称成名译改列评誉选])为什么|为何|什么时候|何时|什么|怎么样|怎么|怎样|如何|谁|哪|多少"
    "|(?<![好十])几(?!乎)|(?<![很许更最众差不])多[大长久远高重深宽]"
)
THIRD_PERSON = frozenset("他 她 它 他们 她们 它们 其".split())
POINTERS = frozenset("这 那 该 此 这个 那个 这些 那些 这里 那里 这儿 那儿 这样 那样 这种".split())
REASON_WORDS = frozenset({"因为", "由于", "为了", "因"})
UNITS = frozenset("年 月 日 号 点 半 多 岁 天 个 小时 分钟 块 钱 元 米 公里 公斤 世纪 %".split())
_WHY_OR_HOW = ("为什么", "为何", "怎么", "怎样", "如何")
_BEFORE_A_PLACE = frozenset("在 去 到 从 来自 位于 回 往 于".split())
_TIME = regex.compile(r"(?:[年月日号点午]|世纪|年代|星期.|周.|点半|[早晚]上|时[期候])$")
_DURATION = regex.compile(r"(?:年|个月|天|小时|分钟|星期|周)$")
_PLACE = regex.compile(r"[国省市县区镇村岛山河湖海州城]$")


class ChineseContent(Content):
    function_words = frozenset(
        """的 地 得 了 着 过 是 在 有 和 与 及 跟 或 或者 也 都 就 才 还 又 再 很 最 更 太 非常 不
        没 没有 把 被 让 给 对 向 从 到 于 由 为 以 用 之 所 而 并 但 但是 可是 因为 所以 由于 为了
        如果 虽然 会 能 可以 要 一 个 一个 些 一些 们 吗 呢 吧 啊 我 你 您 我们 你们 自己 上 中 里
        时 后 已经 等 什么 谁 哪 哪儿 哪里 哪个 哪些 几 多少 为什么 怎么 怎么样 怎样 如何""".split()
    ).union(THIRD_PERSON, POINTERS)
    leaning_words = THIRD_PERSON | POINTERS
    frame_words = frozenset("名字 东西 事 事情 人 叫 做 地方 时候 时间 原因".split())

    def stems(self, token: Tagged) -> frozenset[str]:
        """A verb and its object come apart: 开车 is also the 开 and the 车 of 开了十年车."""
        whole = super().stems(token)
        is_separable = whole and token.tag == "v" and len(token.form) == 2
        return whole.union(token.form) - self.function_words if is_separable else whole

    def frame_positions(self, question: Sequence[Tagged]) -> set[int]:
        """哪, and the 个 and 城市 after it."""
        found = QUESTION_WORD.search("".join(token.form for token in question))
        frame, offset = set[int](), 0
        for index, token in enumerate(question):
            if found and offset < found.end() and offset + len(token.form) > found.start():
                frame.add(index)
            elif found and index - 1 in frame and found[0] in ("哪", "几", "多少", "什么"):
                is_more = (token.tag[0] in "qmn" or token.form in UNITS) and question[
                    index - 1
                ].tag != "n"
                frame |= {index} if is_more else set()
            offset += len(token.form)
        return frame

    def asks_why_or_how(self, question: Sequence[Tagged]) -> bool:
        return asked_with("".join(own.form for own in question)) in _WHY_OR_HOW

    def kind_of(
        self, before: Sequence[Tagged], words: Sequence[Tagged], after: Sequence[Tagged]
    ) -> AnswerKind:
        if not words:
            return "thing"
        line, leading = "".join(own.form for own in words), [*before[-1:], words[0]]
        gives_a_cause = [own.form for own in after[:2]] in (
            ["，", "所以"],
            ["，", "因此"],
            ["，", "故"],
        )
        if gives_a_cause or any(own.form in REASON_WORDS for own in leading):
            return "reason"
        has_figure = any(own.tag == "m" and own.form != "一" for own in words)
        if _TIME.search(line) or words[-1].tag == "t" or (has_figure and _DURATION.search(line)):
            return "time"
        if has_figure and len(words) <= 4:
            return "amount"
        is_name = words[-1].tag == "nr"
        is_after_in = any(own.form in _BEFORE_A_PLACE for own in leading)
        if words[-1].tag in ("s", "f") or (is_name and (is_after_in or _PLACE.search(line))):
            return "place"
        is_titled = line[0] in SURNAMES and words[-1].form in TITLES
        return "person" if is_titled or (is_name and starts_like_a_name(line)) else "thing"


CONTENT = ChineseContent()


def asked_with(question: str) -> str:
    """Its first question word, if it has one."""
    found = QUESTION_WORD.search(question)
    return found[0] if found else ""
