"""Sentences from the real writer and proofreader."""

import json
import re
from unittest.mock import Mock

import pytest

from benchmarks.untuned import UntunedWriter
from levelwise import make_worksheet, profile_text, write_sentences
from levelwise.cli.sentences import sentences as sentences_command
from levelwise.core.regression import Regression
from levelwise.languages.english.examples.brief import EnglishBrief
from levelwise.languages.requests import SentenceRequest
from levelwise.meanings.meant import Meant
from levelwise.models.choice import BUILT_IN
from levelwise.sentences import job, tuned_writer
from levelwise.sentences.checks import brief_for
from levelwise.sentences.proofreading import Proofreader
from levelwise.sentences.writers import tuned_writer_for, writers_for
from levelwise.worksheet.replacing import replace_item
from levelwise.worksheet.requests import ItemRequest

pytestmark = pytest.mark.models


def texts(result):
    return [sentence.text for sentence in result.sentences]


def test_inflected_keywords_within_the_level():
    result = write_sentences(["go", "child"], level="A1")
    assert (len(set(texts(result))), result.shortfall) == (3, None)
    for sentence in result.sentences:
        assert {"go", "child"} <= {word.lemma for word in sentence.words}
        assert profile_text(sentence.text, level="A1").above == []
        assert all(sentence.text[word.start : word.end] == word.text for word in sentence.words)


def test_phrases_are_whole_and_not_tacked_on():
    found = texts(write_sentences(["look after", "ice cream"], level="A2", count=2))
    assert len(found) == 2
    for text in found:
        assert re.search(r"(?i)\blook(s|ed|ing)? after \w", text)
        assert re.search(r"(?i)\bice creams?\b", text)
        assert not re.search(r", ice creams?\.$", text)


def test_the_decoder_itself_keeps_level_keywords_and_length():
    request = SentenceRequest.parse(keywords=["volcano", "river"], level="A1", length=(7, 9))
    writer = tuned_writer_for(brief_for(request), 0)
    proposals = writer.propose()
    assert proposals
    for text in proposals:
        assert 7 <= len(text.split()) <= 9
        assert "volcano" in text.lower()
        assert "river" in text.lower()
    above = [set(profile_text(text, level="A1").above) - {"volcano"} for text in proposals]
    # The decoder knows a word's lowest reading; the check also sees how the sentence uses it.
    assert sum(map(bool, above)) <= len(proposals) // 5


def test_the_benchmark_s_untuned_writer_is_the_tuned_one_s_base():
    brief = brief_for(SentenceRequest.parse(keywords=["rain"], level="A2"))
    base, adapter = tuned_writer_for(brief, 0).models
    assert adapter.startswith("levelwise/sentences-en@")
    untuned = UntunedWriter(brief)
    assert untuned.models == [base]
    assert {"rain" in text.lower() for text in untuned.propose()} == {True}


def test_each_round_is_bolder_than_the_last(monkeypatch):
    monkeypatch.setattr(tuned_writer, "decode", lambda *_, temperature: temperature)
    writer = tuned_writer_for(brief_for(SentenceRequest.parse(keywords=["rain"], level="A2")), 0)
    assert [writer.propose() for _ in range(5)] == pytest.approx([0.4, 0.5, 0.6, 0.7, 0.7])


def test_the_seed_decides_what_is_proposed():
    brief = brief_for(SentenceRequest.parse(keywords=["rain"], level="A2"))
    first, again, other = (tuned_writer_for(brief, seed).propose() for seed in (1, 1, 2))
    assert first == again != other


def test_each_requested_level_occurs():
    [sentence] = write_sentences("book:verb", levels=["A2"], count=1).sentences
    assert {word.level for word in sentence.words} - {None} == {"A1", "A2"}
    assert not re.search(r"\b(a|the|my|his|her) books?\b", sentence.text)


@pytest.mark.parametrize(
    ("syntax", "expected"),
    [
        ("simple", "I opened my umbrella in the rain."),
        ("complex", "Take an umbrella when it rains."),
    ],
)
def test_only_the_requested_syntax_is_given(writer, syntax, expected):
    writer.propose.return_value = [
        "I opened my umbrella in the rain.",
        "Take an umbrella when it rains.",
        "It was raining and I took my umbrella.",
    ]
    assert texts(write_sentences("umbrella", level="A2", syntax=syntax)) == [expected]


def test_no_rule_and_no_model_reads_a_sentence_twice(monkeypatch, writer):
    rule, read = Mock(return_value=None), Mock(side_effect=Proofreader.read)
    monkeypatch.setattr(EnglishBrief, "rules", [rule])
    monkeypatch.setattr(Proofreader, "read", lambda *own, **options: read(*own, **options))
    assert texts(write_sentences("umbrella", level="A2")) == writer.propose.return_value
    assert (rule.call_count, read.call_count) == (1, 1)


