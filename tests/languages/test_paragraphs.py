"""A text's paragraphs as a sheet numbers them."""

import pytest

from levelwise.languages.text import Text


def test_paragraphs_are_numbered_without_the_headings():
    text = "Bees\n\nBees make\nhoney.\n\nIn winter\n\nThey rest."
    paragraphs = Text(text).paragraphs
    assert paragraphs.all == [
        (None, "Bees"),
        (1, "Bees make honey."),
        (None, "In winter"),
        (2, "They rest."),
    ]
    assert paragraphs.number_at(text.index("rest")) == 2


@pytest.mark.parametrize("line", ["Then he said,", "“But I—”", "他说："])
def test_a_line_that_runs_on_is_no_heading(line):
    assert Text(f"{line}\n\nCome in.").paragraphs.all == [(1, line), (2, "Come in.")]
