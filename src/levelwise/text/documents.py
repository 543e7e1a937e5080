"""A user's document, as text."""

from importlib import import_module
from pathlib import Path

from levelwise.core.errors import InputError
from levelwise.core.limits import check_text_length
from levelwise.text.files import File, decode, read_file

# Imported on demand, since each brings a library that most runs do not need.
_FORMATS = {".md": "markdown", ".markdown": "markdown", ".docx": "word", ".pdf": "pdf"}
_SIGNATURES = {b"%PDF-": "pdf", b"PK\x03\x04": "word"}
_UNSUPPORTED = frozenset(
    ".doc .odt .rtf .pages .epub .htm .html .pptx .xlsx .png .jpg .jpeg".split()
)


def read_document(path: File) -> str:
    return extract_text(read_file(path), str(path))


def extract_text(content: bytes, name: str) -> str:
    """Read by the name's ending, or by the content where the ending says nothing."""
    ending = Path(name).suffix.lower()
    if ending in _UNSUPPORTED:
        raise InputError(
            f"Cannot read {name}: {ending} files are not supported. "
            "Save it as DOCX, PDF, Markdown or plain text."
        )
    signed = (module for start, module in _SIGNATURES.items() if content.startswith(start))
    module = _FORMATS.get(ending) or next(signed, None)
    extract = import_module(f"levelwise.text.formats.{module}").extract if module else decode
    text: str = extract(content, name)
    check_text_length(len(text), name)
    if not text.strip():
        raise InputError(f"{name} is empty: it has no text. Put some text in it and save it.")
    return text
