"""Typed answers, marked by the function and by the pupils' page."""

import random
import subprocess
import sys

import pytest
from answer_cases import CASES, KEYS, question_of
from hypothesis import given
from hypothesis import strategies as st

from levelwise import InputError, mark_answer
from levelwise.marking.figures import spelt
from levelwise.marking.scheme import exact_scheme, question_scheme
from levelwise.marking.script import marker_script
from levelwise.marking.terms import terms
from levelwise.marking.verdict import judge
from levelwise.marking.wordings import other_wordings
from levelwise.tasks.kinds.gap_fill import Gap
from levelwise.tasks.kinds.ordering import Jumble


@pytest.mark.parametrize(("question", "key"), KEYS)
def test_what_pupils_type(question, key):
    cases = [case[2:] for case in CASES if case[:2] == (question, key)]
    for accepted in ([], other_wordings(question, key)):
        item = question_of(question, key, accepted=accepted)
        marks = [(typed, mark_answer(item, typed), allowed) for typed, allowed in cases]
        assert [mark for mark in marks if mark[1] not in mark[2]] == []
        assert {mark_answer(item, own) for own in (key, *accepted)} == {"right"}


@pytest.mark.parametrize(
    ("question", "key", "wordings"),
    [
        ("When did it open?", "2008", ["in 2008", "two thousand and eight"]),
        ("Why did they stay?", "because it rained", ["it rained"]),
        ("When did it open?", "before 1900", ["before nineteen hundred"]),
        ("Where is it?", "under the bed", []),
        ("In what order did they come?", "Ann and Tom", []),
        ("Which virus was it?", "COVID-19", []),
        ("他在哪儿？", "图书馆", ["圖書館"]),
    ],
)
def test_other_wordings(question, key, wordings):
    assert other_wordings(question, key) == wordings


def test_the_teachers_own_wordings_are_widened_like_the_key():
    item = question_of("How long did it last?", "a long time", accepted=["twelve weeks"])
    assert mark_answer(item, "It lasted for 12 weeks.") == "right"


def test_an_option_is_chosen_by_its_words_or_its_letter():
    options = ["in the red boat", "in the red coat", "B"]
    item = question_of("Where were they?", options[1], options=options)
    typed = ["In the red coat.", "the red coat", "in the red boat", "a)", "B"]
    assert [mark_answer(item, own) for own in typed] == ["right"] * 2 + ["wrong"] * 3
    assert mark_answer(item.model_copy(update={"options": options[:2]}), "B") == "right"


@pytest.mark.parametrize(
    ("item", "marks"),
    [
        (
            Gap(before="我在", answer="图书馆", after="看书。"),
            {" 图书馆。": "right", "圖書館": "right", "tushuguan": "unsure", "图书": "wrong"},
        ),
        (
            Gap(before="She ", answer="went", after=" home."),
            {"Went": "right", "goes": "wrong", "": "wrong"},
        ),
        (
            Jumble(parts=["left.", "ship", "Tom’s"], answers=["Tom’s ship left."]),
            {"tom's ship left": "right", "Tom's shipp left": "unsure", "Tom's left ship": "wrong"},
        ),
        (
            Jumble(parts=["你。", "爱", "我"], answers=["我爱你。"]),
            {"我 爱 你.": "right", "你爱我。": "wrong"},
        ),
    ],
)
def test_gaps_and_orderings_need_their_exact_words(item, marks):
    assert {typed: mark_answer(item, typed) for typed in marks} == marks


@given(st.integers(0, 10**13))
def test_a_number_is_the_same_in_words_and_in_digits(number):
    assert terms(spelt(number)) == terms(f"{number:,}") == [str(number)]


_PIECES = """1 07 12 30 1990 2,500 0.5 one a an half hundred million first 3rd and to between of May
Mar. pm : . , - / $ % ° km years the in not over İ 中 😀""".split()


@given(
    st.lists(st.tuples(st.sampled_from(_PIECES), st.sampled_from("  ,")), min_size=1, max_size=5)
)
def test_any_key_and_its_wordings_are_right(pieces):
    key = "".join(piece + space.strip(",") for piece, space in pieces)
    for question in ("When was it?", "How many seeds are there?"):
        wordings = other_wordings(question, key)
        item = question_of(question, key, accepted=wordings[:3])
        assert {mark_answer(item, own) for own in (key, *wordings[:3])} == {"right"}


def test_bad_input():
    item = question_of("When?", "2008")
    assert mark_answer(item, "2008 " * 10**6) == "unsure"
    with pytest.raises(InputError, match="Cannot mark 2008"):
        mark_answer(item, 2008)
    with pytest.raises(InputError, match="Give a Question"):
        mark_answer("2008", "2008")


def test_marking_loads_no_model():
    script = (
        "import sys, levelwise\n"
        f"item = levelwise.Question(**{question_of('What?', 'a car').model_dump()})\n"
        "assert levelwise.mark_answer(item, 'cars') == 'right'\n"
        "assert not {'torch', 'ctranslate2', 'transformers'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_script_agrees_with_the_function_on_jumbled_answers(browser):
    rng = random.Random(0)
    words = [word for case in CASES for word in case[2].split()]
    words += "½ 1½ .5 0 007 İ ß 😀 𠮷 ٣ \u200b \t \xa0 __proto__ hundred point and a half".split(
        " "
    )
    rows = []
    for question, key, typed, _ in CASES * 3:
        own = typed.split()
        for _ in range(rng.randrange(4)):
            own.insert(rng.randrange(len(own) + 1), rng.choice(words + words[-15:] * 20))
        rows.append(
            (KEYS.index((question, key)) * 2 + (rng.random() < 0.2), rng.choice("  -,").join(own))
        )
    schemes = [own for q, key in KEYS for own in (question_scheme(q, key), exact_scheme([key]))]
    page = browser.new_page()
    page.add_script_tag(content=marker_script())
    theirs = page.evaluate(
        "([schemes, rows]) => rows.map(([at, typed]) => [terms(typed), judge(schemes[at], typed)])",
        [schemes, rows],
    )
    page.close()
    assert theirs == [[terms(typed), judge(schemes[at], typed)] for at, typed in rows]
