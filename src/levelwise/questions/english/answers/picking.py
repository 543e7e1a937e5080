"""What is worth asking: the best answers in a part of the text."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from math import log

import regex
from wordfreq import zipf_frequency

from levelwise.core.results import Difficulty
from levelwise.languages.english.content import content_words
from levelwise.languages.english.detection import is_english
from levelwise.languages.text import Text
from levelwise.questions.answer import Answer, answer_at
from levelwise.questions.difficulty.hints import answer_features
from levelwise.questions.difficulty.model import DIFFICULTY
from levelwise.questions.english.answers.askability import askability
from levelwise.questions.english.answers.phrases import find_phrases

_SHORTEST_SENTENCE, _LONGEST_SENTENCE = 4, 60
# Seed 0 takes the best answers. Any other sends a third of them to the back, to get a new set.
_JITTER, _HELD_BACK, _SETBACK = 0.6, 1 / 3, 1.5
# Askability counts only up to these log odds, or dates and figures would crowd out the rest.
_ASKABLE, _ASKABILITY_WEIGHT = 2.5, 0.4
# Below it, hardly an answer gets a usable question.
_LEAST_WORTH = 0.0
_NEAR = 600  # in characters
_LEANINGS = {"easy": -0.3, "hard": 0.3}


def pick_answers(source: Text, part: range, seed: int, difficulty: Difficulty) -> list[Answer]:
    """The best first."""
    rng = random.Random(f"{seed} {part.start}")
    mentions = Counter(word.lower for word in content_words(source.joined(part)))
    worths = {
        answer: worth + _fitness(source, answer, difficulty)
        for index in part
        for answer, worth in _answers(source, index, mentions)
    }
    ranks = {
        answer: worth + (_luck(rng) if seed else 0)
        for answer, worth in worths.items()
        if worth >= _LEAST_WORTH
    }
    return sorted(ranks, key=lambda answer: -ranks[answer])


def _fitness(source: Text, answer: Answer, difficulty: str) -> float:
    """A date or a name stands out, so it suits an easy question better than a hard one."""
    elusiveness = DIFFICULTY.elusiveness(answer_features(source, answer))
    chance = min(askability(source, answer) - _ASKABLE, 0)
    return _LEANINGS[difficulty] * elusiveness + _ASKABILITY_WEIGHT * chance


def _luck(rng: random.Random) -> float:
    return rng.uniform(0, _JITTER) - _SETBACK * (rng.random() < _HELD_BACK)


def _answers(source: Text, index: int, mentions: Counter[str]) -> Iterator[tuple[Answer, float]]:
    tokens = source.tokens(index)
    sentence = source.sentences[index]
    if not _SHORTEST_SENTENCE <= len(tokens) <= _LONGEST_SENTENCE:
        return
    if any(token.form == "?" for token in tokens[-2:]):
        return
    if len(tokens) > 8 and not is_english(source.string[sentence.start : sentence.end]):
        return
    # A sentence matters when it uses the uncommon words that the text keeps coming back to.
    words = content_words(tokens)
    topical = sum(
        log(mentions[word.lower] or 1) * max(6 - zipf_frequency(word.lower, "en"), 0)
        for word in words
    )
    importance = min(0.3 * topical / max(len(words), 1), 0.5)
    is_opinion = any(token.lower.split("'")[0] in ("i", "we", "you") for token in tokens)
    for phrase in find_phrases(tokens):
        worth = phrase.worth + importance - 0.5 * is_opinion - 0.3 * (len(tokens) > 40)
        first, last = tokens[phrase.tokens.start], tokens[phrase.tokens.stop - 1]
        answer = answer_at(source, first.start, last.end)
        # The model would put a topic into the question, whatever answer it was given.
        if last.tag not in ("NN", "NNS") or not is_the_topic(source, answer):
            yield replace(answer, is_picked=True), worth


def is_the_topic(source: Text, answer: Answer) -> bool:
    """The text keeps naming it."""
    near = source.string[max(answer.start - _NEAR, 0) : answer.end + _NEAR].lower()
    words = source.string[answer.start : answer.end].lower().removeprefix("the ")
    mentions = len(regex.findall(rf"\b{regex.escape(words)}\b", near))
    return answer.kind not in ("time", "amount") and mentions > 1 + (" " not in words)
