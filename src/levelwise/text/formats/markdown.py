"""The prose of a Markdown file, without markup, code, images or front matter."""

from collections.abc import Iterable

import regex
from markdown_it import MarkdownIt
from markdown_it.token import Token

from levelwise.core.limits import check_text_length
from levelwise.text.files import decode

_FRONT_MATTER = regex.compile(r"\A---\n\w[\w-]*:.*?\n(?:---|\.\.\.)\n", regex.DOTALL)


def extract(content: bytes, name: str) -> str:
    source = decode(content, name)
    check_text_length(len(source), name)
    # In a teacher's file, an indented paragraph is prose and not code.
    parser = MarkdownIt().enable(["table", "strikethrough"]).disable("code")
    tokens = parser.parse(_FRONT_MATTER.sub("", source))
    paragraphs = (_prose(token.children or []) for token in tokens if token.type == "inline")
    return "\n\n".join(filter(None, paragraphs))


def _prose(children: Iterable[Token]) -> str:
    parts = []
    for child in children:
        if child.type in ("text", "code_inline"):
            parts.append(child.content)
        elif child.type in ("softbreak", "hardbreak") or child.content.startswith("<br"):
            parts.append("\n")
    return "".join(parts).strip()
