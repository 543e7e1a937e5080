"""The Chinese words that the decoder may write, as a tree of their characters' tokens."""

from functools import lru_cache

from tokenizers import Tokenizer

from levelwise.languages.chinese.classroom import is_unfit
from levelwise.languages.examples.moves import Node
from levelwise.languages.grading.vocabulary import Vocabulary

# Numbers have no level.
_NUMERALS = "一二三四五六七八九十百千两"


@lru_cache(maxsize=8)
def word_tree(vocabulary: Vocabulary, allowed: frozenset[str], tokenizer: Tokenizer) -> Node:
    root = Node()
    entries = [*vocabulary.word_list.own_entries, *sorted(vocabulary.known)]
    for word in [*entries, *(entry.removesuffix("儿") for entry in entries), *_NUMERALS]:
        grade = vocabulary.grade(word) if word else None
        is_allowed = grade and (grade.known or (grade.level in allowed and not grade.estimated))
        tokens = [tokenizer.token_to_id(character) for character in word]
        known = [token for token in tokens if token is not None]
        if (is_allowed or word in set(_NUMERALS)) and known == tokens and not is_unfit(word):
            root.add(known, word)
    return root
