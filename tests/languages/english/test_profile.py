from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from levelwise import InputError, Profile, profile_text


def word(text, written, **options):
    return next(item for item in profile_text(text, **options).words if item.text == written)


@pytest.mark.parametrize(
    ("text", "written", "lemma", "level"),
    [
        ("The children went home.", "children", "child", "A1"),
        ("The children went home.", "went", "go", "A1"),
        ("I saw a bigger dog.", "saw", "see", "A1"),
        ("I saw a bigger dog.", "bigger", "big", "A1"),
        ("The nurse cleaned the wound.", "wound", "wound", "B1"),
        ("We pay taxes.", "taxes", "tax", "B1"),
        ("She won’t come.", "won’t", "will", "A1"),
        ("The teacher's bag is red.", "teacher's", "teacher", "A1"),
        ("He has two T-shirts.", "T-shirts", "t-shirt", "A1"),
        ("A ten-year-old boy came.", "ten-year-old", "ten-year-old", "A1"),
        ("It is a disease-free farm.", "disease-free", "disease-free", "B1"),
        ("They aban-\ndoned the car.", "aban-\ndoned", "abandon", "B1"),
        ("See you on Monday.", "Monday", "monday", "A1"),
        ("Disease spreads quickly.", "Disease", "disease", "B1"),
        ("THE ANCIENT CASTLE IS OPEN.", "CASTLE", "castle", "A2"),
        ("The Night Library\n\nIt is open.", "Library", "library", "A1"),
        ("We ate two ice creams.", "ice creams", "ice cream", "A1"),
        ("We ate two ice-creams.", "ice-creams", "ice cream", "A1"),
        ("It is by the post\noffice.", "post\noffice", "post office", "A2"),
        ("The bridge² fell.", "bridge", "bridge", "A1"),
        ("Hello, I like websites.", "websites", "website", "A2"),
    ],
)
def test_lemmas_and_levels(text, written, lemma, level):
    found = word(text, written)
    assert (found.lemma, found.level, found.kind, found.estimated) == (lemma, level, "word", False)


@pytest.mark.parametrize(
    ("text", "written", "kind"),
    [
        ("Maria lives in Łódź.", "Maria", "name"),
        ("Maria lives in Łódź.", "Łódź", "name"),
        ("We met Mr. Baker today.", "Baker", "name"),
        ("Write to ann@example.org now.", "ann@example.org", "name"),
        ("It is 3.5 km away.", "3.5", "number"),
        ("It is 3.5 km away.", "km", "number"),
        ("She came twenty-first in the 1990s.", "twenty-first", "number"),
        ("She came twenty-first in the 1990s.", "1990s", "number"),
    ],
)
def test_names_and_numbers_have_no_level(text, written, kind):
    found = word(text, written)
    assert (found.kind, found.level) == (kind, None)


@pytest.mark.parametrize("rare", ["transfiguration", "immanentism", "tenure", "momentum"])
def test_a_guess_from_the_stem_is_not_trusted(rare):
    profile = profile_text(f"I like {rare}.", level="B1")
    assert profile.words[-1].estimated
    assert profile.above == [rare]


def test_a_word_past_the_end_of_the_list_is_estimated_at_any_length():
    words = profile_text(" ".join("z" * length for length in range(5, 40))).words
    assert [(word.level, word.estimated) for word in words] == [("C2", True)] * 35


def test_contractions_leave_no_stray_pieces():
    assert profile_text("She didn't go. He's got two T-shirts.", level="A2").above == []


def test_coverage_is_cumulative_and_leaves_out_names():
    profile = profile_text("Maria will abandon the 3 castles.", level="a2")
    assert profile.coverage == {"A1": 0.5, "A2": 0.75, "B1": 1, "B2": 1, "C1": 1, "C2": 1}
    assert (profile.level, profile.above) == ("B1", ["abandon"])


def test_the_score_rises_with_difficulty(article):
    easy = profile_text("I have a cat. It is black. We play every day.")
    hard = profile_text(
        "Notwithstanding considerable methodological reservations, the committee endorsed the "
        "controversial legislation, thereby exacerbating existing constitutional tensions."
    )
    assert 1 <= easy.score < 2 < profile_text(article).score < 4 < hard.score <= 6
    assert easy.level == "A1"


