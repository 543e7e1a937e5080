"""From a corpus to samples."""

import gzip
import random

import pytest

from levelwise import InputError
from levelwise.lab.nie.data.corpus import Text, sentences_in
from levelwise.lab.nie.data.dataset import (
    build_dataset,
    pick_keywords,
    read_dataset,
)
from levelwise.lab.nie.data.made_up import made_up_text
from levelwise.lab.nie.data.own_corpus import make_dataset
from levelwise.lab.nie.lexis import lexis_for

ENGLISH, CHINESE = lexis_for("en", ()), lexis_for("zh", ())


def dataset_of(language):
    return build_dataset([made_up_text(language)], lexis_for(language, ()), 5)[0]


def test_speakers_credits_and_wrapping_are_removed():
    text = (
        "Ann: We left at 10:30.\t#12 (CM)\nMr. Lee: It was late\nin the day. Go!\n小明：你去哪儿？"
    )
    found = [" ".join(sentence.split()) for sentence in sentences_in(Text("", text))]
    assert found == ["We left at 10:30.", "It was late in the day.", "Go!", "你去哪儿？"]


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("Go home.", "too short"),
        ("The zebu met Ingrid today.", "under 90% listed words"),
        ("He drank beer all night.", "unfit for a classroom"),
        ("and then he went home", "a fragment, or has quotation marks or symbols"),
        ("The old house saw the boy.", "a near-duplicate"),
        ("She likes my new red car.\nHe likes your new red car.", "a near-duplicate"),
        ("A cat sat on a bed all day long.\nA dog sat on a bed all day long.", "a near-duplicate"),
    ],
)
def test_why_a_sentence_is_dropped(sentence, reason):
    assert build_dataset([made_up_text("en"), Text("", sentence)], ENGLISH, 5)[1] == {reason: 1}


def test_a_sample_has_its_keywords_and_levels_and_is_in_one_part():
    dataset = dataset_of("zh")
    samples = {sample.sentence: sample for part in dataset for sample in part}
    assert [len(part) for part in dataset] == [len(samples) - 10, 5, 5]
    assert samples["律师参观了新的学校。"].levels == ["HSK1", "HSK2", "HSK4"]
    assert all(
        set(sample.keywords) <= set(sample.words) - {"了", "的"} for sample in samples.values()
    )


def test_a_longer_sentence_gets_more_keywords():
    words = (
        "red blue green cat dog book house water sun moon tree fish bird car bus day".split() * 2
    )
    counts = [
        {len(pick_keywords(words[:n], ENGLISH, random.Random(s))) for s in range(20)}
        for n in (4, 9, 30)
    ]
    assert counts == [{1}, {2, 3}, {4, 5}]


def test_a_users_corpus_and_word_list(lab, write, tmp_path):
    corpus = write("mine.tsv.gz", gzip.compress(made_up_text("en").content.encode()))
    words = (
        "Word;Level\nthe;A1\nboy;A1\ngirl;C2\nold;A1\nhuge;A1\nsee;A1\nfind;A1\nhouse;B1\ncastle;B1"
    )
    options = ("--word-list", write("list.csv", words), "--out", tmp_path / "out")
    assert lab("dataset", corpus, *options).startswith("16 samples")
    samples = {s.sentence: s for part in read_dataset(tmp_path / "out") for s in part}
    assert samples["The girl saw the old house."].levels == ["A1", "B1", "C2"]
    assert "100.0% of 9" in (tmp_path / "out/report.md").read_text("utf-8")


def test_a_corpus_with_nothing_usable_says_why(write, tmp_path):
    with pytest.raises(InputError, match="too short: 2"):
        make_dataset([write("a.txt", "Go home. Sit down.")], None, None, tmp_path)
