"""The wrong options of a multiple-choice question."""

import random
import re

import pytest

from levelwise import write_questions
from levelwise.languages.text import Text
from levelwise.questions.answer import locate
from levelwise.questions.draft import analyse
from levelwise.questions.english.options.checks import fault_of_one
from levelwise.questions.english.options.figures import other_figures
from levelwise.questions.english.options.from_text import alike

TEXT = "Every evening, the widow's son sat by the fire. He played an old guitar for his mother."
WRONG = ["a small drum", "a new piano", "a long horn"]


def from_the_text(text, key):
    source = Text(text)
    return list(alike(source, locate(source, key), random.Random(0)))


def letter_of(option):
    return lambda ask: re.search(rf"(?m)^(.)\. {option}$", ask)[1]


@pytest.fixture
def guitar(model):
    model.on(r"\[an old guitar\]", "What did the widow's son play?")
    model.on("Which is right", letter_of("an old guitar"))

    def ask(*proposed, **fields):
        model.on("Right: an old guitar", "; ".join(proposed))
        answers = ["an old guitar"]
        return write_questions(TEXT, answers=answers, kind="choice", difficulty="hard", **fields)

    return ask


@pytest.mark.parametrize(
    ("key", "others"),
    [
        ("more than six", {f"more than {n}" for n in "seven eight nine ten eleven twelve".split()}),
        ("up to 5 days", {"up to 2 days", "up to 3 days", "up to 4 days"}),
        ("two to four hours", set()),
        ("10-15%", set()),
        ("£2m", {"£3m", "£4m", "£5m", "£6m", "£7m", "£8m"}),
        ("£1.8m", {f"£{n // 10}.{n % 10}m" for n in range(12, 25) if n != 18}),
        ("100%", {f"{share}%" for share in range(40, 100, 10)}),
        ("30 June", {f"{day} June" for day in range(24, 29)}),
        ("2013", {str(year) for year in range(2007, 2020)} - {"2013"}),
    ],
)
def test_another_figure_is_near_the_key_and_never_true_as_well(key, others):
    assert set(other_figures(key, random.Random(0))) == others


def test_the_text_s_own_figures_come_first_if_they_have_the_key_s_unit():
    text = "The wall is 40 metres long and 12 metres high. It took 25 years."
    assert from_the_text(text, "40 metres")[0] == "12 metres"
    assert "25 metres" not in from_the_text(text, "40 metres")[:2]


def test_other_people_are_named_once_and_as_the_key_is():
    text = (
        "Maria Lopez opened the harbour. She met Peter Smith in May. Later, Smith wrote to "
        "Anna Keller. Then Lopez thanked John Baker."
    )
    start = text.rindex("Lopez")
    assert from_the_text(text, "Maria Lopez") == ["Peter Smith", "Anna Keller", "John Baker"]
    assert sorted(from_the_text(text, (start, start + 5))) == ["Baker", "Keller", "Smith"]


@pytest.mark.models
@pytest.mark.parametrize(
    "faulty",
    ["a guitar", "a drum and a horn", "an old harpsichord", "he was very sad", "A small drum"],
)
def test_an_option_that_is_right_too_or_unlike_the_key_is_left_out(guitar, faulty):
    [question] = guitar(faulty, *WRONG, level="B1").questions
    assert sorted(question.options) == sorted(["an old guitar", *WRONG])


@pytest.mark.models
@pytest.mark.parametrize(
    ("ask", "picked", "reason"),
    [
        ("Which is right", WRONG[0], "another option may be right"),
        (r"\AQ: ", "an old guitar", "can be answered without the text"),
    ],
)
def test_the_key_must_be_picked_with_the_text_and_only_with_it(guitar, model, ask, picked, reason):
    model.on(ask, letter_of(picked))
    result = guitar(*WRONG)
    assert (result.questions, reason in result.shortfall.reason) == ([], True)


@pytest.mark.models
def test_two_wrong_options_are_too_few(guitar):
    assert "too few wrong options" in guitar(*WRONG[:2]).shortfall.reason


@pytest.mark.models
def test_the_key_takes_every_place(guitar):
    questions = (guitar(*WRONG, seed=seed).questions[0] for seed in range(12))
    assert {own.options.index(own.answer) for own in questions} == {0, 1, 2, 3}


@pytest.mark.models
def test_a_name_has_no_description_for_a_rival():
    source = Text("Ana Silva sold the farm.")
    draft = analyse(source, locate(source, "Ana Silva"), "Who sold the farm?")
    faults = [fault_of_one(source, draft, own, []) for own in ("a local farmer", "Omar Reza")]
    assert faults == ["unlike the key in form", None]


@pytest.mark.models
@pytest.mark.parametrize(
    ("option", "fault"),
    [
        ("the soil is far too rocky", None),
        ("it is too hot to go", "unlike the key in form"),
        ("more rain falls in the summer", "unlike the key in form"),
    ],
)
def test_a_long_key_has_no_short_or_comparing_rival(option, fault):
    source = Text("Few farmers grow rice, because the valley is always too windy.")
    key = locate(source, "the valley is always too windy")
    draft = analyse(source, key, "Why do few farmers grow rice?")
    assert fault_of_one(source, draft, option, []) == fault


def test_a_place_is_no_wrong_person_and_another_century_no_wrong_year():
    text = "In 2009 Maria Lopez met Peter Smith at Victoria Station, which dates from 1860."
    assert from_the_text(text, "Maria Lopez") == ["Peter Smith"]
    assert "1860" not in from_the_text(text, "2009")


@pytest.mark.models
def test_the_model_is_told_the_passage_s_other_things(guitar, model):
    guitar(*WRONG)
    assert model.asked_about(r"\ASetting: evening, fire, mother\n")


@pytest.mark.models
def test_a_long_key_gets_no_options(model):
    key = "sat by the fire and played an old guitar for his mother"
    model.on(r"\[sat by", "What did Hans do every evening?")
    result = write_questions(f"Every evening Hans {key}.", answers=[key], kind="choice")
    assert "too long for options" in result.shortfall.reason
