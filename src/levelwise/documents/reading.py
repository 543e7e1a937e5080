"""A user's document, as text or as tables."""

from importlib import import_module
from pathlib import Path
from types import ModuleType

import regex

from levelwise.core.errors import InputError
from levelwise.core.limits import check_text_length
from levelwise.documents.files import File, read_file

# Imported on demand, since each brings a library that most runs do not need.
_FORMATS = {".md": "markdown", ".markdown": "markdown", ".docx": "word", ".pdf": "pdf"}
_SIGNATURES = {b"%PDF-": "pdf", b"PK\x03\x04": "word"}
_PICTURES = frozenset(".png .jpg .jpeg .heic .heif .webp .gif .bmp .tif .tiff".split())
_UNSUPPORTED = frozenset(
    ".doc .odt .rtf .pages .wps .epub .mobi .azw3 .htm .html .xhtml .mht .mhtml .webarchive .ppt "
    ".pptx .odp .xls .xlsx .ods .numbers .apkg .ass .ssa".split()
)
# What a file holds, whatever it is called. Standard input has no name at all.
_OPENINGS = {
    ".rtf": regex.compile(rb"\{\\rtf"),
    ".html": regex.compile(
        rb"(?is)(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*+"
        rb"<(?:!doctype html|html|head)\b"
    ),
    ".jpg": regex.compile(rb"\xff\xd8\xff"),
}


def read_document(path: File) -> str:
    return extract_text(read_file(path), str(path))


def extract_text(content: bytes, name: str) -> str:
    text: str = _format(content, name).extract(content, name)
    check_text_length(len(text), name)
    if not text.strip():
        raise InputError(f"{name} is empty: it has no text. Put some text in it and save it.")
    return text


def extract_tables(content: bytes, name: str) -> list[list[list[str]]] | None:
    """The cells of each table's rows, or None for a document that has only lines."""
    extract = getattr(_format(content, name), "extract_tables", None)
    tables: list[list[list[str]]] | None = extract(content, name) if extract else None
    check_text_length(sum(len(c) for rows in tables or () for row in rows for c in row), name)
    return tables


def _format(content: bytes, name: str) -> ModuleType:
    """By the name's ending, or by the content where the ending says nothing."""
    held = (ending for ending, opening in _OPENINGS.items() if opening.match(content[:4096]))
    ending = next(held, Path(name).suffix.lower())
    if ending in _PICTURES:
        raise InputError(
            f"Cannot read {name}: it is a picture, and pictures are not supported. "
            "Run text recognition (OCR) on it, or type its text into a file."
        )
    if ending in _UNSUPPORTED:
        raise InputError(
            f"Cannot read {name}: {ending} files are not supported. "
            "Save it as DOCX, PDF, Markdown or plain text."
        )
    signed = (module for start, module in _SIGNATURES.items() if content.startswith(start))
    return import_module(
        f"levelwise.documents.formats.{_FORMATS.get(ending) or next(signed, 'plain')}"
    )
