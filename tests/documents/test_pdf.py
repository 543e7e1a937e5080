"""PDF files, read as their pages show them."""

import io
from pathlib import Path

import pytest
from reportlab.pdfgen.canvas import Canvas

from levelwise.documents.reading import read_document
from levelwise.languages.lists.files import read_word_list
from levelwise.languages.splitting.sentences import split_sentences

FILES = Path(__file__).parents[1] / "cases" / "files"
FULL = "The ferry leaves the harbour at six and it crosses the bay."
OPEN = "Most of the people on board work in the market, and they"


def lines(*texts, top=700, x=72):
    return [(x, top - 14 * row, text) for row, text in enumerate(texts)]


@pytest.fixture
def pdf(write):
    def draw(*pages):
        buffer = io.BytesIO()
        canvas = Canvas(buffer)
        for page in pages:
            for x, y, text, *size in page:
                canvas.setFont("Helvetica", size[0] if size else 12)
                canvas.drawString(x, y, text)
            canvas.showPage()
        canvas.save()
        return write("a.pdf", buffer.getvalue())

    return draw


def test_note_marks_pinyin_and_line_numbers_are_not_read():
    assert read_document(FILES / "note-mark.pdf") == (
        "The bridge opened in 1932 and it still carries trains."
    )
    assert read_document(FILES / "pinyin-above.pdf") == "我们明天去图书馆看书。"
    text = read_document(FILES / "line-numbers.pdf")
    assert text.startswith("The ferry")
    assert "In winter the\ncaptain" in text


@pytest.mark.parametrize("x", [40, 480])
def test_line_numbers_drawn_after_the_text(pdf, x):
    numbers = [(x, 700 - 14 * (number - 1), str(number), 9) for number in (5, 10)]
    assert read_document(pdf(lines(*[OPEN] * 11) + numbers)) == "\n".join([OPEN] * 11)


def test_a_tables_numbers_stay(pdf):
    page = lines(FULL) + lines("5", "10", top=660) + lines("apples", "pears", top=660, x=200)
    assert {"5", "10"} <= set(read_document(pdf(page)).split())


@pytest.mark.parametrize(
    "pages",
    [
        [lines(OPEN, FULL) + lines(OPEN, FULL, top=664)],
        [lines(OPEN, FULL) + lines(OPEN, top=672, x=90) + lines(FULL, top=658)],
        [lines(OPEN, FULL), lines(OPEN.upper()[:30], x=90) + lines("sail. " + FULL, top=686)],
        [lines(OPEN, "eat.", OPEN, "sail.")],
        [[(72, 720, OPEN.title(), 16), *lines(FULL)]],
    ],
)
def test_space_an_indent_or_a_size_parts_paragraphs(pdf, pages):
    assert {own.paragraph for own in split_sentences(read_document(pdf(*pages)))} == {0, 1}


def test_a_full_stop_at_the_margin_ends_no_paragraph(pdf):
    assert "\n\n" not in read_document(pdf(lines(OPEN, FULL, OPEN, FULL, OPEN)))


def test_a_year_on_the_last_line_is_no_page_number(pdf):
    assert read_document(pdf(lines("It opened in", "2008"))) == "It opened in\n2008"
    assert read_document(pdf([*lines("She is", "12"), (300, 40, "7")])) == "She is\n12"
    first = [(300, 40, "1"), *lines("It opened in", "2008")]
    text = read_document(pdf(first, [(300, 40, "2"), *lines("and shut in", "2009")]))
    assert text.split() == "It opened in 2008 and shut in 2009".split()


def test_a_footnote_does_not_interrupt_a_sentence(pdf):
    first = [*lines(FULL, OPEN), (72, 60, "1 A kind of boat.", 9)]
    assert read_document(pdf(first, lines("eat."))) == f"{FULL}\n{OPEN}\neat."


@pytest.mark.parametrize(
    ("capital", "rest", "expected"),
    [("T", "he ferry", "The ferry"), ("A", "fter six", "After six"), ("A", "ferry", "A ferry")],
)
def test_a_drop_capital(pdf, capital, rest, expected):
    page = [(72, 686, capital, 36), *lines(rest, "left", x=99), *lines("the bay.", top=672)]
    assert read_document(pdf(page)) == f"{expected}\nleft\nthe bay."


def test_a_list_in_columns(pdf):
    rows = [("Word", "Meaning", "Level"), ("cat", "pet", "A1"), ("look after", "mind", "B1")]
    page = [
        (72 + 150 * column, 700 - 14 * row, cell)
        for row, cells in enumerate(rows)
        for column, cell in enumerate(cells)
    ]
    assert read_word_list(pdf(page)) == {"cat": "A1", "look after": "B1"}
