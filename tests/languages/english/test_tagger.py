"""The tagger, and what is told from English words alone."""

import pytest

from levelwise.languages.english.detection import is_english
from levelwise.languages.english.grammar import find_slip
from levelwise.languages.english.tagger import shipped_tagger, tag_sentence
from levelwise.languages.splitting.tokens import tokenize


def test_the_tagger_reads_context():
    tokens = tag_sentence("Anna didn't book the book.")
    assert [token.tag for token in tokens] == ["NNP", "VBD", "VB", "DT", "NN", "."]
    assert (tokens[0].role, tokens[0].entity, tokens[1].clitic) == ("nsubj", "B-PERSON", "RB")


def test_tags_do_not_depend_on_the_sentences_around():
    tokens = tokenize("The old man, who saw her duck, can fish in Lake Placid.")
    alone = shipped_tagger().tag([tokens])[0]
    assert all(tagged == alone for tagged in shipped_tagger().tag([tokens] * 200))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The cat sat.", True),
        ("Łódź and São Tomé signed a treaty.", True),
        ("Mitochondria synthesise adenosine triphosphate through oxidative phosphorylation.", True),
        ("Le chat dort sur le canapé pendant que les enfants jouent.", False),
        ("Die Kinder spielen am Nachmittag im Garten.", False),
        ("Het is een mooie dag en we gaan naar de markt.", False),
        ("Los niños juegan en el parque.", False),
        ("我们今天去图书馆看书。", False),
        ("Дети играют в парке.", False),
        ("123 456", False),
    ],
)
def test_english_is_recognised(text, expected):
    assert is_english(text) is expected


@pytest.mark.parametrize(
    ("sentence", "slip"),
    [
        ("She ate a apple.", "a apple"),
        ("It was an big dog.", "an big"),
        ("They was late.", "They was"),
        ("He saw the the dog.", "the the"),
        ("An honest man has a uniform and an umbrella.", None),
        ("Tom and I are friends.", None),
    ],
)
def test_slips(sentence, slip):
    assert find_slip(tag_sentence(sentence)) == slip
