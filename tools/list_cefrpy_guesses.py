"""Rebuild `languages/english/guesses.txt`: the words that cefrpy grades but CEFR-J does not list.

python tools/list_cefrpy_guesses.py DATA_DIR/wordlists/cefrj-1.5.csv
"""

import csv
import sys
import textwrap
from pathlib import Path

from cefrpy import CEFRAnalyzer

from levelwise.languages.english import cefrj
from levelwise.languages.english.morphology import possible_lemmas

HEADER = (
    "# Words whose level in cefrpy 1.0.3 is a guess. Written by tools/list_cefrpy_guesses.py.\n"
)


def main(published: Path) -> None:
    with published.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    listed = {word.strip().lower() for row in rows for word in row["headword"].split("/")}

    def misleads(word: str) -> bool:
        level = cefrj.plausible_level(word)
        if level is None or word in listed:
            return False
        # An inflected form that repeats its lemma's level does no harm.
        lemmas = (lemma for lemma in possible_lemmas(word) if lemma in listed)
        return all(cefrj.plausible_level(lemma) != level for lemma in lemmas)

    guesses = sorted(filter(misleads, CEFRAnalyzer().yield_words()))
    out = Path(cefrj.__file__).with_name("guesses.txt")
    out.write_text(HEADER + textwrap.fill(" ".join(guesses), 100) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
