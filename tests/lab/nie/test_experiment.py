"""Nie et al. from corpus to report, at the smoke recipe's size."""

import json
import shutil

import pytest

from levelwise import InputError
from levelwise.lab.nie.data.made_up import made_up_text
from levelwise.lab.nie.experiment import run_experiment
from levelwise.lab.nie.recipes import CPU, SMOKE
from levelwise.lab.reporting.ratings import RATINGS, SHEET

FROM_SCRATCH = ("k2s", "controlled-decoding", "prompting", "reranking", "complexity-embedding")
METRICS = """k_c acc precision recall f1 bleu2 bleu4 nist2 nist4 distinct1 distinct2 entropy2
    entropy4 copied""".split()


@pytest.fixture(scope="module")
def smoke(tmp_path_factory, lab, few_resamples):
    out = tmp_path_factory.mktemp("smoke")
    lab("run", "sentences", "--recipe", "smoke", "--out", out)
    return out


def report(out):
    return json.loads((out / "report.json").read_text("utf-8"))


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
