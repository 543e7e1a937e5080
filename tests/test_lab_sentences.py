"""Nie et al. from corpus to report, at the smoke recipe's size."""

import gzip
import json
import math
import random
import shutil

import pytest
import torch
from nltk.translate.nist_score import corpus_nist

from levelwise import InputError
from levelwise.lab.measures.meteor import has_java
from levelwise.lab.measures.overlap import overlap_scores
from levelwise.lab.nie.data.corpus import Text, sentences_in
from levelwise.lab.nie.data.dataset import (
    Dataset,
    Sample,
    build_dataset,
    pick_keywords,
    read_dataset,
)
from levelwise.lab.nie.data.languages import complexity_of, lexis_for
from levelwise.lab.nie.data.made_up import made_up_text, untrained_base
from levelwise.lab.nie.data.own_corpus import make_dataset
from levelwise.lab.nie.experiment import run_experiment
from levelwise.lab.nie.measures.control import control_of
from levelwise.lab.nie.measures.diversity import distinct, ngram_entropy
from levelwise.lab.nie.measures.nist import nist_scores
from levelwise.lab.nie.measures.scoring import spaced
from levelwise.lab.nie.recipes import CPU, SMOKE
from levelwise.lab.nie.systems.rivals import MODELS
from levelwise.lab.nie.systems.scratch import ScratchWriter
from levelwise.lab.nie.systems.tuned import TunedWriter
from levelwise.lab.reporting.ratings import RATINGS, SHEET
from levelwise.models.sentence_writer.branches import Branches

ENGLISH, CHINESE = lexis_for("en", ()), lexis_for("zh", ())
FROM_SCRATCH = ("k2s", "controlled-decoding", "prompting", "reranking", "complexity-embedding")
METRICS = """k_c acc precision recall f1 bleu2 bleu4 nist2 nist4 distinct1 distinct2 entropy2
    entropy4 copied""".split()


@pytest.fixture(scope="module")
def smoke(tmp_path_factory, command):
    out = tmp_path_factory.mktemp("smoke")
    done = command("lab", "run", "sentences", "--recipe", "smoke", "--out", out)
    assert done.returncode == 0, done.stderr
    return out


def report(out):
    return json.loads((out / "report.json").read_text("utf-8"))


def dataset_of(language):
    return build_dataset([made_up_text(language)], lexis_for(language, ()), 5)[0]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_report_has_every_system_and_metric(smoke, language):
    systems = report(smoke)["systems"]
    tuned = ["tuned/prompting", "tuned/complexity-embedding"]
    for name in [*(f"scratch/{system}" for system in FROM_SCRATCH), *tuned]:
        own = systems[f"{language}/{name}"]
        assert all(own[m]["low"] <= own[m]["value"] <= own[m]["high"] for m in METRICS)
    assert (smoke / f"{language}-distributions.png").read_bytes().startswith(b"\x89PNG")
    cases = (smoke / "cases.html").read_text("utf-8")
    assert f"{language}/scratch/k2s" in cases
    assert cases.count("<b>") > 20


@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_kind_of_control_beats_none(smoke, language):
    systems = report(smoke)["systems"]
    k2s, masked, *others = (systems[f"{language}/scratch/{name}"] for name in FROM_SCRATCH)
    assert masked["acc"]["value"] == 100 > k2s["acc"]["value"]
    assert all(other["f1"]["value"] > k2s["f1"]["value"] for other in others)
    assert k2s["k_c"]["value"] > 80


def test_fluency_ratings_reach_the_report(smoke, tmp_path):
    shutil.copytree(smoke, tmp_path, dirs_exist_ok=True)
    sheet = json.loads((tmp_path / SHEET).read_text("utf-8"))["sentences"]
    sound = {
        line for language in ("en", "zh") for line in made_up_text(language).content.split("\n")
    }
    ratings = {key: {"fluency": 3 if text in sound else 1} for key, text in sheet.items()}
    (tmp_path / RATINGS).write_text(json.dumps({"rated_by": "A rule", "ratings": ratings}))
    run_experiment(SMOKE, None, tmp_path)
    assert report(tmp_path)["review"]["caught"] == 10
    assert report(tmp_path)["systems"]["zh/reference"]["fluency"]["value"] == 3


def test_a_recipe_that_needs_corpora_says_so(tmp_path):
    with pytest.raises(InputError, match="--data"):
        run_experiment(CPU, None, tmp_path)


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


