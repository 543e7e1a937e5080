"""A new text from words, on a scripted model."""

import pytest

from levelwise import InputError, profile_text, write_text
from levelwise.models.language_model import loading

pytest_plugins = ["rewrites"]
FIRST = "Mia walked to the harbour. She rescued a small dog there."
SECOND = "The dog was very nervous. Mia wrapped it in a blanket."


def test_the_words_are_used_in_any_form_and_explained(script_text, model):
    script_text(FIRST)
    passage = write_text("harbour, rescue", level="A2", topic="a pet")
    assert (passage.text, passage.source, passage.shortfall) == (FIRST, None, None)
    assert [own.word for own in passage.glossary] == ["harbour", "rescue"]
    assert model.asked_about(r"\ABegin a new story about \w+\.\nTopic: a pet\n")
    assert model.asked_about(r"Use: harbour \([^()]*(ships|boats)[^()]*\)\nAs in: .*harbour")


def test_a_word_that_is_left_out_gets_another_step(script_text, model):
    script_text(SECOND, SECOND, FIRST, SECOND)
    passage = write_text(["harbour", "wrap"], level="A2", length=(20, 24))
    assert (passage.text, passage.shortfall) == (f"{SECOND} {FIRST}", None)
    assert model.asked[2].startswith("End the story") and "wrap" not in model.asked[2]


def test_a_word_that_has_nothing_to_do_with_the_scene_opens_another(
    script_text, model, monkeypatch
):
    def likeness(embedder, scene, words):
        return [float(own.startswith("wrap")) for own in words]

    monkeypatch.setattr("levelwise.rewriting.composing.outline.likeness", likeness)
    later = "The next day, Mia read about a volcano."
    script_text(FIRST, SECOND, later)
    assert write_text("harbour, volcano, wrap", level="A2").text == f"{FIRST} {SECOND}\n\n{later}"
    assert model.asked_about(r"\AWrite a new scene about \w+\. Begin with: The next day\nUse: volc")


def test_steps_are_joined_into_paragraphs_and_the_prompt_does_not_grow(script_text, model):
    sizes, complete = [], model.complete

    def measured(body, banned):
        sizes.append(sum(len(own["content"]) for own in body["messages"]))
        return complete(body, banned)

    model.complete = measured
    walk = (
        "On day {}, Mia walked to the harbour with her little brother and looked at all the boats."
    )
    script_text(*map(walk.format, range(99)))
    passage = write_text(["harbour"], level="A2", length=600)
    assert passage.text.split("\n\n")[0] == " ".join(map(walk.format, range(3)))
    assert sizes[0] < sizes[1] < max(sizes) < sizes[0] + 2000


def test_a_word_that_is_never_used_is_named(script_text):
    script_text(FIRST)
    passage = write_text(["harbour", "volcano"], level="A2")
    assert (passage.text, passage.shortfall.made, passage.shortfall.wanted) == (FIRST, 1, 2)
    assert "uses volcano." in passage.shortfall.reason


def test_a_part_of_speech_is_kept_to(script_text):
    script_text("Mia read a book.", "Mia wanted to book a room.")
    assert write_text(["book:verb"], level="A2").text == "Mia wanted to book a room."


def test_the_draft_with_fewest_hard_words_is_chosen(script_text):
    script_text(FIRST.replace("a small dog", "an exhausted, miserable, filthy, timid puppy"), FIRST)
    assert write_text(["harbour", "rescue"], level="A2").text == FIRST


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "Mia walked to the harbour and",
        "Mia est allée au harbour avec son chien.",
        "# The harbour\nMia walked to the harbour.",
        "Mia saw the harbour. Mia saw the harbour.",
        "Mia drank beer in the harbour.",
        "Mia said, “I like the harbour.",
    ],
)
def test_a_faulty_paragraph_never_reaches_the_teacher(script_text, reply):
    script_text(reply)
    passage = write_text(["harbour"], level="A2")
    assert (passage.text, passage.paragraphs, passage.shortfall.made) == ("", [], 0)


@pytest.mark.parametrize(("length", "count"), [((20, 24), 22), (30, 33), ((25, 30), 27)])
def test_the_length_is_kept_to(script_text, length, count):
    script_text(FIRST, SECOND, "Then they went home together. Her mother opened the front door.")
    passage = write_text(["harbour"], level="A2", length=length)
    assert (len(profile_text(passage.text).words), passage.shortfall) == (count, None)


def test_a_text_that_stays_too_short_says_so(script_text):
    script_text(FIRST)
    shortfall = write_text(["harbour"], level="A2", length=(50, 60)).shortfall
    assert (shortfall.made, shortfall.wanted) == (11, 50)


def test_a_dialogue_has_a_paragraph_for_each_turn(script_text):
    turns = "Mia: Where is the harbour?\nTom: It is over there."
    script_text(f"Here is the dialogue:\n\n{turns}")
    passage = write_text(["harbour"], level="A2", form="Dialogue")
    assert (passage.text, len(passage.paragraphs)) == (turns.replace("\n", "\n\n"), 2)


def test_chinese_follows_the_script_of_its_words(script_text):
    script_text("我们要保护环境。大家都很高兴。")
    passage = write_text("保護、環境", level="HSK2")
    assert passage.text == "我們要保護環境。大家都很高興。"
    assert [(own.word, own.pinyin) for own in passage.glossary] == [
        ("保護", "bǎohù"),
        ("環境", "huánjìng"),
    ]


@pytest.mark.parametrize(
    ("words", "fields", "field"),
    [
        ([], {}, "words"),
        (["cat"] * 41, {}, "words"),
        (["<b>"], {}, "words"),
        ([" "], {}, "words"),
        (["环境"], {}, "level"),
        (["cat"], {"length": 5}, "length"),
        (["cat"], {"length": (90, 50)}, "length"),
        (["cat"], {"length": 601}, "length"),
        (["cat"], {"form": "poem"}, "form"),
    ],
)
def test_bad_input_is_refused_before_a_model_is_loaded(monkeypatch, words, fields, field):
    monkeypatch.setattr(loading, "load_language_model", None)
    with pytest.raises(InputError) as caught:
        write_text(words, level="A2", **fields)
    assert caught.value.field == field
