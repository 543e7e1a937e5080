"""The text in a chat model's reply."""

import regex

_NOT_TEXT = regex.compile(r"\*\*|[`\p{C}]")


def lines_of(reply: str) -> list[str]:
    """Without a preamble and bold type. Quotation marks are the text's own, and stay."""
    bare = (_NOT_TEXT.sub("", " ".join(own.split())).strip() for own in reply.split("\n"))
    found = list(filter(None, bare))
    return [*(own for own in found[:-1] if own[-1] not in ":："), *found[-1:]]