def test_an_own_list_replaces_the_levels_and_has_phrases():
    levels = {"She": "A1", "the": "A1", "look after": "b1", "zebra": "A1"}
    profile = profile_text("She looked after the zebras today.", level="A2", word_list=levels)
    assert [(w.text, w.level) for w in profile.words[:4]] == [
        ("She", "A1"),
        ("looked after", "B1"),
        ("the", "A1"),
        ("zebras", "A1"),
    ]
    assert profile.above == ["look after", "today"]
    assert profile.signature.word_list.startswith("own list")


@pytest.mark.parametrize(
    ("entry", "text", "known"),
    [
        ("remind sb of sth", "It reminds my old aunt of home.", ["reminds", "of"]),
        ("remind someone of something", "She was reminded of it.", ["reminded of"]),
        ("take sth. for granted", "He took wheat for granted.", ["took", "for", "granted"]),
        ("make up one's mind", "She made up her mind.", ["made up her mind"]),
        ("look after sb/sth", "He looks after it.", ["looks after"]),
        ("take sth off", "Take it, and off we go.", []),
    ],
)
def test_sb_and_sth_stand_for_any_words(entry, text, known):
    assert [word.text for word in profile_text(text, known=[entry]).words if word.known] == known


def test_a_phrase_with_a_gap_has_its_listed_level():
    found = word("It reminds me of home.", "reminds", word_list={"remind sb of sth": "B1"})
    assert (found.lemma, found.level, found.estimated) == ("remind", "B1", False)


def test_many_phrases_with_one_first_word_add_no_work(monkeypatch):
    looked_up = []
    monkeypatch.setattr(
        "levelwise.languages.english.phrases.possible_lemmas",
        lambda form: looked_up.append(form) or (form,),
    )
    nouns = ["".join(letters) for letters in product("bcdfghjklmnpqrstvw", repeat=3)]

    def work(count):
        looked_up.clear()
        known = ["take part", *(f"take {noun}" for noun in nouns[:count])]
        assert word("We take a bus and take part.", "take part", known=known).known
        return len(looked_up)

    assert work(5000) == work(1) > 0


def test_a_list_without_levels_flags_what_it_lacks(write):
    profile = profile_text("The cats sleep.", word_list=write("list.txt", "the\ncat"))
    assert profile.above == ["sleep"]


def test_known_words_keep_their_level_but_are_not_above():
    text = "They abandoned the carbon footprint of the wheat."
    profile = profile_text(text, level="A2", known=["Abandon", "carbon footprint"])
    assert profile.above == ["wheat"]
    assert (profile.words[1].level, profile.words[1].known) == ("B1", True)


@given(st.text(st.sampled_from("aI7 .'’-\n\r\xad\x00éİß😀\u200b_“s"), max_size=60))
def test_offsets_index_the_unchanged_text(noise):
    text = f"Go {noise}"
    profile = profile_text(text, level="A1")
    assert profile.text == text
    assert all(text[item.start : item.end] == item.text for item in profile.words)
    assert Profile.model_validate_json(profile.model_dump_json()) == profile


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("  ", {}, "empty"),
        pytest.param("Hi \ud800", {}, "half a character at offset 3", id="surrogate"),
        ("Hello.", {"known": "a\0b"}, "not a file name"),
        pytest.param("Hi.", {"known": ["a\ud83d"]}, "known has half a character", id="known"),
        pytest.param("Hi.", {"word_list": ["a\ud83d"]}, "word_list has half", id="list"),
        ("?!", {}, "no words"),
        (None, {}, "text cannot be None"),
        pytest.param("a " * 1_000_001, {}, "2,000,000", id="too long"),
        ("Hello.", {"level": "B3"}, "'B3' is not a level"),
        ("Hello.", {"lang": "fr"}, "lang cannot be 'fr'"),
        ("Hello.", {"lang": "en", "level": "HSK1"}, "does not go with"),
        ("Hello.", {"word_list": {"cat": "easy"}}, "'easy' is not a level"),
        ("Hello.", {"known": "absent.txt"}, "There is no file absent.txt"),
        ("我们今天去图书馆。", {"lang": "en"}, "Chinese"),
    ],
)
def test_bad_requests(text, options, message):
    with pytest.raises(InputError, match=message):
        profile_text(text, **options)
