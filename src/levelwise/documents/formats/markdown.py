"""The prose of a Markdown file, without markup, code, images, notes or front matter."""

from collections.abc import Iterable

import regex
from markdown_it import MarkdownIt
from markdown_it.token import Token

from levelwise.core.limits import check_text_length
from levelwise.documents.files import decode
from levelwise.documents.note_marks import read_raised

_FRONT_MATTER = regex.compile(r"\A---\n\w[\w-]*:.*?\n(?:---|\.\.\.)\n", regex.DOTALL)
_NOTES = regex.compile(r"(?m)^\[\^[\w-]+\]:.*|\[\^[\w-]+\]|<(r[tp])>[^<]*</\1>")


def extract(content: bytes, name: str) -> str:
    tokens = _parse(content, name)
    paragraphs = (_prose(token.children or []) for token in tokens if token.type == "inline")
    return "\n\n".join(filter(None, paragraphs))


def extract_tables(content: bytes, name: str) -> list[list[list[str]]] | None:
    """Each table, below the lines that lead up to it. None if there is no table."""
    tables: list[list[list[str]]] = [[]]
    is_in_row = False
    for token in _parse(content, name):
        if token.type in ("tr_open", "tr_close"):
            is_in_row = token.type == "tr_open"
            tables[-1] += [[]] * is_in_row
        elif token.type == "table_close":
            tables.append([])
        elif token.type == "inline" and is_in_row:
            tables[-1][-1].append(_prose(token.children or []))
        elif token.type == "inline":
            tables[-1] += [[line] for line in _prose(token.children or []).split("\n")]
    return tables if len(tables) > 1 else None


def _parse(content: bytes, name: str) -> list[Token]:
    source = decode(content, name)
    check_text_length(len(source), name)
    # In a teacher's file, an indented paragraph is prose and not code.
    parser = MarkdownIt().enable(["table", "strikethrough"]).disable("code")
    return parser.parse(_NOTES.sub("", _FRONT_MATTER.sub("", source)))


def _prose(children: Iterable[Token]) -> str:
    parts, is_raised = [""], False
    for child in children:
        if child.type in ("text", "code_inline"):
            parts.append(read_raised(parts[-1], child.content) if is_raised else child.content)
        elif child.type in ("softbreak", "hardbreak") or child.content.startswith("<br"):
            parts.append("\n")
        elif child.content in ("<sup>", "</sup>"):
            is_raised = child.content == "<sup>"
    return "".join(parts).strip()
