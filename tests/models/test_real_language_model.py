"""The few tests that run the real language model. Each takes some seconds for every item."""

import pytest

from levelwise import profile_text, write_questions
from levelwise.languages.requests import Request, SentenceRequest
from levelwise.languages.text import Text
from levelwise.meanings import explain
from levelwise.models.choice import BUILT_IN
from levelwise.sentences.checks import brief_for, model_objects

pytestmark = [pytest.mark.models, pytest.mark.language_model]


def test_a_banned_word_is_not_written():
    ask = [{"role": "user", "content": "Describe a clear sky in one short sentence."}]
    fields = {"most_tokens": 40, "grammar": 'root ::= [A-Z] [a-z ,]+ "."'}
    words = BUILT_IN.language_model.write(ask, **fields).strip(".").split()
    banned = {word for word in words[1:] if word.isalpha() and len(word) <= 5}
    again = BUILT_IN.language_model.write(ask, banned=banned, **fields).strip(".").split()
    assert (bool(banned), bool(again), banned & set(again)) == (True, True, set())


def test_questions_from_a_messy_text(cases):
    result = write_questions(cases["messy"], count=2, difficulty="easy", level="A2")
    assert len(result.questions) == 2
    assert all(
        own.answer == result.text[own.answer_start : own.answer_end] for own in result.questions
    )
    assert result.signature.models[0].startswith("HuggingFaceTB/SmolLM3-3B@")


def test_the_second_lisbon_is_about_the_concert(cases):
    start = cases["repeats"].rindex("Lisbon")
    [item] = write_questions(cases["repeats"], answers=[(start, start + 6)]).questions
    assert ("concert" in item.question, "born" in item.question) == (True, False)


def test_a_meaning_is_the_text_s_and_within_the_level():
    sentence = "We sat on the bank and watched the boats go by."
    meaning = explain(
        "bank",
        "noun",
        [sentence],
        Text(sentence, Request(level="A2")).ceiling,
        BUILT_IN.language_model,
    )
    assert any(word in meaning.wording for word in ("river", "water"))
    assert profile_text(meaning.wording, level="A2").above == []


@pytest.mark.parametrize(
    ("sentence", "objection"),
    [
        ("After the revelation that her husband was not her father, she left.", "makes no sense"),
        ("The revelation about his past surprised everyone.", None),
    ],
)
def test_sense_that_no_word_list_shows(sentence, objection):
    brief = brief_for(SentenceRequest.parse(keywords=["revelation"], level="B1"))
    assert model_objects(BUILT_IN.language_model, brief, None, brief.analyse(sentence)) == objection
