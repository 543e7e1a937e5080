"""Whether an English sentence is one clause, or has a subordinate one."""

from collections.abc import Sequence

from levelwise.languages.splitting.tokens import Tagged

_CLAUSE_ROLES = frozenset({"advcl", "ccomp", "relcl", "csubj", "pcomp", "acl"})


def syntax_of(tokens: Sequence[Tagged]) -> str | None:
    """None for a sentence that is neither, such as two clauses joined by `and`."""
    roles = {token.role for token in tokens}
    finite = [token for token in tokens if token.is_finite]
    # A command's own verb is not finite: `Shut the door when you leave.`
    if len(finite) > 1 or any(token.role == "advcl" for token in finite):
        return "complex" if roles & _CLAUSE_ROLES else None
    return None if roles & {"mark", "relcl", "ccomp"} else "simple"
