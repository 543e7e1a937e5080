"""A word's meaning in its text, from the scripted language model."""

import re

import pytest

from levelwise.languages.chinese import CHINESE
from levelwise.languages.english import ENGLISH
from levelwise.languages.grading.ceiling import Ceiling
from levelwise.languages.requests import Request
from levelwise.meanings import explain

pytestmark = pytest.mark.models
A2 = Ceiling(ENGLISH.vocabulary(Request()), "A2")
SENTENCE = "Cars put a lot of carbon into the air."
PLAIN = "a black material in all living things"


def carbon(model, *proposed):
    """The model finds none of the dictionary's definitions right, and so writes its own."""
    for listed in ENGLISH.dictionary.definitions("carbon"):
        model.on(f"Definition: {listed.wording}", "No")
    model.on("Word: carbon [(]noun", *proposed)
    return explain("carbon", "noun", [SENTENCE], A2, model)


@pytest.mark.parametrize(
    "faulty",
    ["a nonmetallic chemical element", "carbon that is in the air", "a day when we have a party"],
)
def test_a_meaning_that_is_hard_names_the_word_or_is_in_no_dictionary_is_tried_again(model, faulty):
    assert carbon(model, faulty, PLAIN).wording == PLAIN


def test_the_model_is_barred_from_the_word_and_told_which_were_too_hard(model):
    carbon(model, "a nonmetallic thing", PLAIN)
    assert {"carbon", "abundant"} <= next(filter(None, model.banned))
    assert model.asked_about("Do not use: nonmetallic")


def test_another_sense_than_the_text_s_is_rejected(model):
    model.on("Definition: a copy", "No")
    assert carbon(model, "a copy of a letter on paper", PLAIN).wording == PLAIN


def test_an_afterthought_is_cut_off(model):
    assert carbon(model, f"A{PLAIN[1:]}, especially in this case.").wording == PLAIN


def test_with_no_meaning_that_passes_the_teacher_gets_the_dictionary_s_to_choose_from(model):
    model.on("Definition", "No")
    meaning = carbon(model, PLAIN)
    assert (meaning.wording, "chemical" in meaning.others[0]) == (None, True)


@pytest.mark.parametrize("sense", ["price", "court"])
def test_the_model_picks_among_the_dictionary_s_definitions(model, sense):
    model.on("Which meaning", lambda ask: re.search(rf"(?m)^(.)\. .*{sense}", ask)[1])
    found = explain("charge", "verb", ["They charged him."], A2, model)
    assert (sense in found.wording, found.part, len(found.others)) == (True, "verb", 4)
    assert found.wording not in found.others


def test_with_no_text_a_word_has_its_commonest_sense_and_no_model_is_asked(model):
    found = explain("tunnel", None, [], A2, model)
    assert ("under" in found.wording, found.part, model.asked) == (True, "noun", [])


def test_a_word_that_the_dictionary_lacks_has_wordnet_s_first_sense_put_simply(model):
    model.on("Word: elixir", "a sweet drink that is used as medicine")
    found = explain("elixir", None, [], A2, model)
    assert found[:2] == ("a sweet drink that is used as medicine", "noun")
    assert model.asked[0].startswith("Dictionary: ")


def test_a_definition_above_the_class_s_level_is_not_printed(model):
    found = explain("carbon", None, [], Ceiling(A2.vocabulary, "A1"), model)
    assert (found.wording, found.others[0]) == (
        None,
        ENGLISH.dictionary.definitions("carbon")[0].wording,
    )


@pytest.mark.parametrize("gloss", ["meaning", "wish"])
def test_a_chinese_word_gets_the_gloss_that_the_model_finds_in_its_sentence(model, gloss):
    model.on("What does 意思 mean", lambda ask: re.search(rf"(?m)^(.)\. {gloss}$", ask)[1])
    found = explain(
        "意思", None, ["这不是我的意思。"], Ceiling(CHINESE.vocabulary(Request()), "HSK3"), model
    )
    assert found.wording == gloss
