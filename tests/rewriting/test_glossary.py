"""The glossary of any text."""

import re

import pytest

from levelwise.languages.requests import Request
from levelwise.languages.text import Text
from levelwise.rewriting.glossary import glossary_of

pytest_plugins = ["stand_ins"]
TEXT = "Two glaciers melted. The glacier near the harbour is melting. One glacier is Vatna."


@pytest.fixture
def gloss(model, stand_ins):
    def entries(text, level="A2", known=None, **options):
        found = glossary_of(Text(text, Request(level=level, known=known)), model, **options)
        return {own.word: own for own in found}

    return entries


def test_each_hard_word_has_one_entry_in_the_text_s_order(gloss):
    entries = gloss(TEXT)
    assert list(entries) == ["glacier", "melt", "harbour"]
    assert (entries["melt"].forms, entries["melt"].part_of_speech) == (
        ["melted", "melting"],
        "verb",
    )
    assert "ice" in entries["glacier"].meaning


def test_taught_and_known_words_are_left_out(gloss):
    assert list(gloss(TEXT, taught=["Glaciers"], known=["melt"])) == ["harbour"]


def test_a_bound_keeps_the_words_that_are_used_most(gloss):
    assert list(gloss(f"A vessel sank. {TEXT}", most=2)) == ["glacier", "melt"]


def test_a_word_with_one_sense_costs_the_model_nothing(gloss, model):
    gloss("We saw a glacier.")
    assert model.asked == []


def test_the_sentence_picks_the_sense(gloss, model):
    model.on("Which meaning", lambda ask: re.search(r"(?m)^(.)\. .*plan", ask)[1])
    assert "plan" in gloss("They abandoned the idea.")["abandon"].meaning
    assert len(model.asked) == 1


def test_small_words_and_acronyms_are_explained_too(gloss):
    entries = gloss("We will not go unless they test the DNA.")
    assert (list(entries), entries["unless"].meaning) == (["unless", "DNA"], "if not")
    assert "says" in gloss("It is cold, according to Tom.")["according"].meaning


def test_a_compound_is_explained_by_its_hard_piece(gloss):
    assert gloss("It is a glacier-like thing.")["glacier-like"].meaning.startswith("glacier: ")


def test_a_meaning_above_the_level_is_better_than_none(gloss, model):
    model.on("Word: flurbish", "an ornamental flourish")
    assert gloss("We saw a flurbish.")["flurbish"].meaning == "an ornamental flourish"


def test_the_dictionary_s_wording_is_given_when_the_model_accepts_none(gloss, model):
    model.on("Yes or No", "No")
    assert "starch" in gloss("It is a starchy food.")["starchy"].meaning
