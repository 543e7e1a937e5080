"""Whether a Chinese sentence is one clause, or has a subordinate one."""

from collections.abc import Sequence
from itertools import pairwise

from levelwise.languages.splitting.tokens import Tagged

_SUBORDINATORS = frozenset(
    """因为 由于 如果 要是 假如 若 虽然 尽管 即使 哪怕 就算 只要 既然 除非 不管 无论 不论 一旦 自从
    """.split()
)
_TIMES = frozenset("时候 时 以后 之后 以前 之前 后".split())
_TAKE_A_CLAUSE = frozenset("觉得 认为 知道 希望 听说 相信 以为 发现 担心 记得 怀疑 保证".split())
_HELPERS = frozenset("会 能 要 可以 应该 必须 可能 到 完 起来 出来 下来 下去 过 着 了".split())


def syntax_of(words: Sequence[Tagged]) -> str | None:
    """None for a sentence that is neither, such as two clauses side by side."""
    forms = [word.form for word in words]
    verbs = [at for at, word in enumerate(words) if word.tag == "v" and word.form not in _HELPERS]
    has_pause = any(form in "，；" for form in forms)
    has_subordinator = not _SUBORDINATORS.isdisjoint(forms)
    ends_a_time_clause = any(
        form in _TIMES and after == "，" and verbs and verbs[0] < at
        for at, (form, after) in enumerate(pairwise(forms))
    )
    reports = any(
        word.form in _TAKE_A_CLAUSE and after.tag[0] in "nr" and verbs and verbs[-1] > at + 1
        for at, (word, after) in enumerate(pairwise(words))
    )
    if (has_subordinator and has_pause) or ends_a_time_clause or reports:
        return "complex"
    is_joined = has_pause or has_subordinator or not _TAKE_A_CLAUSE.isdisjoint(forms)
    has_relative = bool(verbs) and forms[verbs[0] + 1 : verbs[0] + 2] == ["的"]
    return None if is_joined or has_relative or len(verbs) > 1 else "simple"
