"""A word's meaning in its text, from the scripted language model."""

import re
from unittest.mock import patch

import pytest

from levelwise.languages.chinese import CHINESE
from levelwise.languages.english import ENGLISH
from levelwise.languages.english.dictionary import EnglishDictionary
from levelwise.languages.grading.ceiling import Ceiling
from levelwise.languages.requests import Request
from levelwise.meanings import choosing, explain
from levelwise.meanings.choosing import uses_meaning
from levelwise.meanings.meant import Meant

pytestmark = pytest.mark.models
A2 = Ceiling(ENGLISH.vocabulary(Request()), "A2")
SENTENCE = "Cars put a lot of carbon into the air."
PLAIN = "a black material in all living things"


def carbon(model, *proposed):
    """As if the learners' dictionary lacked it, so that the model writes its meaning."""
    model.on("Word: carbon [(]noun", *proposed)
    with patch.object(EnglishDictionary, "definitions", return_value=[]):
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
    assert (meaning.wording, "element" in " ".join(meaning.others)) == (None, True)


@pytest.mark.parametrize(
    ("word", "part", "sentence", "sense"),
    [
        ("charge", "verb", "The police charged him with murder.", "court"),
        ("charge", "verb", "The hotel charges fifty dollars a night.", "price"),
        ("spine", "noun", "The doctor said that the fall had hurt her spine.", "bones"),
        ("tablet", "noun", "Swallow one tablet with water after each meal.", "medicine"),
    ],
)
def test_a_clear_sense_is_found_without_the_language_model(model, word, part, sentence, sense):
    found = explain(word, part, [sentence], A2, model)
    assert (sense in found.wording, found.part, model.asked) == (True, part, [])
    assert found.others
    assert found.wording not in found.others


def test_a_word_with_no_part_of_speech_in_its_text_may_have_any_listed_one(model):
    found = explain("minus", None, ["Machines cool the rooms to minus 18 degrees."], A2, model)
    assert (found.wording[:11], found.part) == ("less than 0", "adjective")


@pytest.mark.parametrize("sense", ["price", "court"])
def test_the_model_decides_a_sense_that_is_in_doubt(model, sense, monkeypatch):
    monkeypatch.setattr(choosing, "_SURE", 1.0)
    monkeypatch.setattr(choosing, "_LEAST_OFFERED", 0.0)
    model.on("Which meaning", lambda ask: re.search(rf"(?m)^(.)\. .*{sense}", ask)[1])
    assert sense in explain("charge", "verb", ["They charged him."], A2, model).wording
    assert model.asked_about(r"They \[charged\] him")


@pytest.mark.parametrize(
    ("sentence", "is_meant"),
    [("I take two tablets for my headache.", True), ("I watch films on my new tablet.", False)],
)
def test_an_example_s_sense_is_weighed_against_the_other_listed_ones(model, sentence, is_meant):
    [pill] = (own for own in ENGLISH.dictionary.definitions("tablet") if "medicine" in own.wording)
    assert uses_meaning(Meant("tablet", pill.wording), sentence, A2.vocabulary, model) == is_meant


def test_an_example_is_not_turned_down_for_having_a_rare_sense(model):
    [kind] = (own for own in ENGLISH.dictionary.definitions("variety") if "plant" in own.wording)
    sentence = "This variety of rice grows well in dry places."
    assert uses_meaning(Meant("variety", kind.wording), sentence, A2.vocabulary, model)


@pytest.mark.parametrize("verdict", ["Yes", "No"])
def test_a_teacher_s_own_meaning_is_put_to_the_model(model, verdict):
    model.on("Definition: a pill", verdict)
    found = uses_meaning(Meant("tablet", "a pill"), "Take a tablet.", A2.vocabulary, model)
    assert found == (verdict == "Yes")


def test_with_no_text_a_word_has_its_commonest_sense_and_no_model_is_asked(model):
    found = explain("tunnel", None, [], A2, model)
    assert ("under" in found.wording, found.part, model.asked) == (True, "noun", [])


def test_a_word_that_the_dictionary_lacks_has_wordnet_s_first_sense_put_simply(model):
    model.on("Word: crag", "a very high rock")
    found = explain("crag", None, [], A2, model)
    assert found[:2] == ("a very high rock", "noun")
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
