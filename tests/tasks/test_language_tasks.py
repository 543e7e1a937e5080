"""The clozes, word formation and grammar."""

from collections import Counter

import pytest

from levelwise.languages.text import Text
from levelwise.models.choice import BUILT_IN
from levelwise.tasks import gaps
from levelwise.tasks.kind import Picks, UnsupportedError
from levelwise.tasks.kinds import KINDS
from levelwise.tasks.making import edit_faults, make_items, make_task
from levelwise.tasks.material import Material
from levelwise.tasks.portion import Portion
from levelwise.tasks.request import ClassRequest

LIBRARY = """The night library

A nurse opened a small library in an old shop last winter. It was a difficult decision, because
she had very little money. The doors open at nine in the evening, when the workers finish their day.
At first, only six people came to borrow books.

Then a driver who lived nearby put a poster in his bus. The poster made a big difference to the
number of visitors. Today the library is one of the most popular places in the town. It has more
than two thousand books on its shelves. The owner is extremely proud of what she has done.
"""
JOURNEY = (
    "上个月，我和几个同学去南方旅游。我们先坐了五个小时的火车，然后换了一辆汽车。"
    "第二天早上，我发现自己的手机不见了。后来，一位司机把手机送到了旅馆。"
    "虽然这次旅游的时间不长，但是它给我留下了很深的印象。如果以后有机会，我一定还要再去一次。"
)
GAPPED = ["choice_cloze", "open_cloze", "word_formation"]


class Proofreader:
    """It knows the text's own words, and that those in `also` fit as well."""

    def __init__(self):
        self.also = {}

    def fill(self, before, after, words):
        return {word: self.also.get(word, -30.0) for word in words} | {words[0]: -0.1}

    def likeliest(self, before, after, count):
        line = " ".join(LIBRARY.split())
        start = line.index(before) + len(before)
        return {line[start : line.index(after, start)]: -0.1, ",": -1.0, **self.also}


@pytest.fixture
def proofreader(monkeypatch):
    scripted = Proofreader()
    monkeypatch.setattr(gaps, "_proofreader", lambda language: scripted)
    monkeypatch.setattr(gaps, "_likeliest", gaps._likeliest.__wrapped__)
    return scripted


def material_of(text=LIBRARY, level="B1", **fields):
    request = ClassRequest(level=level, **fields)
    return Material(request, Text(text, request), BUILT_IN)


def items_of(name, material=None, count=4):
    return make_items(KINDS[name], material or material_of(), Picks(count))


def item_of(name, marked, **fields):
    before, answer, after = marked.split("*")
    return KINDS[name].item_model(before=before, answer=answer, after=after, **fields)


@pytest.mark.parametrize("name", GAPPED)
def test_each_gap_is_a_word_of_the_text_in_a_sentence_of_its_own(name, proofreader):
    items, line = items_of(name), " ".join(LIBRARY.split())
    places = [line.index(KINDS[name].text_of(item)) for item in items]
    assert places == sorted(set(places))
    assert len({item.answer for item in items}) == 4
    assert not any(item.before.startswith("A nurse") for item in items)
    assert [edit_faults(KINDS[name], own, [], material_of()) for own in items] == [[]] * 4


@pytest.mark.parametrize("name", [*GAPPED, "grammar"])
def test_the_seed_decides_the_items(name, proofreader):
    first, again, *others = (items_of(name, material_of(seed=n)) for n in (0, 0, 1, 2))
    assert first == again
    assert any(own != first for own in others)


@pytest.mark.parametrize("name", GAPPED)
def test_a_replacement_has_a_new_word_and_a_free_sentence(name, proofreader):
    old, *kept = items_of(name, count=3)
    [new] = make_items(KINDS[name], material_of(), Picks(1, beside=kept, replaces=old))
    assert new.answer not in {own.answer for own in (old, *kept)}
    assert KINDS[name].text_of(new) not in map(KINDS[name].text_of, kept)


