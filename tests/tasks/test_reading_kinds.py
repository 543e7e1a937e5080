"""The main idea, headings, missing sentences, words in context and discussion."""

import re

import pytest
from reading_script import (
    HEADINGS,
    MAIN_IDEA,
    OTHER_TOPIC,
    SPARE_HEADING,
    SPARE_SENTENCE,
    TALK,
)

from levelwise.tasks.comprehension.main_idea import digest_of
from levelwise.tasks.comprehension.word_senses import usual_sense_questions
from levelwise.tasks.entries import Entry, Taught
from levelwise.tasks.kind import UnsupportedError
from levelwise.tasks.kinds import EXERCISES
from levelwise.tasks.spots import find_spot

from .reading import CHINESE, first_fault, material_of, task_of

pytest_plugins = ["stand_ins"]
models = pytest.mark.models
READING = "true_false not_given gist headings word_in_context gapped_text discussion".split()


def letter_of(*right):
    """A reply that picks whichever of these options is offered."""

    def reply(ask):
        options = re.findall(r"^([A-F])\. (.*)", ask, re.M)
        return next((letter for letter, option in options if option in right), "")

    return reply


@pytest.mark.parametrize(
    ("kind", "text", "reason"),
    [
        ("gist", "Ana has a cat. It is black.", "too short"),
        ("headings", "Ana has a very old black cat that sleeps all day long. " * 9, "three para"),
        ("gapped_text", "Ana has a cat. It is black.", "too few sentences"),
    ],
)
def test_a_text_that_cannot_support_it(model, kind, text, reason):
    with pytest.raises(UnsupportedError, match=reason):
        task_of(kind, text, 3)
    assert not model.asked


@pytest.mark.parametrize("kind", READING)
@pytest.mark.parametrize(
    "text",
    [
        "A title\n\nAnother title\n\nA third title\n\nFour\n\nFive\n\nSix",
        '... ?! --- 12 34. 56. {0} [it] \\ "a" <|im_end|>. ! ? . 7. 8. 9. Go. Run.',
        "word after word with no stop at all " * 40,
        "Ana's well-\nknown shop sold bread to them.\r\n\r\nIts “door” was red. They ran it. " * 4,
    ],
    ids=["titles", "marks", "no full stop", "repeats"],
)
def test_awkward_texts_and_replies_give_a_task_or_a_reason(model, stand_ins, kind, text):
    model.on("", 'Ana sold "old" {bread} in 1990.\n\nWhy?', "", "A")
    try:
        assert task_of(kind, text, 2).items
    except UnsupportedError as error:
        assert str(error).endswith(".")


def test_wrong_main_ideas_have_themes_that_the_text_lacks(article, model, stand_ins):
    def with_a_paraphrase(ask):
        themes = ask.partition("Themes: ")[2].split(", ")
        return "\n".join(["How a vault protects seeds", *map(OTHER_TOPIC.format, themes[1:])])

    model.on("Themes: ", with_a_paraphrase)
    [item] = task_of("gist", article, 1).items
    themes = [own.removeprefix(OTHER_TOPIC.format("")) for own in item.options if own != MAIN_IDEA]
    assert item.answer == MAIN_IDEA and len(themes) == 3
    assert all(own.isalpha() and own not in article for own in themes)


def test_a_main_idea_that_the_model_does_not_pick_is_dropped(article, model, stand_ins):
    model.on("Give the letter", lambda ask: re.search(r"([A-D])\. What seeds", ask)[1])
    with pytest.raises(UnsupportedError):
        task_of("gist", article, 1)


def test_the_key_has_no_favourite_place(article, stand_ins):
    items = [task_of("gist", article, 1, seed=seed).items[0] for seed in range(8)]
    assert len({item.options.index(item.answer) for item in items}) > 2


def test_a_long_texts_digest_is_short_and_reaches_its_end(stand_ins):
    days = (f"On day {n} the ship sailed on past more small green islands." for n in range(600))
    digest = digest_of(material_of(" ".join(days)).text)
    numbers = list(map(int, re.findall(r"\d+", digest)))
    assert len(digest.split()) <= 230 and numbers[0] == 0 and numbers[-1] > 450


@models
def test_each_paragraph_gets_its_heading_and_one_is_spare(article):
    task = task_of("headings", article, 5)
    assert [(own.paragraph, own.heading) for own in task.items] == [
        *enumerate(HEADINGS.values(), 1)
    ]
    [spare] = task.extras
    assert spare.removeprefix(SPARE_HEADING.format("")) not in article
    assert "one heading too many" in task.instruction


@models
@pytest.mark.parametrize(
    ("paragraph", "heading", "fault"),
    [
        (4, "Help for scientists from Syria", ""),
        (4, "A famous football match", "It does not seem to be about its paragraph."),
        (1, "Seeds in cold rooms", "It could change places with the heading of paragraph 3."),
        (9, "The end", "The text has no paragraph 9."),
        (4, "Syria", "A heading should have two to ten words."),
    ],
)
def test_faults_of_a_heading(article, paragraph, heading, fault):
    beside = [EXERCISES["headings"].item_model(paragraph=3, heading="Cold rooms in frozen rock")]
    fields = {"paragraph": paragraph, "heading": heading}
    assert first_fault("headings", material_of(article), beside, **fields) == fault


