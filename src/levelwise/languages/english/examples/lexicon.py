"""The spellings that the decoder may write, as a tree of the model's tokens."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import numpy as np
from tokenizers import Tokenizer
from wordfreq import top_n_list

from levelwise.languages.english.classroom import is_unfit
from levelwise.languages.english.morphology import inflections, readings
from levelwise.languages.english.names import CAPITALISED, COMMON_NAMES, NUMBER_WORDS
from levelwise.languages.examples.moves import Node, Tokens
from levelwise.languages.grading.vocabulary import Vocabulary

_CONTRACTIONS = """don't doesn't didn't isn't aren't wasn't weren't can't cannot couldn't won't
    wouldn't shouldn't haven't hasn't I'm I've I'll I'd you're you've you'll he's she's it's we're
    we've we'll they're they've they'll that's there's let's""".split()
_WRITTEN = {word.lower(): word for word in (*CAPITALISED, *_CONTRACTIONS)}
_COMMON_WORDS = 40_000


def build_tree(spellings: Iterable[str], tokenizer: Tokenizer) -> Node:
    root = Node()
    ordered = sorted(set(spellings))
    encodings = tokenizer.encode_batch([" " + word for word in ordered], add_special_tokens=False)
    for spelling, encoding in zip(ordered, encodings, strict=True):
        root.add(encoding.ids, spelling)
    return root


def capitalise(word: str) -> str:
    return word[0].upper() + word[1:]


def usual_spellings(word: str) -> set[str]:
    written = _WRITTEN.get(word, word)
    if word.endswith("s") and word[:-1] in _WRITTEN and word not in ("is", "mrs"):
        return {_WRITTEN[word[:-1]] + "s"}
    return {word, written} if word in ("may", "march", "internet") else {written}


class Lexicon:
    def __init__(self, levels: dict[str, str | None], tokenizer: Tokenizer) -> None:
        self.levels = levels
        """Each spelling's level, which is None for a name or a number."""
        self.words = build_tree(levels, tokenizer)
        self.first_words = build_tree(map(capitalise, levels), tokenizer)

    def level(self, spelling: str) -> str | None:
        return self.levels.get(spelling) or self.levels.get(spelling[0].lower() + spelling[1:])

    def starts_at(self, level: str) -> Tokens:
        """The tokens that are by themselves a word of this level."""
        children = self.words.children.items()
        found = [t for t, node in children if node.spelling and self.level(node.spelling) == level]
        return np.array(found, dtype=np.int64)


@lru_cache(maxsize=8)
def lexicon_for(
    vocabulary: Vocabulary, allowed: frozenset[str], estimates: bool, tokenizer: Tokenizer
) -> Lexicon:
    levels: dict[str, str | None] = dict.fromkeys([*COMMON_NAMES, *NUMBER_WORDS])
    for form in _candidate_forms(vocabulary):
        grade = vocabulary.grade(form)
        fits = grade.level in allowed and (estimates or not grade.estimated)
        if (grade.known or fits) and form not in NUMBER_WORDS and not is_unfit(form):
            levels.update(dict.fromkeys(usual_spellings(form), grade.level))
    return Lexicon(levels, tokenizer)


def _candidate_forms(vocabulary: Vocabulary) -> Iterator[str]:
    for entry in (*vocabulary.known, *vocabulary.word_list.own_entries):
        yield from inflections(entry)
    yield from (word.lower() for word in _CONTRACTIONS)
    for word in top_n_list("en", _COMMON_WORDS):
        if word.isalpha() and (len(word) > 1 or word in "ai"):
            is_entry = vocabulary.word_list.level(word) is not None
            if readings(word) or (is_entry and not _is_stray_plural(word, vocabulary)):
                yield word


def _is_stray_plural(word: str, vocabulary: Vocabulary) -> bool:
    """Frequency lists hold `hes` and `thats`, which look like plurals of listed words."""
    return len(word) < 7 and word.endswith("s") and vocabulary.grade(word).lemma != word
