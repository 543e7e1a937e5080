"""True or false. The tests that are marked run the real entailment model."""

import pytest
from scripted import STATEMENTS

from levelwise import make_worksheet
from levelwise.languages.text import Text
from levelwise.models.choice import BUILT_IN
from levelwise.tasks.kinds.true_false import KIND, Statement
from levelwise.tasks.making import edit_faults
from levelwise.tasks.material import Material
from levelwise.tasks.request import ClassRequest
from levelwise.worksheet.replacing import replace_item
from levelwise.worksheet.requests import ItemRequest

pytest_plugins = ["stand_ins"]
models = pytest.mark.models
TEXT = "The harbour was built in 1950 by the town council. Ships bring wheat from Canada."


def first_fault(statement, is_true, correction=None):
    request = ClassRequest(level="A2")
    material = Material(request, Text(TEXT, request), BUILT_IN)
    item = Statement(statement=statement, is_true=is_true, correction=correction)
    return next(iter(edit_faults(KIND, item, [], material)), "")


@models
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


def test_the_language_model_must_agree_too(model, stand_ins):
    model.on("Statement:", "Unknown")
    assert "does not seem to say" in first_fault("The harbour dates from 1950.", True)


def test_a_false_statement_is_no_mere_negation(stand_ins):
    assert "“not”" in first_fault("Canada does not sell wheat.", False, "Canada sells wheat.")


@models
def test_both_kinds_are_made_from_different_sentences(article):
    fields = {"word_count": 0, "questions": 0, "exercises": {"true_false": 4}}
    [exercise] = make_worksheet(article, level="B1", **fields).exercises
    assert sorted(item.is_true for item in exercise.items) == [False, False, True, True]
    assert len({item.correction or item.statement for item in exercise.items}) == 4
    corrections = {(item.correction, item.statement) for item in exercise.items if not item.is_true}
    assert corrections <= set(STATEMENTS.values())


def sheet_of(article, count, seed=0):
    fields = {"word_count": 0, "questions": 0, "exercises": {"true_false": count}}
    return make_worksheet(article, level="B1", seed=seed, **fields)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("sound_lies", "made"), [(0, 1), (1, 3), (2, 5), (5, 5)])
def test_neither_key_leads_by_more_than_one(article, model, stand_ins, sound_lies, made, seed):
    for _, false in list(STATEMENTS.values())[sound_lies:]:
        model.on(f"Statement: {false}", "Unknown")
    keys = [item.is_true for item in sheet_of(article, 5, seed).exercises[0].items]
    assert abs(keys.count(True) - keys.count(False)) == 1
    # A sentence whose true statement was taken first can give no false one.
    assert made - 2 <= len(keys) <= made


@pytest.mark.parametrize("index", range(2))
def test_a_replacement_keeps_the_balance(article, stand_ins, index):
    request = ItemRequest(level="B1", worksheet=sheet_of(article, 2), part=KIND.name, index=index)
    new = replace_item(request)
    assert (new.is_true, new in request.items) == (request.item.is_true, False)
