"""Fitting the product's logistic regressions."""

from collections.abc import Sequence
from pathlib import Path

from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold

from levelwise.core.regression import Features, Regression
from levelwise.core.writing import write_file


def fit_regression(
    rows: Sequence[Features], shares: Sequence[float], freedom: float = 1.0
) -> Regression:
    """A share is 1 for yes and 0 for no. Less `freedom` holds the weights nearer zero."""
    names = list(dict.fromkeys(name for row in rows for name in row))
    inputs = [[row.get(name, 0.0) for name in names] for row in rows]
    regression = LogisticRegression(C=freedom, max_iter=1000).fit(
        inputs * 2,
        [1] * len(rows) + [0] * len(rows),
        sample_weight=[*shares, *(1 - share for share in shares)],
    )
    return Regression(
        bias=round(regression.intercept_[0], 3),
        weights=dict(zip(names, regression.coef_[0].round(3).tolist(), strict=True)),
    )


def held_out_auc(
    rows: Sequence[Features], truths: Sequence[bool], texts: Sequence[str], freedom: float
) -> float:
    """Over five folds, each judged by a fit that saw none of its texts."""
    scores: dict[int, float] = {}
    for train, test in GroupKFold(5).split(rows, groups=texts):
        model = fit_regression([rows[i] for i in train], [truths[i] for i in train], freedom)
        scores |= {i: model.log_odds(rows[i]) for i in test}
    return float(roc_auc_score(truths, [scores[i] for i in range(len(rows))]))


def save_regression(
    out: Path,
    rows: Sequence[Features],
    truths: Sequence[bool],
    texts: Sequence[str],
    freedom: float,
) -> float:
    """Write the fit to all of the rows, and return its held-out AUC."""
    write_file(out, fit_regression(rows, truths, freedom).model_dump_json(indent=2) + "\n")
    return held_out_auc(rows, truths, texts, freedom)
