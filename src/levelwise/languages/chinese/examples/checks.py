"""Faults that show in a Chinese sentence's words. A new one needs a place in `RULES`."""

import regex

from levelwise.languages.chinese.classroom import is_unfit
from levelwise.languages.chinese.examples.repeats import has_word_twice, is_doubled
from levelwise.languages.chinese.syntax import syntax_of
from levelwise.languages.examples.brief import Brief
from levelwise.languages.examples.draft import Draft

_WHOLE = regex.compile(r"[\p{Han}\w](?:[\p{Han}\w，、；]*[\p{Han}\w])?[。？！]")
_ASKS = regex.compile(
    r"[吗呢吧么]？|什么|怎么|怎样|哪|谁|几|多少|多[久大远长高重]|还是|[是能可]否|(..?)[不没]\1"
    r"|(?<!任)何|难道|莫非|没有？"
)
_LACKS_MAIN_CLAUSE = regex.compile(
    r"(?:因为|如果|虽然|要是|即使|只要|尽管|由于|不但|不仅)(?!.*(?:，|就|也|所以|但是|而且))"
)
_NEVER_FIRST = frozenset("所以 但 但是 而 而且 并 并且 也 就 却 还 还是 又".split())
_NEVER_LAST = frozenset("把 被 从 跟 很 太 但 而 因为 如果 所以".split())
_SLIP = regex.compile(
    r"""(?x)
    \A请(?!问)[^，]*吗                                    # a request that ends as a question
    | \A(?!.*(?:知道|记得|告诉|有|要))[^，]*(?:什么|哪|谁).*吗   # a question that asks twice
    | \A[^是会挺够蛮]*(?<!目)的[吗呢]?[。？！]              # 的 at the end, with no 是
    """
)


def is_finished(brief: Brief, draft: Draft) -> str | None:
    if not _WHOLE.fullmatch(draft.plain) or _LACKS_MAIN_CLAUSE.match(draft.plain):
        return "unfinished"
    if draft.tokens[0].form in _NEVER_FIRST or draft.tokens[-2].form in _NEVER_LAST:
        return "unfinished"
    is_question = draft.plain[-1] == "？"
    is_miswritten = not _ASKS.search(draft.plain) if is_question else draft.plain[-2] == "吗"
    return "ungrammatical" if is_miswritten or _SLIP.search(draft.plain) else None


def says_something(brief: Brief, draft: Draft) -> str | None:
    return "repeats itself" if has_word_twice(draft.tokens) or is_doubled(draft.plain) else None


def suits_classroom(brief: Brief, draft: Draft) -> str | None:
    others = "".join("_" if draft.is_keyword(at) else own for at, own in enumerate(draft.plain))
    return "unfit for a classroom" if is_unfit(others) else None


def has_syntax(brief: Brief, draft: Draft) -> str | None:
    return brief.syntax_fault(syntax_of(draft.tokens))


RULES = (is_finished, says_something, suits_classroom, has_syntax)
