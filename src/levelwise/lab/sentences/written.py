"""Sentences that were written for their keywords, as in `datasets/example-sentences`.

A corpus only shows words that belong together. These show what to do with words that do not.
"""

import csv
import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from levelwise.lab.nie.lexis.protocol import Lexis
from levelwise.lab.nie.systems.tuning import Lesson
from levelwise.lab.sentences.lessons import form_marks, level_marks
from levelwise.languages.examples.keywords import with_part
from levelwise.sentences.pieces import TELLING

# These get one more keyword from their own sentence, since a teacher's keywords are often related.
_WITH_A_RELATED_KEYWORD = 0.15
_WITH_A_PART_OF_SPEECH = 0.2


class Written(NamedTuple):
    keywords: list[str]
    sentence: str


def read_written(path: Path) -> list[Written]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return [Written(row["keywords"].split(", "), row["sentence"]) for row in rows]


def written_lessons(rows: Sequence[Written], lexis: Lexis, rng: random.Random) -> list[Lesson]:
    """Each call orders the keywords anew, so a second epoch is no mere repeat."""
    lessons = []
    for keywords, sentence in rows:
        words = lexis.split(sentence)
        taken = {word for keyword in keywords for word in lexis.split(keyword)}
        content = (word for word in words if lexis.is_content(word) and word not in taken)
        spare = [word for word in map(lexis.as_keyword, content) if word not in taken]
        if spare and len(keywords) < 4 and rng.random() < _WITH_A_RELATED_KEYWORD:
            keywords = [*keywords, rng.choice(spare)]
        marks = form_marks(words, lexis.syntax(sentence), rng)
        controls = [*level_marks(words, keywords, lexis), *marks, TELLING]
        labels = [
            with_part(word, lexis.part_of_speech(word, sentence))
            if rng.random() < _WITH_A_PART_OF_SPEECH
            else word
            for word in rng.sample(keywords, len(keywords))
        ]
        lessons.append(Lesson(labels, controls, sentence))
    return lessons
