"""Fits the model that tells a Chinese keyword's part of speech from its neighbours.

python -m levelwise.lab.sentences.chinese_usage datasets/example-sentences/zh-parts.tsv OUT.json
"""

import csv
import json
from pathlib import Path

import numpy as np
import typer
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from levelwise.core.writing import write_file
from levelwise.languages.chinese import CHINESE
from levelwise.languages.chinese.examples.merging import uses_of
from levelwise.languages.chinese.parts_of_speech import PARTS, features
from levelwise.languages.requests import Request

_FREEDOM = 3.0
_LEAST_WEIGHT = 0.2


def main(labels: Path, out: Path) -> None:
    segmenter = CHINESE.vocabulary(Request()).segmenter
    with labels.open(encoding="utf-8", newline="") as file:
        uses = [
            (features(words, use), PARTS.index(row["part"] or None), row["sentence"], row["word"])
            for row in csv.DictReader(file, delimiter="\t")
            for words in [segmenter.words(row["sentence"])]
            for use in uses_of(row["word"], words)[:1]
        ]
    rows, parts, sentences, words = zip(*uses, strict=True)
    counter = CountVectorizer(analyzer=list)
    inputs, model = counter.fit_transform(rows), LogisticRegression(C=_FREEDOM, max_iter=300)
    right = cross_val_predict(model, inputs, parts, groups=sentences, cv=GroupKFold(5)) == parts
    seen = [word for word, _ in set(zip(words, parts, strict=True))]
    has_several = np.isin(words, [word for word in set(seen) if seen.count(word) > 1])
    print(f"Over five folds: {right.mean():.1%} of {len(right):,} uses")
    print(f"Of words with several parts: {right[has_several].mean():.1%} of {has_several.sum():,}")
    model.fit(inputs, parts)
    weights = dict(zip(counter.get_feature_names_out(), model.coef_.T, strict=True))
    weights["always"] = weights["always"] + model.intercept_
    kept = {n: w.round(1).tolist() for n, w in weights.items() if abs(w).max() >= _LEAST_WEIGHT}
    write_file(out, json.dumps(kept, ensure_ascii=False, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    typer.run(main)