def test_an_own_list_is_all_that_is_used():
    words = "i you we the a my is are like have eat want red big and to in apple tree this".split()
    result = write_sentences("pear", word_list=words, count=1, length=(4, 8))
    [sentence] = result.sentences
    assert {w.lemma for w in sentence.words if w.kind == "word"} <= {*words, "pear", "be"}


def test_the_proofreader_sees_nonsense_and_measures_hints():
    brief = brief_for(SentenceRequest.parse(keywords=["umbrella"], level="B1"))
    sentences = (
        "It began to rain, so I opened my umbrella.",
        "I have a new umbrella at home.",
        "She opened of her umbrella at the rain.",
    )
    proofreader = Proofreader(brief.language)
    telling, plain, broken = (proofreader.read(brief.analyse(own)) for own in sentences)
    assert min(own["worst_function_word"] for own in (telling, plain)) > -5
    assert broken["worst_function_word"] < -5
    assert telling["hint"] > plain["hint"] + 3
    assert proofreader.hint(brief.analyse(sentences[0])) == pytest.approx(telling["hint"], abs=0.3)


@pytest.fixture
def writer(monkeypatch):
    writer = Mock(models=[], **{"propose.return_value": ["It is raining, so take an umbrella."]})
    monkeypatch.setattr(job, "writers_for", lambda *_: [writer])
    return writer


@pytest.mark.parametrize(("odds", "is_replaced"), [(-1, False), (0.1, True)])
def test_a_doubtful_sentence_is_no_replacement(monkeypatch, writer, odds, is_replaced):
    monkeypatch.setattr(Regression, "log_odds", lambda *_: odds)
    sheet = make_worksheet(words=["umbrella"], level="A2")
    writer.propose.return_value = ["My umbrella keeps me dry in the rain."]
    request = ItemRequest(level="A2", worksheet=sheet, part="vocabulary", index=0)
    assert (replace_item(request) is not None) == is_replaced


def test_a_keyword_file_gives_a_result_per_line_and_a_shortfall_status(run, write):
    path = write("words.csv", "Word;Level\nsleep;A1\nof, the;A1\n")
    done = run("sentences", "--from", path, "-n", 1, "--length", "2-2", "--json")
    first, second = map(json.loads, done.stdout.splitlines())
    assert (first["keywords"], second["keywords"]) == (["sleep"], ["of", "the"])
    assert (second["sentences"], second["shortfall"]["made"], done.returncode) == ([], 0, 3)
    assert "Made 0 of 1 sentences for of, the." in done.stderr


def test_a_doubtful_sentence_is_given_only_on_request(monkeypatch, capsys, writer):
    monkeypatch.setattr(Regression, "log_odds", lambda *_: -1)
    result = write_sentences("umbrella", level="A2")
    assert (result.sentences, result.shortfall.made, writer.propose.call_count) == ([], 0, 4)
    assert make_worksheet(words=["umbrella"], level="A2").vocabulary[0].examples == []
    [sentence] = write_sentences("umbrella", level="A2", count=1, doubtful=True).sentences
    assert sentence.doubtful
    sentences_command(["umbrella"], level="A2", count=1, doubtful=True)
    assert "umbrella is doubtful" in capsys.readouterr().err


@pytest.mark.parametrize("doubtful", [False, True])
def test_a_sentence_that_the_language_model_finds_senseless_is_never_given(model, writer, doubtful):
    model.on("It is raining", "No")
    result = write_sentences("umbrella", level="A2", doubtful=doubtful)
    assert (result.sentences, "makes no sense" in result.shortfall.reason) == ([], True)


def test_the_language_model_proposes_after_the_tuned_writer(monkeypatch, model):
    monkeypatch.setattr(tuned_writer.TunedWriter, "propose", lambda *_: [])
    model.on("example sentences", "It began to rain, so I opened my umbrella.")
    result = write_sentences("umbrella", level="A2", count=1)
    assert texts(result) == ["It began to rain, so I opened my umbrella."]
    assert ("ferocious" in model.banned[0], "umbrella" in model.banned[0]) == (True, False)


def test_a_word_s_examples_use_the_sense_that_is_taught(writer, monkeypatch):
    monkeypatch.setattr("levelwise.languages.dictionary.Dictionary.example", lambda *_: None)
    river, money = "We sat on the bank of the river.", "I keep my money in the bank."
    writer.propose.return_value = [money, river]
    text = "The boy sat on the bank and watched the river."
    [entry] = make_worksheet(text, words=["bank"], level="A2", exercises=[], questions=0).vocabulary
    assert "river" in entry.meaning
    assert [example.text for example in entry.examples] == [river]


@pytest.mark.parametrize(("sense", "first"), [("money", "TunedWriter"), ("river", "ModelWriter")])
def test_the_language_model_writes_first_for_a_less_common_sense(sense, first):
    brief = brief_for(SentenceRequest.parse(keywords=["bank"], level="A2"))
    listed = (own.wording for own in brief.language.dictionary.definitions("bank"))
    meant = Meant("bank", next(own for own in listed if sense in own))
    assert type(writers_for(brief, 0, BUILT_IN, meant)[0]).__name__ == first
