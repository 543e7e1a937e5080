"""Fit an answer's prospects to whether the pairs' writer found a question for it.

python -m levelwise.lab.question_prospects DATA_DIR datasets/question-pairs OUT.json
"""

from pathlib import Path

import typer

from levelwise.lab.question_writer.files import source_of
from levelwise.lab.question_writer.pairs import read_pairs
from levelwise.lab.regression import fit_regression, held_out_auc
from levelwise.questions.answers import answer_at
from levelwise.questions.prospects import prospect_features
from levelwise.text.files import write_file

_FREEDOM = 0.3


def main(data: Path, folder: Path, out: Path) -> None:
    pairs = read_pairs(data, folder)
    rows = [
        prospect_features(source, answer_at(source, pair.start, pair.end))
        for pair in pairs
        for source in [source_of(pair.passage.context)]
    ]
    asked = [bool(pair.questions) for pair in pairs]
    write_file(out, fit_regression(rows, asked, _FREEDOM).model_dump_json(indent=2) + "\n")
    auc = held_out_auc(rows, asked, [pair.passage.title for pair in pairs], _FREEDOM)
    print(f"Fitted to {len(rows):,} answers. Held-out AUC: {auc:.2f}")


if __name__ == "__main__":
    typer.run(main)
