"""True or false, from the scripted language model and the real entailment model."""

import pytest
from scripted import STATEMENTS

from levelwise import make_worksheet
from levelwise.core.worksheet import Statement
from levelwise.core.worksheet_requests import WorksheetRequest
from levelwise.models.choice import BUILT_IN
from levelwise.tasks import true_false
from levelwise.tasks.material import Material

pytestmark = pytest.mark.models
TEXT = "The harbour was built in 1950 by the town council. Ships bring wheat from Canada."


def first_fault(statement, is_true, correction=None):
    material = Material(WorksheetRequest.parse(text=TEXT, level="A2"), [], [], set(), BUILT_IN)
    item = Statement(statement=statement, is_true=is_true, correction=correction)
    return next(true_false.faults(item, [], material), "")


@pytest.mark.parametrize(
    ("statement", "is_true", "fault"),
    [
        ("The harbour dates from 1950.", True, ""),
        ("The harbour dates from 1980.", False, ""),
        ("The harbour dates from 1980.", True, "The text does not seem to say this."),
        ("The harbour dates from 1950.", False, "The text does not seem to contradict this."),
        (
            "The harbour was built in 1980 by the town council.",
            False,
            "It copies the text's words.",
        ),
        ("It dates from 1950.", True, "It is not clear by itself who or what is meant."),
        ("The council erected a harbour.", True, "Above the level: erected."),
        ("The harbour is " + "very " * 14 + "old.", True, "It is not one short sentence."),
    ],
)
def test_faults(model, statement, is_true, fault):
    model.on("Statement:", str(is_true))
    assert first_fault(statement, is_true) == fault


def test_the_language_model_must_agree_too(model):
    model.on("Statement:", "Unknown")
    assert "does not seem to say" in first_fault("The harbour dates from 1950.", True)


def test_a_false_statement_is_no_mere_negation():
    assert "“not”" in first_fault("Canada does not sell wheat.", False, "Canada sells wheat.")


def test_both_kinds_are_made_from_different_sentences(article):
    fields = {"word_count": 0, "questions": 0, "exercises": {"true_false": 4}}
    [exercise] = make_worksheet(article, level="B1", **fields).exercises
    assert sorted(item.is_true for item in exercise.items) == [False, False, True, True]
    assert len({item.correction or item.statement for item in exercise.items}) == 4
    corrections = {(item.correction, item.statement) for item in exercise.items if not item.is_true}
    assert corrections <= set(STATEMENTS.values())
