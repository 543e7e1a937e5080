"""Questions from the scripted language model and the quick writer, checked by the real reader."""

import json

import pytest
from scripted import QUESTIONS, REWORDINGS

from levelwise import write_questions
from levelwise.languages.text import Text
from levelwise.questions.answer import locate
from levelwise.questions.draft import analyse
from levelwise.questions.english.answers.keys import labelled_draft, place_key
from levelwise.questions.english.checks.reading import finds_answer, no_answer_elsewhere
from levelwise.questions.english.conversation import leading_up_to
from levelwise.questions.english.writer import ModelWriter
from levelwise.questions.job import build_questions
from levelwise.questions.request import QuestionRequest

pytestmark = pytest.mark.models
VERDICT = "\nCheck: "
HARBOUR = "The harbour opened in 1950. Ships bring wheat from Canada."


def assert_sound(result):
    for item in result.questions:
        assert result.text[item.answer_start : item.answer_end] == item.answer
        assert item.evidence_start <= item.answer_start < item.answer_end <= item.evidence_end
        assert item.question.endswith("?")
    assert len({item.question for item in result.questions}) == len(result.questions)


def asked(result):
    return [item.question for item in result.questions]


def test_questions_come_from_the_whole_text_in_its_order_and_as_they_pass(article):
    shown = []
    request = QuestionRequest.parse(text=article, count=6, difficulty="easy")
    quiz = build_questions(request, show=shown.append)
    assert_sound(quiz)
    starts = [item.answer_start for item in quiz.questions]
    assert (len(starts), quiz.shortfall, starts) == (6, None, sorted(starts))
    assert {3 * start // len(article) for start in starts} == {0, 1, 2}
    assert [len(own) for own in shown] == [1, 2, 3, 4, 5]
    assert all(item in quiz.questions for own in shown for item in own)


def test_a_hard_question_is_an_easy_one_without_its_hints(article, model):
    [easy], [hard] = (
        write_questions(article, answers=["a single new disease"], difficulty=own).questions
        for own in ("easy", "hard")
    )
    assert (hard.question, hard.difficulty) == (REWORDINGS[easy.question], "hard")
    [ask] = model.asked_about("Answer: a single new disease\nAvoid")
    assert ask.endswith("Avoid: destroy, whole, harvest")


@pytest.mark.parametrize(
    ("rewording", "made"),
    [
        ("Which country does the wheat come from?", 1),
        ("Which country sells the cheapest wheat?", 0),
    ],
)
def test_a_rewording_that_adds_a_fact_is_dropped(model, rewording, made):
    model.on("Answer: Canada", rewording)
    source = Text(HARBOUR)
    easy = analyse(source, locate(source, "Canada"), "Where do ships bring wheat from?")
    assert len(list(ModelWriter(model, source, 0).harder(easy, 0))) == made


def test_a_failed_rewording_is_tried_again_with_fewer_words_to_avoid(article, model):
    model.on("Avoid: destroy, whole, harvest", "What could the cheapest farms buy?")
    quiz = write_questions(article, answers=["a single new disease"], difficulty="hard")
    assert asked(quiz) == [REWORDINGS["What could destroy a whole harvest?"]]


def test_the_model_is_shown_the_answer_in_its_sentence_and_the_one_that_that_leans_on(model):
    text = "It rained. Maria came home [sic]. She made some hot tea. It was late."
    write_questions(text, answers=["hot tea"], difficulty="easy")
    assert model.asked[0] == "Maria came home (sic). Maria made some [hot tea].\nAnswer: hot tea"


def test_a_rewording_that_is_still_easy_is_reworded_in_its_turn(model):
    model.on("Question: Where do ships bring", "Where do boats bring wheat from?")
    model.on("Question: Where do boats bring", "Which country does the wheat come from?")
    source = Text(HARBOUR)
    easy = analyse(source, locate(source, "Canada"), "Where do ships bring wheat from?")
    drafts = list(ModelWriter(model, source, 0).harder(easy, 0))
    assert [own.question for own in drafts][1:] == ["Which country does the wheat come from?"]


def test_the_model_reads_up_to_a_sentence_in_turns_that_the_next_one_keeps():
    source = Text("Ana is a vet. She lives in Porto. Her dog is old.")
    second, third = (leading_up_to(source, range(n, n + 1), "reading.question") for n in (1, 2))
    turns = ["New text: Ana is a vet.", "-", "She lives in Porto.", "-", "Her dog is old."]
    assert ([own["content"] for own in third[-5:]], third[:-2]) == (turns, second)


def test_a_class_s_history_moves_the_border():
    request = QuestionRequest.parse(text=HARBOUR, shift=1)
    usual, shifted = (
        analyse(source, locate(source, "Canada"), "Which country do ships bring food from?")
        for source in (Text(HARBOUR), Text(HARBOUR, request))
    )
    assert shifted.hardness == usual.hardness + 1


def test_a_mixed_quiz_has_both_and_easy_ones_make_up_for_missing_hard_ones(article):
    labels = [own.difficulty for own in write_questions(article, count=8).questions]
    assert (len(labels), 1 <= labels.count("hard") <= 4) == (8, True)
    hard = write_questions(article, count=8, difficulty="hard")
    assert {own.difficulty for own in hard.questions} == {"hard"}
    assert "no more different hard questions" in hard.shortfall.reason


def test_the_model_s_verdict_decides_even_for_the_quick_writer(model):
    model.on(VERDICT, "No")
    for writer in (None, "quick"):
        result = write_questions(HARBOUR, answers=["1950"], difficulty="easy", model=writer)
        assert result.questions == []
        assert "does not clearly give this answer" in result.shortfall.reason


def test_a_word_above_the_level_is_barred_and_rejected(model):
    model.on(r"\[1950\]", "When was the harbour inaugurated?", "When did the harbour open?")
    result = write_questions(HARBOUR, answers=["1950"], difficulty="easy", level="A1")
    assert (asked(result), "inaugurated" in model.banned[0]) == (
        ["When did the harbour open?"],
        True,
    )


def test_a_chat_model_s_decoration_is_no_part_of_a_question(model):
    reply = "Sure:\n\n**1.** **Question:** When did the harbour open?\n   *Answer:* In 1950."
    model.on(r"\ANew text: .*war\.\Z", reply)
    text = "The harbour opened in 1950, after the war."
    [item] = write_questions(text, count=1, difficulty="easy").questions
    assert (item.question, item.answer) == ("When did the harbour open?", "in 1950")
    assert "1950" in item.accepted


@pytest.mark.parametrize(
    ("question", "given", "key"),
    [
        ("What did the ticket cost?", "250", "$250"),
        (
            "What did Ana lose?",
            "the bag she had bought in Rome",
            "the bag that she had bought in Rome",
        ),
        ("Where did Ana buy the bag?", "She bought the bag in Rome.", "Rome"),
        ("Where did Ana buy the bag?", "in Paris", None),
        ("What did the ticket cost?", "$250 for each person", "$250"),
        ("Who found the bag?", "Tom Baker, a local driver", "Tom Baker"),
        ("How old was the bag?", "10 and 20 years old", "between 10 and 20 years old"),
    ],
)
def test_the_model_s_answer_becomes_a_span(question, given, key):
    source = Text(
        "The ticket cost $250. Ana lost the bag that she had bought in Rome. "
        "The bag was between 10 and 20 years old. Tom Baker, a local driver, found it."
    )
    found = place_key(source, 0, question, given)
    assert (found and source.string[found.start : found.end]) == key


def test_a_key_does_not_say_again_what_the_question_does():
    source = Text("On an island about 1,300 kilometres from the North Pole, there is a grey door.")
    given = "On an island about 1,300 kilometres from the North Pole"
    found = place_key(source, 0, "How far from the North Pole is the door?", given)
    assert found.line(source).removeprefix("about ") == "1,300 kilometres"


def test_another_seed_asks_about_other_answers_first(article, model):
    write_questions(article, count=2, difficulty="easy")
    first = model.asked[0]
    model.asked.clear()
    write_questions(article, count=2, difficulty="easy", seed=1)
    assert ("[" in first, "[" in model.asked[0]) == (False, True)


def test_a_book_is_read_only_here_and_there(article, model):
    text = "\n\n".join([article] * 58)
    result = write_questions(text, count=4, difficulty="easy")
    assert_sound(result)
    starts = [item.answer_start / len(text) for item in result.questions]
    assert (len(starts), min(starts) < 0.5 < max(starts)) == (4, True)
    assert len(model.asked) <= 40


def test_a_replacement_repeats_nothing_beside_it(article):
    request = QuestionRequest.parse(text=article, count=3, difficulty="easy")
    first = build_questions(request).questions
    more = build_questions(request, beside=first).questions
    assert len({own.answer for own in first + more}) == 6
    assert {own.question for own in more} <= set(QUESTIONS.values())


def test_the_quick_writer_on_a_messy_text(cases):
    result, again = (write_questions(cases["messy"], count=3, model="quick") for _ in range(2))
    assert_sound(result)
    assert (len(result.questions), result) == (3, again)
    assert result.signature.models[1].startswith("levelwise/questions-en@")
    for item in result.questions:
        assert result.text[item.evidence_start : item.evidence_end].endswith((".", ".”"))
        assert item.evidence_start > len("The Night Library")


def test_the_quick_writer_keeps_rare_letters(cases):
    answers = ["the plankton", "São Tomé", "24 °C", "sunrise"]
    result = write_questions(cases["names"], answers=answers, difficulty="easy", model="quick")
    questions = " ".join(asked(result))
    assert "Łódź" in questions
    for whole, piece in (("Łódź", "dź"), ("Łódź", "Lod"), ("Zürich", "rich"), ("São", "o Tom")):
        assert piece not in questions.replace(whole, "")
    assert "<unk>" not in questions


def test_the_reader_rejects_what_the_passage_answers_otherwise(cases):
    source = Text(cases["repeats"])
    second_lisbon = locate(
        source, (source.string.rindex("Lisbon"), len(source.string.rstrip()) - 1)
    )
    questions = (
        "Where did the pianist give his final concert?",
        "Where was the pianist born?",
        "Where did the pianist's sister study law?",
    )
    drafts = [analyse(source, second_lisbon, question) for question in questions]
    assert [finds_answer(source, draft) for draft in drafts] == [
        None,
        "the reader finds another answer",
        "the reader finds no answer",
    ]


def test_no_other_key_gives_a_question_another_label():
    source = Text("Ana finally sold the old red car quickly. It had been her father's.")
    question, labels = "What did Ana get rid of quickly?", set()
    for key in (
        "the old red car",
        "old red car",
        "finally sold the old red car",
        "red car quickly",
    ):
        labels.add(labelled_draft(source, locate(source, key), question).hardness)
    assert len(labels) == 1


def test_a_key_that_other_questions_would_name_is_held_back():
    first, later = "The firm built a boat called Blue Star.", "Rain fell all day. " * 30
    alone, named_again = (
        labelled_draft(source, locate(source, "Blue Star"), "What is the boat called?").doubt
        for source in (Text(f"{first} {later}"), Text(f"{first} {later} Blue Star sank."))
    )
    assert named_again > alone


def test_a_second_answer_far_away_is_found():
    between = "The weather stayed fine for many weeks. " * 15
    source = Text(f"The farm sells honey. It has a red barn. {between}The farm sells cheese.")
    drafts = [
        analyse(source, locate(source, "honey"), "What does the farm sell?"),
        analyse(source, locate(source, "red"), "What colour is the barn of the farm?"),
    ]
    assert [no_answer_elsewhere(source, draft) for draft in drafts] == ["a second answer", None]


def test_one_short_sentence_gives_a_shortfall_and_status_3(command):
    done = command("questions", "-", "--json", stdin="The harbour opened in 1950.", scripted=True)
    result = json.loads(done.stdout)
    assert (done.returncode, len(result["questions"]), result["shortfall"]["made"]) == (3, 1, 1)
    assert "Give a longer text" in done.stderr


def test_the_command_prints_questions_and_answers(command):
    done = command("questions", "-", "--answer", "1950", stdin=HARBOUR, scripted=True)
    assert (done.returncode, done.stdout) == (
        0,
        " 1. When did the harbour open? (easy)\n    1950\n",
    )


@pytest.mark.parametrize("marks", ['""', "“”"])
def test_a_key_has_no_half_of_a_quotation(marks):
    source = Text(f"The king hoped to find the {marks[0]}Red Door.{marks[1]} He sent his son.")
    key = place_key(source, 0, "What did the king hope to find?", "the Red Door")
    assert source.string[key.start : key.end] == "Red Door"


def test_a_question_with_a_loose_pronoun_is_asked_for_again_without_one(model):
    named = "What did Rosa Medina inherit?"
    model.on("small shop", "What did she inherit? a small shop", f"{named} a small shop")
    source = Text("Rosa Medina was poor. In 1998 she inherited a small shop in Leeds.")
    [draft] = ModelWriter(model, source, 0).own_choice(source.parts[0], lambda _: True)
    assert (draft.question, ["she" in own for own in model.banned]) == (named, [False, True])


def test_a_short_easy_quiz_asks_plainly_for_the_key_of_a_hard_question(model, monkeypatch):
    monkeypatch.setattr("levelwise.questions.english.writer.pick_answers", lambda *_: [])
    model.on("Ships bring", "Which country sends grain by sea? Canada")
    model.on(r"\[Canada\]", "Where do ships bring wheat from?")
    model.on(VERDICT, "Yes")
    result = write_questions("Ships bring wheat from Canada every week.", difficulty="easy")
    assert asked(result) == ["Where do ships bring wheat from?"]
