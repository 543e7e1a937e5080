"""English keywords, and the rules for a sentence."""

import pytest

from levelwise import InputError, write_sentences
from levelwise.languages.english.classroom import is_unfit
from levelwise.languages.english.examples.keywords import parse_keyword
from levelwise.languages.requests import SentenceRequest
from levelwise.sentences.checks import brief_for


def brief(keywords, **options):
    level = {} if "levels" in options else {"level": "A2"}
    return brief_for(SentenceRequest.parse(keywords=keywords, **{**level, **options}))


@pytest.mark.parametrize(
    ("keyword", "sentence", "is_used"),
    [
        ("go", "They went home.", True),
        ("child", "The children's toys broke.", True),
        ("Apple", "I like apples.", True),
        ("look after", "She looked after him.", True),
        ("look after", "She looked at him after lunch.", False),
        ("ice cream", "Two ice creams, please.", True),
        ("ice cream", "She iced cream cakes.", False),
        ("take part", "We took part.", True),
        ("T-shirt", "Two T-shirts dried.", True),
        ("euro", "It costs two euros.", True),
        ("accessory", "She likes accessories.", True),
        ("leap", "The frog leaped.", True),
        ("hero", "They are heros.", False),
        ("new", "I read the news.", False),
        ("car", "Nobody cared.", False),
        ("cat", "It is a category.", False),
        ("book:noun", "We booked it.", False),
        ("book (v.)", "We booked it.", True),
    ],
)
def test_what_counts_as_a_use(keyword, sentence, is_used):
    assert bool(brief([keyword]).analyse(sentence).uses[0]) is is_used


@pytest.mark.parametrize(
    ("sentence", "keywords", "options", "reason"),
    [
        ("The children went to the park.", ["go", "child"], {}, None),
        ("Anna saw photosynthesis in two plants.", ["photosynthesis"], {}, None),
        ("Please close the window after lunch.", ["window"], {}, None),
        ("They abandoned the dog in town.", ["dog"], {"known": ["abandon"]}, None),
        ("The cat sat on the bed.", ["dog"], {}, "a keyword is missing"),
        ("We all like ice cream.", ["ice", "ice cream"], {}, "a keyword is missing"),
        ("I read a good book.", ["book:verb"], {}, "a keyword is another part of speech"),
        ("They abandoned the dog in town.", ["dog"], {}, "a word is outside the level"),
        ("The dog built a nest there.", ["dog"], {"level": "B2"}, "a word is outside the level"),
        ("The dog built a nest there.", ["dog"], {"level": "C1"}, None),
        ("The dog is in the castle.", ["dog"], {"levels": ["B1"]}, "a word is outside the level"),
        ("The dog is very happy.", ["dog"], {"levels": ["B1"]}, "a requested level does not occur"),
        ("Tom and Anna have a dog.", ["dog"], {}, "too many or unusual names"),
        ("I have a big dog.", ["dog"], {"length": (6, 9)}, "the wrong length"),
        ("The big dog in the garden.", ["dog"], {}, "unfinished"),
        ("Represents the state of being a dog.", ["dog"], {}, "unfinished"),
        ("Because the dog was very hungry.", ["dog"], {}, "unfinished"),
        ("I gave the dog some food and", ["dog"], {}, "unfinished"),
        ("The dog ate a egg today.", ["dog"], {}, "ungrammatical"),
        ("The dog is a good dog.", ["dog"], {}, "repeats itself"),
        ("Dog is a very short word.", ["dog"], {}, "about the word, not a use of it"),
        ("The man killed the dog.", ["dog"], {}, "unfit for a classroom"),
        ("He shot the driver in the street.", ["shoot"], {}, "unfit for a classroom"),
        ("She was killed in the street.", ["kill"], {}, "unfit for a classroom"),
        ("He kicked the ball to me.", ["kick"], {}, None),
        ("Cold weather can kill young plants.", ["kill"], {}, None),
        ("I ran when the dog came.", ["dog"], {"syntax": "simple"}, "more than one clause"),
        ("I ran when the dog came.", ["dog"], {"syntax": "complex"}, None),
        ("Please shut the door when you leave.", ["door"], {"syntax": "complex"}, None),
        ("I ran to the big dog.", ["dog"], {"syntax": "complex"}, "no subordinate clause"),
    ],
)
def test_rules(sentence, keywords, options, reason):
    wanted = brief(keywords, **options)
    reasons = (rule(wanted, wanted.analyse(sentence)) for rule in wanted.rules)
    assert next(filter(None, reasons), None) == reason


def test_only_a_name_keeps_its_capital():
    typed = ("APPLE", "Apple", "China", "Nairobi")
    assert [parse_keyword(word).text for word in typed] == ["apple", "apple", "China", "Nairobi"]


def test_harmless_words_that_contain_rude_ones_are_fit():
    assert not any(
        map(is_unfit, "class assess assist title cocoon peacock spiced crapes skill".split())
    )
    assert all(map(is_unfit, "murdered Guns bullshit beer-loving".split()))


@pytest.mark.parametrize(
    ("typed", "cue"),
    [
        ("book:verb", "to book"),
        ("run:noun", "the run"),
        ("umbrella:noun", None),
        ("book", None),
    ],
)
def test_a_word_of_several_parts_of_speech_gets_a_cue(typed, cue):
    assert brief([typed]).keywords[0].cue == cue


@pytest.mark.parametrize(
    ("keywords", "options", "message"),
    [
        ([], {}, "0 keywords"),
        (list("abcdef"), {}, "6 keywords"),
        ([" "], {}, "not an English word"),
        (["<b>dog</b>"], {}, "not an English word"),
        (["a" * 61], {}, "too long"),
        (["book:colour"], {}, "no part of speech"),
        (["shit"], {}, "unfit for a classroom"),
        (["图书馆"], {}, "Chinese"),
        (["dog"], {"level": None}, "No level was given"),
        (["dog"], {"levels": ["B1"]}, "only one"),
        (["dog"], {"count": 51}, "the limit is 50"),
        (["dog"], {"length": (9, 4)}, "length 9-4"),
        (["look after", "ice cream"], {"length": (2, 3)}, "take 4 words"),
        (["dog"], {"syntax": "long"}, "syntax cannot be 'long'"),
    ],
)
def test_bad_requests(keywords, options, message):
    with pytest.raises(InputError, match=message):
        write_sentences(keywords, **{"level": "A2", **options})


def test_a_phrase_that_begins_with_the_keyword_is_held_to_the_level():
    draft = brief(["first"]).analyse("We learn first aid at school.")
    assert "first aid" in [word.text for word in draft.other_words]
