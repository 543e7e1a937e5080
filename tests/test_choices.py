"""The wrong options of a multiple-choice question."""

import random

import pytest

from levelwise import write_questions
from levelwise.core.requests import QuestionRequest
from levelwise.questions.answers import locate
from levelwise.questions.checks.options import Options, options_for
from levelwise.questions.distractors import Distractors
from levelwise.questions.draft import analyse
from levelwise.questions.figures import other_figures
from levelwise.questions.places import sorts_of
from levelwise.questions.source import Source
from levelwise.runtime.catalogue import PROOFREADER
from levelwise.runtime.masked import load_masked

TEXT = "The harbour opened in 1950. Ships bring wheat from Canada."


def wrong_options(text, question, key, **fields):
    source = Source(text)
    draft = analyse(source, locate(source, key), question)
    options_for(QuestionRequest.parse(text=text, **fields), source)(draft)
    return draft.options and [option for option in draft.options if option != key]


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


def test_other_people_are_named_once_and_as_the_key_is():
    source = Source(
        "Maria Lopez opened the harbour. She met Peter Smith in May. Later, Smith wrote to "
        "Anna Keller. Then Lopez thanked John Baker."
    )
    start = source.text.rindex("Lopez")
    full, short = (
        {own.text for own in Distractors(source, 0).people(locate(source, key))}
        for key in ("Maria Lopez", (start, start + 5))
    )
    assert full == {"Peter Smith", "Anna Keller", "John Baker"}
    assert short == {"Smith", "Keller", "Baker"}


@pytest.mark.models
def test_a_city_is_not_offered_beside_its_country():
    names = ["Madrid", "Spain", "southern Spain", "Europe"]
    assert sorts_of(names, load_masked(PROOFREADER)) == ["town", "country", "country", "continent"]
    text = "The firm is based in Spain. It has a large office in Madrid, and sells all over Europe."
    wrong = wrong_options(text, "Where does the firm have a large office?", "Madrid")
    assert len(wrong) == 3
    assert not {"Spain", "Europe"} & set(wrong)


@pytest.mark.models
def test_options_differ_from_the_key_in_one_word_within_the_level():
    text = "Every evening, the widow's only son sat by the fire and played an old guitar."
    item = text, "What did the son play?", "an old guitar"
    wrong = wrong_options(*item)
    assert len(set(wrong)) == 3
    for article, *words in map(str.split, wrong):
        assert (words[0] == "old") != (words[1] == "guitar")
        assert article == ("an" if words[0][0] in "aeiou" else "a")
    assert "an old violin" in wrong
    assert "an old violin" not in (wrong_options(*item, level="A1") or [])


@pytest.mark.models
def test_a_list_is_not_offered_with_one_member_changed():
    text = "The ships bring wheat and timber from Canada."
    assert wrong_options(text, "What do the ships bring?", "wheat and timber") is None


@pytest.mark.models
def test_choice_questions(article):
    result = write_questions(article, count=4, kind="choice")
    assert len(result.questions) == 4
    for question in result.questions:
        assert len({option.lower() for option in question.options}) == 4
        assert question.answer in question.options
        assert len({option[0].isdigit() for option in question.options}) == 1


@pytest.mark.models
def test_the_key_takes_every_place():
    source, places = Source(TEXT), set()
    for seed in range(24):
        draft = analyse(source, locate(source, "1950"), "When did the harbour open?")
        assert Options(source, seed)(draft) is None
        places.add(draft.options.index("1950"))
    assert places == {0, 1, 2, 3}