def test_a_users_corpus_and_word_list(command, write, tmp_path):
    corpus = write("mine.tsv.gz", gzip.compress(made_up_text("en").content.encode()))
    words = (
        "Word;Level\nthe;A1\nboy;A1\ngirl;C2\nold;A1\nhuge;A1\nsee;A1\nfind;A1\nhouse;B1\ncastle;B1"
    )
    options = ("--word-list", write("list.csv", words), "--out", tmp_path / "out")
    assert command("lab", "dataset", corpus, *options).stdout.startswith("16 samples")
    samples = {s.sentence: s for part in read_dataset(tmp_path / "out") for s in part}
    assert samples["The girl saw the old house."].levels == ["A1", "B1", "C2"]
    assert "100.0% of 9" in (tmp_path / "out/report.md").read_text("utf-8")


def test_a_corpus_with_nothing_usable_says_why(write, tmp_path):
    with pytest.raises(InputError, match="too short: 2"):
        make_dataset([write("a.txt", "Go home. Sit down.")], None, None, tmp_path)


def test_control_by_the_definitions():
    request = Sample("", [], ["castle", "farm"], ["A1", "B2"], "")
    control = control_of(["the", "old", "castle", "zebu", "."], request, complexity_of(ENGLISH))
    assert control == (0.5, 0.5, 0.5, 0.5, 0.5)


def test_nist_is_nltks():
    references = [sample.words for sample in dataset_of("en").train[:30]]
    written = [words[:-2] for words in references[1:] + references[:1]]
    scores = nist_scores(written, references)
    for order in (2, 4):
        expected = corpus_nist([[words] for words in references], written, order)
        assert scores[f"nist{order}"]["value"] == round(expected, 2)


@pytest.mark.skipif(not has_java(), reason="METEOR needs Java")
def test_meteor_gives_nothing_for_chinese_words_that_only_share_a_character():
    reference = spaced(["老师", "参观", "学校"])
    scores = [
        overlap_scores([written], [reference], [0])["meteor"]["value"]
        for written in (spaced(["老板", "参加", "学习"]), reference)
    ]
    assert scores == [0, 100]


def test_diversity_by_the_definitions():
    sentences = ["aba", "ab"]
    assert (distinct(1, sentences), distinct(2, sentences)) == (40, pytest.approx(200 / 3))
    assert ngram_entropy(2, sentences) == pytest.approx(math.log(3) - 2 / 3 * math.log(2))


@pytest.mark.parametrize(
    ("lexis", "texts", "ids"),
    [
        (ENGLISH, ["The car", "The carpet", "The carpetb", "The car,"], [1, 3, 7, 0]),
        (CHINESE, ["我律", "我律师", "我律师。"], [8, 4, 0]),
    ],
)
def test_a_pieces_id_is_that_of_the_word_so_far(lexis, texts, ids):
    assert list(map(complexity_of(lexis).of_last_piece, texts)) == ids


@pytest.mark.parametrize("model", MODELS)
def test_what_each_model_is_told(model):
    dataset = dataset_of("en")
    writer = ScratchWriter(SMOKE.languages["en"].scratch, MODELS[model], ENGLISH, dataset)
    sample = dataset.test[0]
    first, second = (
        writer.loss([writer._example(sample._replace(levels=[x]))]) for x in ("A1", "C2")
    )
    assert first.equal(second) == (model == "k2s")
    assert (writer.network.complexity is not None) == (model == "complexity-embedding")
    assert writer.network.complexities[writer._ids["B1"]] == 3


@pytest.mark.parametrize("language", ["en", "zh"])
def test_decoding_a_token_at_a_time_gives_the_probabilities_of_training(language):
    samples = dataset_of(language).test
    writer = TunedWriter(
        SMOKE.languages[language].tuned,
        MODELS["complexity-embedding"],
        lexis_for(language, ()),
        Dataset(samples, [], []),
        untrained_base(language, [sample.sentence for sample in samples]),
    ).tuning
    torch.nn.init.normal_(writer.network.eval().complexity.weight)
    examples = writer.examples(0, None)

    def surprise(prompt, sentence):
        total, branches = 0, Branches(writer.network, *prompt)
        for token, complexity in zip(*sentence, strict=True):
            total -= branches.log_probabilities[-1, token]
            # A sibling that the wanted branch must not see.
            branches.extend([len(branches.log_probabilities) - 1] * 2, [1, token], [1, complexity])
        return total

    total = sum(surprise(*example) for example in examples)
    assert writer.loss(examples).item() == pytest.approx(total / len(examples), rel=1e-4)
