"""What a writer for the product learns from.

Corpora are full of short, empty sentences about Tom. So a sentence is likelier to be taken when
its keyword is rare and its other words hint at it, and stock names are replaced.
"""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import log

import regex

from levelwise.lab.nie.data.dataset import Sample
from levelwise.lab.nie.lexis import complexity_of
from levelwise.lab.nie.lexis.protocol import Lexis
from levelwise.lab.nie.systems.tuning import Lesson
from levelwise.sentences.pieces import TELLING, length_mark

# Of one to five keywords. Teachers mostly give one.
_KEYWORD_SHARES = (55, 25, 14, 4, 2)
_RARITY = 0.5
# Two words hint at each other if other sentences join them too, e³ times as often as by chance.
_LEAST_MEETINGS, _LEAST_ASSOCIATION = 3, 3.0
_TELLING_WEIGHT, _COMPLEX_WEIGHT = 3.0, 2.5
# The rest teach the writer what to do when no syntax is asked for.
_MARKED_FOR_SYNTAX = 0.6
_LENGTH_WEIGHTS = {"short": 0.4, "medium": 1.0, "long": 0.6}


def pick_lessons(samples: Sequence[Sample], lexis: Lexis, count: int | None) -> list[Lesson]:
    rng = random.Random(0)
    contents = [_content(sample, lexis) for sample in samples]
    uses = Counter(word for words in contents for word in words)
    meetings = Counter(pair for words in contents for pair in combinations(sorted(words), 2))

    def is_hinted(word: str, words: Sequence[str]) -> bool:
        counts = ((meetings[min(word, other), max(word, other)], other) for other in words)
        return any(
            met >= _LEAST_MEETINGS
            and log((met - 1) * len(samples) / (uses[word] * uses[other])) >= _LEAST_ASSOCIATION
            for met, other in counts
        )

    drawn = []
    for sample, words in zip(samples, contents, strict=True):
        hinted = {word for word in words if is_hinted(word, words)}
        weights = {w: uses[w] ** -_RARITY * (_TELLING_WEIGHT if w in hinted else 1) for w in words}
        # The largest of these keys are a weighted sample (Efraimidis and Spirakis 2006).
        ranked = sorted(words, key=lambda word: log(1 - rng.random()) / weights[word], reverse=True)
        weight = weights[ranked[0]] * _LENGTH_WEIGHTS[_length(sample.words)]
        syntax = lexis.syntax(sample.sentence)
        weight *= _COMPLEX_WEIGHT if syntax == "complex" else 1
        marks = [*form_marks(sample.words, syntax, rng), *[TELLING] * (ranked[0] in hinted)]
        drawn.append((log(1 - rng.random()) / weight, sample, ranked, marks))
    drawn.sort(key=lambda row: row[0], reverse=True)
    return [_lesson(*row[1:], lexis, rng) for row in drawn[:count]]


def form_marks(words: Sequence[str], syntax: str | None, rng: random.Random) -> list[str]:
    return [_length(words), *([syntax] if syntax and rng.random() < _MARKED_FOR_SYNTAX else [])]


def level_marks(words: Sequence[str], keywords: Sequence[str], lexis: Lexis) -> list[str]:
    """A request's level leaves its keywords out."""
    others = (w for w in words if w not in keywords and lexis.as_keyword(w) not in keywords)
    levels = {complexity_of(lexis).listed_level(word) for word in others if word[0].isalnum()}
    return [level for level in lexis.scale if level in levels]


def _content(sample: Sample, lexis: Lexis) -> list[str]:
    level = complexity_of(lexis).listed_level
    words = (word for word in sample.words if lexis.is_content(word) and level(word))
    return list(dict.fromkeys(map(lexis.as_keyword, words)))


def _length(words: Sequence[str]) -> str:
    return length_mark(sum(word[0].isalnum() for word in words))


def _lesson(
    sample: Sample, ranked: list[str], marks: list[str], lexis: Lexis, rng: random.Random
) -> Lesson:
    [count] = rng.choices(range(1, len(_KEYWORD_SHARES) + 1), _KEYWORD_SHARES)
    keywords = rng.sample(ranked[:count], len(ranked[:count]))
    controls = [*level_marks(sample.words, keywords, lexis), *marks]
    names = {name: rng.choice(others) for name, others in lexis.stock_names.items()}
    stock = regex.compile(r"(?<!\p{Latin})\L<names>(?!\p{Latin})", names=list(names))
    sentence = stock.sub(lambda name: names[name[0]], sample.sentence)
    return Lesson(keywords, controls, sentence)
