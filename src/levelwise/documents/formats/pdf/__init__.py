"""The text layer of a PDF file: its prose in paragraphs, or its rows in cells."""

from contextlib import closing

import pypdfium2

from levelwise.core.errors import InputError
from levelwise.core.limits import check_text_length
from levelwise.documents.formats.pdf.furniture import without_furniture, without_line_numbers
from levelwise.documents.formats.pdf.glyphs import read_glyphs, without_guides
from levelwise.documents.formats.pdf.lines import Line, find_lines
from levelwise.documents.formats.pdf.paragraphs import join_lines


def extract(content: bytes, name: str) -> str:
    return join_lines([without_line_numbers(page) for page in _pages(content, name)])


def extract_tables(content: bytes, name: str) -> list[list[list[str]]]:
    lines = [line for page in _pages(content, name) for line in page]
    return [[[cell.text for cell in line.cells] for line in lines]]


def _pages(content: bytes, name: str) -> list[list[Line]]:
    try:
        with closing(pypdfium2.PdfDocument(content)) as document:
            length = 0
            # Counting is much quicker than reading, so a file over the limit is refused first.
            for page in document:
                with closing(page):
                    length += page.get_textpage().count_chars()
                check_text_length(length, name)
            pages = []
            for page in document:
                with closing(page):
                    pages.append(find_lines(without_guides(read_glyphs(page.get_textpage()))))
    except pypdfium2.PdfiumError as error:
        locked = "password" in str(error).lower()
        cause = "is locked with a password" if locked else "is damaged or is not a PDF"
        raise InputError(f"{name} {cause}. Open it and save a new, unlocked copy.") from error
    if not any(pages := without_furniture(pages)):
        raise InputError(
            f"{name} has no text in it, so it is probably a scan. "
            "Run text recognition (OCR) on it, or paste its text into a file."
        )
    return pages
