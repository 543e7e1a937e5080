"""Questions from the real writer and reader."""

import json
from statistics import fmean

import pytest

from levelwise import profile_text, write_questions
from levelwise.questions.answers import locate
from levelwise.questions.checks.premise import passage_implies_it
from levelwise.questions.checks.proofreading import reads_naturally
from levelwise.questions.checks.reading import no_answer_elsewhere, reader_finds_answer
from levelwise.questions.draft import analyse
from levelwise.questions.source import Source
from levelwise.runtime.catalogue import ENTAILMENT, PROOFREADER, READER
from levelwise.runtime.entailment import load_entailment
from levelwise.runtime.masked import load_masked
from levelwise.runtime.reader import load_reader

pytestmark = pytest.mark.models


def assert_sound(result):
    for item in result.questions:
        assert result.text[item.answer_start : item.answer_end] == item.answer
        assert item.evidence_start <= item.answer_start < item.answer_end <= item.evidence_end
        assert item.question.endswith("?")
    assert len({item.question for item in result.questions}) == len(result.questions)


def asked(result):
    return [item.question for item in result.questions]


@pytest.fixture(scope="module")
def quiz(article):
    return write_questions(article)


def test_ten_different_questions_from_the_whole_text(quiz, article):
    assert_sound(quiz)
    starts = [item.answer_start for item in quiz.questions]
    assert (len(starts), quiz.shortfall, quiz.text) == (10, None, article)
    assert starts == sorted(starts)
    assert {3 * start // len(article) for start in starts} == {0, 1, 2}


def test_mixed_is_up_to_half_hard(quiz):
    scores = {
        kind: [item.difficulty_score for item in quiz.questions if item.difficulty == kind]
        for kind in ("easy", "hard")
    }
    # An easy question takes the place of a missing hard one, and processors differ on which pass.
    assert (len(quiz.questions), len(scores["hard"]) in (3, 4, 5)) == (10, True)
    assert fmean(scores["easy"]) < fmean(scores["hard"])


def test_no_question_holds_an_answer_of_its_quiz(quiz):
    asked_for = " ".join(asked(quiz)).lower()
    assert [item.answer for item in quiz.questions if item.answer.lower() in asked_for] == []


def test_another_seed_gives_another_set(quiz, article):
    assert len(set(asked(write_questions(article, seed=1))) - set(asked(quiz))) >= 3


def test_the_same_seed_gives_the_same_result(cases):
    assert write_questions(cases["messy"], count=2) == write_questions(cases["messy"], count=2)


def test_twenty_thousand_words_are_covered_to_the_end(article):
    text = "\n\n".join([article] * 58)
    result = write_questions(text, difficulty="easy")
    assert_sound(result)
    starts = [item.answer_start / len(text) for item in result.questions]
    assert len(starts) == 10
    assert min(starts) < 0.2 < 0.8 < max(starts)


def test_messy_text(cases):
    result = write_questions(cases["messy"], count=4)
    assert_sound(result)
    assert len(result.questions) == 4
    for item in result.questions:
        assert result.text[item.evidence_start : item.evidence_end].endswith((".", ".”"))
        assert item.evidence_start > len("The Night Library")


def test_the_standalone_seven(cases):
    [item] = write_questions(cases["repeats"], answers=["7"]).questions
    assert item.answer_start == cases["repeats"].index("was 7.") + 4


def test_the_second_lisbon_is_about_the_concert(cases):
    start = cases["repeats"].rindex("Lisbon")
    [item] = write_questions(cases["repeats"], answers=[(start, start + 6)]).questions
    assert "concert" in item.question
    assert "born" not in item.question
    assert "pianist" in cases["repeats"][item.evidence_start : item.evidence_end]


def test_two_answers_get_two_independent_questions(cases):
    first, second = write_questions(cases["repeats"], answers=["Lisbon", "Porto"]).questions
    assert (first.answer, first.difficulty) == ("Lisbon", "easy")
    assert (second.answer, second.difficulty) == ("Porto", "hard")
    assert "born" in first.question
    assert "born" not in second.question


def test_rare_letters_survive(cases):
    answers = ["the plankton", "São Tomé", "24 °C", "sunrise"]
    questions = " ".join(asked(write_questions(cases["names"], answers=answers, difficulty="easy")))
    assert "Łódź" in questions
    for whole, piece in (("Łódź", "dź"), ("Łódź", "Lod"), ("Zürich", "rich"), ("São", "o Tom")):
        assert piece not in questions.replace(whole, "")
    assert "<unk>" not in questions


def test_level_bounds_the_new_words(article):
    result = write_questions(article, count=4, level="A1")
    in_text = {word.lemma.lower() for word in profile_text(article).words}
    assert len(result.questions) == 4
    assert set(profile_text(" ".join(asked(result)), level="A1").above) <= in_text


def test_the_reader_rejects_what_the_passage_answers_otherwise(cases):
    source = Source(cases["repeats"])
    second_lisbon = locate(source, (source.text.rindex("Lisbon"), len(source.text.rstrip()) - 1))
    questions = (
        "Where did the pianist give his final concert?",
        "Where was the pianist born?",
        "Where did the pianist's sister study law?",
    )
    drafts = [analyse(source, second_lisbon, question) for question in questions]
    assert reader_finds_answer(source, drafts, reader=load_reader(READER)) == [
        None,
        "the reader finds another answer",
        "the reader finds no answer",
    ]


def test_a_false_assumption_is_rejected():
    source = Source("The theorem was first proved in 1896, long after Gauss had guessed it.")
    questions = ("When was the theorem first proved?", "When did Gauss guess the theorem?")
    drafts = [analyse(source, locate(source, "1896"), question) for question in questions]
    reasons = passage_implies_it(source, drafts, model=load_entailment(ENTAILMENT))
    assert reasons == [None, "assumes what the text does not say"]


def test_the_sentence_before_does_not_hide_what_the_answers_own_says():
    source = Source(
        "The hall was designed by Marek Nowak and opened on 15 December 1999. It is surrounded by "
        "trees. The hall garden, designed by Irena Lis, was opened on 12 June 2002."
    )
    questions = ("Who designed the hall garden?", "Who planted the trees?")
    drafts = [analyse(source, locate(source, "Irena Lis"), question) for question in questions]
    reasons = passage_implies_it(source, drafts, model=load_entailment(ENTAILMENT))
    assert reasons == [None, "assumes what the text does not say"]


def test_a_second_answer_far_away_is_found():
    between = "The weather stayed fine for many weeks. " * 15
    source = Source(f"The farm sells honey. It has a red barn. {between}The farm sells cheese.")
    drafts = [
        analyse(source, locate(source, "honey"), "What does the farm sell?"),
        analyse(source, locate(source, "red"), "What colour is the barn of the farm?"),
    ]
    reasons = no_answer_elsewhere(source, drafts, reader=load_reader(READER))
    assert reasons == ["a second answer", None]


def test_one_short_sentence_gives_a_shortfall_and_status_3(command):
    done = command("questions", "-", "--json", stdin="Maria opened a bakery in Leeds.")
    result = json.loads(done.stdout)
    assert done.returncode == 3
    assert 1 <= len(result["questions"]) == result["shortfall"]["made"] < 10
    assert "Give a longer text" in done.stderr


def test_the_proofreader_rejects_misplaced_small_words():
    source = Source("The probe sent its pictures of Pluto back to Earth.")
    drafts = [
        analyse(source, locate(source, "Earth"), question)
        for question in (
            "Where did the probe send its pictures?",
            "What was the probe send of its pictures at to from?",
        )
    ]
    assert reads_naturally(drafts, model=load_masked(PROOFREADER)) == [None, "ungrammatical"]


def test_the_command_prints_questions_and_answers(command, cases):
    done = command("questions", "-", "--answer", "1972", stdin=cases["repeats"])
    question, answer = done.stdout.splitlines()
    assert (done.returncode, answer.strip()) == (0, "1972")
    assert question.startswith(" 1. ")
    assert "born" in question
    assert question.endswith("? (easy)")