@pytest.mark.parametrize("name", [*GAPPED, "grammar"])
@pytest.mark.parametrize("text", ["Cats", "Hello. Yes! 12, 13, 14, 15, 16, 17, 18."])
def test_a_text_with_nothing_to_ask_is_refused(name, text, proofreader):
    with pytest.raises(UnsupportedError):
        make_task(KINDS[name], material_of(text), Picks(3))


@pytest.mark.parametrize(("level", "size"), [("A2", 3), ("B1", 4)])
def test_options_are_within_the_level_and_the_key_moves_about(level, size, proofreader):
    material = material_of(level=level)
    items = items_of("choice_cloze", material, size)
    assert sorted(own.options.index(own.answer) for own in items) == list(range(size))
    assert {len(set(own.options)) for own in items} == {size}
    assert not any(material.text.ceiling.above(word) for own in items for word in own.options)


def test_the_key_is_not_always_the_commonest_option(proofreader):
    frequency = material_of().language.log_frequency
    items = [own for n in range(5) for own in items_of("choice_cloze", material_of(seed=n))]
    assert sum(max(own.options, key=frequency) == own.answer for own in items) <= len(items) / 4


def test_a_gap_that_opens_a_sentence_has_capitals_throughout(proofreader):
    [item] = items_of(
        "choice_cloze", material_of("Although Tom sneezed, Anna hugged Emma's puppy.")
    )
    assert item.answer == "Although"
    assert all(own.istitle() for own in item.options)


def test_a_word_that_fits_too_is_no_option(proofreader):
    def wrong():
        items = items_of("choice_cloze", count=8)
        return {word for own in items for word in own.options if word != own.answer}

    proofreader.also = dict.fromkeys(wrong(), -3.0)
    assert not wrong() & set(proofreader.also)


def test_a_traditional_text_gets_traditional_options_and_practice(proofreader):
    simplified, traditional = material_of(JOURNEY, "HSK4").language.other_spellings(JOURNEY)
    for name in ("choice_cloze", "grammar"):
        task = make_task(KINDS[name], material_of(traditional, "HSK4"), Picks(4))
        written = task.model_dump_json()
        assert len(task.items) == 4
        assert not set(written) & (set(simplified) - set(traditional))


def test_an_open_gap_lists_what_means_the_same_and_avoids_any_other_rival(proofreader):
    made = (own for n in range(3) for own in items_of("open_cloze", material_of(seed=n), 9))
    assert {own.answer: own.accepted for own in made}["who"] == ["that"]
    proofreader.also = {"beside": -3.0}
    assert items_of("open_cloze") == []


def test_a_formed_word_has_its_root_and_its_other_number_where_that_fits(proofreader):
    proofreader.also = {"decisions": -1.0, "differently": -1.0}
    items = {own.answer: own for own in items_of("word_formation", count=9)}
    assert (items["decision"].cue, items["decision"].accepted) == ("DECIDE", ["decisions"])
    assert "difference" not in items


def test_a_formed_word_cannot_be_copied_from_another_part_of_the_text(proofreader):
    whole = material_of(f"{LIBRARY}\nNobody was sorry about that decision.")
    part = Material(whole.request, Portion(whole.text, 0, len(LIBRARY)), BUILT_IN)
    assert "decision" not in {own.answer for own in items_of("word_formation", part, 9)}


@pytest.mark.parametrize("name", ["open_cloze", "word_formation"])
def test_chinese_goes_without(name):
    with pytest.raises(UnsupportedError, match="in Chinese"):
        make_task(KINDS[name], material_of(JOURNEY, "HSK4"), Picks(3))


BORROW = "At first, only six people came to *borrow* books."
DECISION = "It was a difficult *decision*, because she had very little money."


