"""A text is analysed once, and only as far as it is asked about."""

import pytest

from levelwise.languages.english.tagger import Tagger
from levelwise.languages.requests import Request
from levelwise.languages.text import Text


@pytest.fixture
def tagged(monkeypatch):
    """Where each sentence that the tagger is given starts."""
    starts, tag = [], Tagger.tag

    def noting(tagger, sentences):
        starts.extend(tokens[0].start for tokens in sentences)
        return tag(tagger, sentences)

    monkeypatch.setattr(Tagger, "tag", noting)
    return starts


def test_only_the_sentences_that_are_asked_for_are_tagged(article, tagged):
    book = Text("\n\n".join([article] * 50))
    part = book.parts[len(book.parts) // 2]
    assert book.joined(part) == book.joined(part)
    assert tagged == [book.sentences[index].start for index in part]


def test_grading_tags_what_is_left_and_nothing_twice(article, tagged):
    text = Text(article)
    first = text.tokens(3)
    assert [word.text for word in text.words[3]] == [own.form for own in first if own.is_word]
    text.graded_by(text.language.vocabulary(Request(known=["vault"])))
    assert sorted(tagged) == [sentence.start for sentence in text.sentences]


@pytest.mark.parametrize(
    ("string", "code", "forms"),
    [
        ("Bees\n\nThey work. We didn’t\nstay.", "en", ["We", "didn't", "stay", "."]),
        ("蜜蜂\n\n它们工作。我們去圖書館。", "zh", ["我们", "去", "图书馆", "。"]),
    ],
)
def test_every_language_has_the_same_analysis(string, code, forms):
    text = Text(string)
    last = text.sentence_at(len(string) - 1)
    assert (text.language.code, last, text.parts) == (code, 2, [range(1, 3)])
    assert (text.paragraphs.title, text.paragraphs.count) == (string.split()[0], 1)
    assert [token.form for token in text.tokens(last)] == forms
    assert [word.start for word in text.words[last]] == [own.start for own in text.tokens(last)[:3]]


def test_a_text_without_full_stops_is_cut_between_words_into_what_a_model_can_read():
    text = Text("and the dog ran on " * 100)
    pieces = [text.string[own.start : own.end] for own in text.sentences]
    assert (max(map(len, pieces)) <= 600, " ".join(pieces)) == (True, text.string.strip())


def test_the_ceiling_allows_the_text_s_own_words_in_any_form():
    text = Text("They abandoned the castle.", Request(level="A1"))
    assert text.ceiling.above("Who abandons castles and tunnels?") == ["tunnels"]


def test_a_sentence_that_is_cut_for_the_models_is_graded_whole():
    text = Text(f"We left. {'The old harbour, ' * 60}was shut. We came back.")
    assert (len(text.sentences), list(map(len, text.words))) == (4, [2, 182, 3])


def test_a_cut_parts_no_chinese_word():
    text = Text("我" + "学习，" * 199 + "的图书馆。")
    assert text.string[text.sentences[1].start :] == "书馆。"
    assert text.words[0][-1].text == "图书馆"
