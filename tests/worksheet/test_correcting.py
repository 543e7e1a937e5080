"""A worksheet's items keep their places when its text is corrected or they are reworded."""

import pytest
from browsing import OTHER_TEXT, TEXT, sheet
from hypothesis import given
from hypothesis import strategies as st

from levelwise import Worksheet
from levelwise.languages.text import Text
from levelwise.tasks.locating import Locator
from levelwise.worksheet.correcting import corrected

SHEET = Worksheet.model_validate(sheet())
BUILT = "Maria Lopez built the lighthouse in 1902 🌊 because many ships sank there."


@pytest.mark.parametrize(
    ("text", "answer", "evidence", "paragraph"),
    [
        (TEXT.replace("\n", "\r\n"), "1902", BUILT, 2),
        (TEXT.replace("Maria", "😀 Marta"), "1902", BUILT.replace("Maria", "😀 Marta"), 2),
        (TEXT.replace("1902", "May 1920"), "May 1920", BUILT.replace("1902", "May 1920"), 2),
        (TEXT.replace("high.\n\n", "high. "), "1902", BUILT, 1),
        (TEXT.replace("lighthouse\n", "lighthouse.\n"), "1902", BUILT, 3),
        (TEXT.replace(BUILT, "").replace("Its lamp", f"{BUILT} Its lamp"), "1902", BUILT, 2),
        (TEXT.replace(BUILT, ""), "1902", "", 2),
        (TEXT.replace("Its lamp burns oil from Spain.", ""), "1902", BUILT, None),
    ],
)
def test_items_follow_a_correction(text, answer, evidence, paragraph):
    new = corrected(SHEET, text)
    question = new.questions[0]
    assert (question.answer, text[question.evidence_start : question.evidence_end]) == (
        answer,
        evidence,
    )
    assert text[question.answer_start : question.answer_end] == (answer if evidence else "")
    assert new.exercises[1].items[0].paragraph == paragraph


def test_a_corrected_key_takes_its_option_and_title_along_and_drops_its_old_wordings():
    old = SHEET.model_copy(deep=True)
    old.questions[0].options, old.questions[0].accepted = ["1890", "1902"], ["in 1902"]
    new = corrected(old, TEXT.replace("1902", "1920").replace("The lighthouse", "The beacon"))
    assert (new.title, new.questions[0].options, new.questions[0].accepted) == (
        "The beacon",
        ["1890", "1920"],
        [],
    )


def test_another_text_is_no_correction(article):
    assert [corrected(SHEET, text) for text in (OTHER_TEXT, article, "The")] == [None] * 3


def test_two_corrections_far_apart_in_a_long_text():
    filler = " ".join(f"Ship {number} sank." for number in range(3000))
    old = SHEET.model_copy(update={"text": f"{TEXT}\n\n{filler} Teh end."})
    new = corrected(old, old.text.replace("Maria", "Mia").replace("Teh", "The"))
    assert new.questions[0].answer_start == SHEET.questions[0].answer_start - 2


@given(st.integers(0, len(TEXT)), st.integers(0, 30), st.text("ab 1.\n中🌊", max_size=8))
def test_any_edit_leaves_a_sheet_that_fits_its_text(start, length, typed):
    text = TEXT[:start] + typed + TEXT[start + length :]
    new = Worksheet.model_validate(corrected(SHEET, text).model_dump())
    for own in new.questions:
        assert text[own.answer_start : own.answer_end] in (own.answer, "")
        assert (
            own.evidence_start
            <= own.answer_start
            <= own.answer_end
            <= own.evidence_end
            <= len(text)
        )
    assert (new.exercises[1].items[0].paragraph or 1) <= Text(text).paragraphs.number_at(len(text))


@pytest.mark.parametrize(
    ("wording", "answer", "start"),
    [
        ("Where was Ana born?", "Lisbon", 16),
        ("Where was her concert?", "lisbon", 60),
        ("How many songs were there?", "7", 77),
        ("Whose were they?", "Rui's", 88),
    ],
)
def test_the_use_of_an_answer_that_fits_the_question(wording, answer, start):
    text = (
        "Ana was born in Lisbon in 1972.\n\nShe gave her concert there, Lisbon. "
        "She sang 7 songs of Rui’s."
    )
    place = Locator(Text(text)).locate(wording, answer)
    assert place.answer_start == text.lower().index(answer.lower().replace("'", "’"), start)