@pytest.mark.parametrize(
    ("name", "marked", "fields", "warning"),
    [
        ("choice_cloze", BORROW, {"options": ["lend", "owe"]}, "not among its options"),
        ("choice_cloze", BORROW, {"options": ["borrow", "owe", "owe"]}, "are the same"),
        ("choice_cloze", BORROW, {"options": ["borrow", "procrastinate"]}, "Above the level"),
        ("choice_cloze", BORROW, {"options": ["borrow", "read"]}, "“read” may fit"),
        ("open_cloze", BORROW, {}, "“read” may fit"),
        ("word_formation", DECISION, {"cue": "DECISION"}, "pupils are given"),
        ("word_formation", DECISION, {"cue": "DECIDE"}, "“decisions” may fit"),
        ("grammar", "She *is* here.", {"options": ["am", "are"]}, "among its options"),
        ("grammar", "She *is* procrastinating.", {}, "Above the level"),
    ],
)
def test_an_edit_is_warned_of(name, marked, fields, warning, proofreader):
    proofreader.also = {"read": -1.0, "decisions": -1.0}
    faults = edit_faults(KINDS[name], item_of(name, marked, **fields), [], material_of())
    assert any(warning in own for own in faults), faults


PASSIVE = "The old bridge was built by soldiers. It is longer than the new one."


@pytest.mark.parametrize(
    ("text", "level", "heading", "quote"),
    [
        (PASSIVE, "B1", "The passive", "The old bridge was built by soldiers."),
        (PASSIVE, "A2", "Comparatives", "It is longer than the new one."),
        ("天黑了。他把书放在桌子上。", "HSK4", "“把”字句", "他把书放在桌子上。"),
    ],
)
def test_grammar_quotes_a_structure_that_suits_the_level(text, level, heading, quote):
    task = make_task(KINDS["grammar"], material_of(text, level), Picks(12))
    assert (task.heading, task.quote, len(task.items)) == (heading, quote, 12)
    assert task.note and task.instruction
    assert KINDS["grammar"].saved.model_validate_json(task.model_dump_json()) == task


def test_grammar_says_when_the_text_has_no_structure_for_the_level():
    with pytest.raises(UnsupportedError, match="none of the structures for C1"):
        make_task(KINDS["grammar"], material_of(PASSIVE, "C1"), Picks(5))


@pytest.mark.parametrize("seed", range(4))
def test_grammar_keeps_its_structure_and_varies_its_answers(seed):
    old, *kept = items_of("grammar", material_of("I met a man who speaks Greek."))
    assert Counter(own.answer for own in (old, *kept)) == Counter("who which where whose".split())
    other = material_of(PASSIVE, seed=seed)
    [new] = make_items(KINDS["grammar"], other, Picks(1, beside=kept, replaces=old))
    assert new != old
    assert new.answer == old.answer


@pytest.mark.models
@pytest.mark.parametrize(
    ("name", "marked", "fields", "is_faulty"),
    [
        ("choice_cloze", "She *told* me that it was late.", {"options": ["told", "said"]}, False),
        ("choice_cloze", "We live in a *big* house.", {"options": ["big", "small"]}, True),
        ("choice_cloze", "我买了一*本*汉语书。", {"options": ["本", "辆"]}, False),
        ("choice_cloze", "我很喜欢吃*苹果*。", {"options": ["苹果", "米饭"]}, True),
        ("open_cloze", "It is one *of* the oldest towns in Spain.", {}, False),
        ("open_cloze", "The cat was sleeping *on* the bed.", {}, True),
        ("word_formation", "It is time to make a *decision*.", {"cue": "DECIDE"}, False),
        ("word_formation", "He is a very *careful* driver.", {"cue": "CARE"}, True),
    ],
)
def test_the_real_proofreader_finds_a_second_answer(name, marked, fields, is_faulty):
    material = material_of(marked.replace("*", ""), "B1" if marked.isascii() else "HSK4")
    assert (
        bool(edit_faults(KINDS[name], item_of(name, marked, **fields), [], material)) is is_faulty
    )


@pytest.mark.parametrize(("level", "is_asked"), [("HSK2", True), ("HSK5", False)])
def test_only_beginners_choose_among_the_first_words(proofreader, level, is_asked):
    material = material_of("我的朋友是他的同学。", level)
    assert bool(make_items(KINDS["choice_cloze"], material, Picks(1))) is is_asked
