"""Whether an English sentence is one clause, or has a subordinate one."""

from collections.abc import Sequence

from levelwise.text.tagger import Tagged

_CLAUSE_ROLES = frozenset({"advcl", "ccomp", "relcl", "csubj", "pcomp", "acl"})


def syntax_of(tokens: Sequence[Tagged]) -> str | None:
    """None for a sentence that is neither, such as two clauses joined by `and`."""
    roles = {token.role for token in tokens}
    if sum(token.is_finite for token in tokens) > 1:
        return "complex" if roles & _CLAUSE_ROLES else None
    return None if roles & {"mark", "relcl", "ccomp"} else "simple"
