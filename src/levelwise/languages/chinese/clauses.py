"""Where a long Chinese sentence comes apart into things that can be said one after another."""

from collections.abc import Sequence

from levelwise.languages.splitting.tokens import Tagged

# A clause that has one of these, or opens or ends with one, waits for the next.
_WAITING = frozenset(
    """因为 由于 如果 要是 假如 若 虽然 虽 尽管 即使 只要 只有 既然 除非 不管 无论 不论 一旦
    不但 不仅 除了 为了 随着 与其 认为 表示 指出 说 称 相传 据说 传说""".split()
)
_FIRST = frozenset("因 为 当 在 从 自 自从 据 根据 按照 经过 通过 对 对于 作为 除 如".split())
_LAST = frozenset("时 时候 后 以后 之后 前 以前 之前 期间 以来 起 中 下 外 是 的话".split())
_NEW_STARTS = frozenset(
    """他 她 它 他们 她们 它们 我 我们 该 但 但是 可是 然而 不过 后来 目前 此外 另外 其中 因此
    此后 随后""".split()
)


def strength_of_break(before: Sequence[Tagged], after: Sequence[Tagged]) -> int:
    """0 where the two sides need each other. The pieces need not be sentences as they stand."""
    if before[-1].form == "；":
        return 3
    if before[-1].form != "，" or not _WAITING.isdisjoint(token.form for token in before):
        return 0
    start = max((at + 1 for at, token in enumerate(before[:-1]) if token.form == "，"), default=0)
    clause = before[start:-1]
    if not clause or clause[0].form in _FIRST or clause[-1].form in _LAST:
        return 0
    has_verb = any(token.tag.startswith("v") for token in clause)
    return has_verb * (1 + (after[0].form in _NEW_STARTS))


def two_sentences(
    line: str, before: Sequence[Tagged], after: Sequence[Tagged]
) -> tuple[str, str] | None:
    """Only where the second side starts afresh, so that a full stop is all that they need."""
    if strength_of_break(before, after) < 2 or any(own.form == "？" for own in after):
        return None
    return f"{line[: before[-1].start]}。", line[after[0].start :]