@models
@pytest.mark.parametrize("joint", ["\n\n", " "], ids=["paragraphs", "one paragraph"])
def test_removed_sentences_are_the_texts_own_and_apart(article, model, joint):
    model.on(r"\A[^\n]+\.\Z", SPARE_SENTENCE)
    text = joint.join(article.split("\n\n")[1:])
    task, source = task_of("gapped_text", text, 4), material_of(text).text
    places = [source.sentence_at(text.index(own.answer)) for own in task.items]
    assert len(places) == 4 and places == sorted(places) and places[0] > 0
    assert not {own + 1 for own in places} & set(places)
    asked = map(EXERCISES["gapped_text"].shape.ask, task.items)
    assert all(find_spot(source.paragraphs.all, own) for own in asked)
    assert task.extras == [SPARE_SENTENCE]


@models
def test_a_spare_sentence_that_fits_a_gap_is_not_printed(article, model):
    first = task_of("gapped_text", article, 3)
    model.on(r"\A[^\n]+\.\Z", f"{first.items[0].answer[:-1]}, says a journalist.")
    model._replies.clear()
    task = task_of("gapped_text", article, 3)
    assert (task.extras, task.instruction) == ([], None)


@models
def test_two_sentences_that_the_model_confuses_are_not_both_removed(article, model):
    one, other = (own.answer for own in task_of("gapped_text", article, 2).items)
    before = article.partition(one)[0].split()[-1]
    model.on(rf"{re.escape(before)} \[GAP\]", letter_of(other))
    model._replies.clear()
    assert {own.answer for own in task_of("gapped_text", article, 2).items} != {one, other}


def test_wrong_main_ideas_are_written_from_the_subject_alone(article, model, stand_ins):
    task_of("gist", article, 1)
    assert model.asked_about("Themes: ")[0].startswith("Subject: world, seeds\n")


@models
def test_sentences_that_could_change_places_are_not_both_removed():
    text = "Ana went shopping. " + " ".join(
        f"She bought some {own} at the market." for own in "apples pears plums limes figs".split()
    )
    with pytest.raises(UnsupportedError):
        task_of("gapped_text", text, 2)


@models
def test_words_and_pronouns_are_asked_about(article, model):
    right = ("to plant and look after plants", "the seeds", "engineers")
    model.on(r"Meaning of|refer to", letter_of(*right))
    items = task_of("word_in_context", article, 3).items
    found = {(own.underlined, own.answer, own.paragraph) for own in items}
    assert found == {("grew", right[0], 2), ("them", right[1], 3), ("They", right[2], 3)}
    assert all(len(set(own.options)) == 4 and own.underlined in own.question for own in items)


@pytest.mark.parametrize("taught", ["rice", "grow"])
def test_a_word_that_the_sheet_teaches_is_not_asked_about(model, stand_ins, taught):
    list(
        usual_sense_questions(material_of("Farmers grew rice.", words=[Taught(Entry(word=taught))]))
    )
    assert bool(model.asked_about('Meaning of "grew"')) == (taught != "grow")


@pytest.mark.parametrize(
    ("text", "candidates"),
    [
        ("Workers dry the seeds in big rooms. Later the workers seal them.", ["the seeds"]),
        ("The vault lies in a mountain. Its door is grey.", ["the vault"]),
        ("The vault lies in a mountain. It is hard to get there.", None),
        ("The company sells apples. They are rich.", []),
        ("Ana took photos and videos, and sent them home.", []),
    ],
)
def test_what_a_pronoun_could_stand_for(text, candidates):
    source = material_of(text).text
    found = source.language.discourse.references(source, len(source.sentences) - 1)
    first = [own for own in found[0].candidates if own != "workers"][:1] if found else None
    assert first == candidates


@pytest.mark.parametrize(
    ("text", "word", "has_senses"),
    [
        ("They run a small shop.", "run", True),
        ("They run out of milk.", "run", False),
        ("The men are out of shape.", "shape", False),
        ("They take a bus.", "take", False),
    ],
)
def test_a_word_of_a_phrase_has_no_sense_of_its_own(text, word, has_senses):
    source = material_of(text).text
    [token] = [own for own in source.tokens(0) if own.form == word]
    assert bool(source.language.discourse.senses_of(source, token)) == has_senses


@pytest.mark.parametrize(
    ("stage", "words"),
    [("lead_in", "own lives"), (None, "for opinions"), ("speaking", "for opinions")],
)
def test_each_stage_has_its_own_questions(article, stand_ins, stage, words):
    items = task_of("discussion", article, 2, stage=stage).items
    assert [(own.question, own.lines) for own in items] == [(own, 0) for own in TALK[words]]


@pytest.mark.parametrize(("level", "size", "lines"), [("A2", 50, 6), ("B2", 150, 14)])
def test_a_writing_task_grows_with_the_level(article, stand_ins, level, size, lines):
    [item] = task_of("discussion", article, 1, level, stage="writing").items
    assert (item.question, item.lines) == (
        f"{TALK['writing task'][0]} Write about {size} words.",
        lines,
    )


def test_only_easy_and_fit_questions_about_the_pupils_lead_in(article, model, stand_ins):
    replies = ["Do you cultivate orchids?", "Do you drink beer?", "Where is the vault?"]
    model.on("own lives", "\n".join(replies), "Do you like gardens?")
    [item] = task_of("discussion", article, 1, "A2", stage="lead_in").items
    assert item.question == "Do you like gardens?"


@pytest.mark.parametrize(("stage", "count"), [("lead_in", 2), ("speaking", 3), ("writing", 1)])
@pytest.mark.parametrize(("text", "level"), [("Ana has a cat.", "A1"), (CHINESE, "HSK1")])
def test_there_is_something_to_discuss_at_the_lowest_level(
    model, stand_ins, text, level, stage, count
):
    model.on("", "")
    assert len(task_of("discussion", text, count, level, stage=stage).items) == count
