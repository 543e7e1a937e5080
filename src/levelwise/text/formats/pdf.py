"""The text layer of a PDF file, without page numbers and running heads."""

from collections import Counter
from contextlib import closing

import pypdfium2
import regex

from levelwise.core.errors import InputError
from levelwise.core.limits import check_text_length

# PDFium's mark for a hyphen at which it joined two lines.
_JOINED = regex.compile("[\x02\ufffe]")
_PAGE_NUMBER = regex.compile(r"(?i)[\s–-]*(?:page\s+)?\d{1,4}(?:\s*(?:of|/)\s*\d{1,4})?[\s–-]*")


def extract(content: bytes, name: str) -> str:
    pages, length = [], 0
    try:
        with closing(pypdfium2.PdfDocument(content)) as document:
            for page in document:
                text = _JOINED.sub("-\n", page.get_textpage().get_text_range())
                length += len(text)
                check_text_length(length, name)
                pages.append([line.strip() for line in text.splitlines() if line.strip()])
    except pypdfium2.PdfiumError as error:
        locked = "password" in str(error).lower()
        cause = "is locked with a password" if locked else "is damaged or is not a PDF"
        raise InputError(f"{name} {cause}. Open it and save a new, unlocked copy.") from error
    if not any(pages):
        raise InputError(
            f"{name} has no text in it, so it is probably a scan. "
            "Run text recognition (OCR) on it, or paste its text into a file."
        )
    return "\n".join(_without_furniture(pages))


def _without_furniture(pages: list[list[str]]) -> list[str]:
    def pattern(line: str) -> str:
        return str(regex.sub(r"\A\d+|\d+\Z", "0", line))

    edges = Counter(edge for page in pages for edge in set(map(pattern, page[:2] + page[-2:])))

    def is_furniture(line: str) -> bool:
        repeats = edges[pattern(line)] >= max(2, 0.6 * len(pages))
        return bool(_PAGE_NUMBER.fullmatch(line)) or (repeats and not line.endswith("."))

    return [
        line
        for page in pages
        for index, line in enumerate(page)
        if 2 <= index < len(page) - 2 or not is_furniture(line)
    ]
