"""Fit the profile's score to the train split of CEFR-SP.

python -m levelwise.lab.profile.score DATA_DIR OUT.json
"""

import json
from collections.abc import Sequence
from pathlib import Path

import typer
from sklearn.linear_model import Ridge

from levelwise.lab.data.corpora import RatedSentence, read_cefr_sp
from levelwise.languages.english import ENGLISH
from levelwise.languages.english.score import sentence_features
from levelwise.languages.english.tagger import tag_sentence
from levelwise.languages.requests import Request


def fit(sentences: Sequence[RatedSentence]) -> dict[str, float]:
    vocabulary = ENGLISH.vocabulary(Request())
    rows = [
        sentence_features(vocabulary.words(sentence.text, [tag_sentence(sentence.text)])[0])
        for sentence in sentences
    ]
    model = Ridge(alpha=1.0, fit_intercept=False)
    model.fit([list(row.values()) for row in rows], [sentence.level for sentence in sentences])
    return {name: round(float(value), 5) for name, value in zip(rows[0], model.coef_, strict=True)}


def main(data: Path, out: Path) -> None:
    out.write_text(json.dumps(fit(read_cefr_sp(data, "train")), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
