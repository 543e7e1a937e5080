"""Which characters may come next, so that level, keywords and length hold while decoding.

Nothing marks where a Chinese word ends, so a state holds every way to read its last characters.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from tokenizers import Tokenizer

from levelwise.languages.chinese.examples.lexicon import word_tree
from levelwise.languages.chinese.examples.merging import reads_as_written, swallowing_characters
from levelwise.languages.chinese.examples.repeats import doubling_characters
from levelwise.languages.examples.brief import Brief
from levelwise.languages.examples.moves import Moves, Node, SoFar, Tokens


@dataclass(frozen=True, kw_only=True)
class State(SoFar):
    readings: dict[Node, int]
    """Each place in the tree that the text may be at, with the fewest words before it."""
    owed: str = ""
    """The rest of a keyword that is begun."""


class Constraints:
    def __init__(self, brief: Brief, tokenizer: Tokenizer) -> None:
        self._brief, self._tokenizer = brief, tokenizer
        self._root = word_tree(brief.vocabulary, brief.allowed_levels, tokenizer)
        self._keywords = [keyword.text for keyword in brief.keywords]
        self._sizes = [keyword.size for keyword in brief.keywords]
        self._pauses = self._tokens("、" if brief.syntax == "simple" else "，、")
        self._endings = self._tokens("。？！")
        self._swallowing = {word: swallowing_characters(brief, word) for word in self._keywords}
        self._completing = cache(self._find_completing)

    def start(self) -> State:
        given = {self._brief.vocabulary.grade(word).level for word in self._keywords}
        missing_levels = frozenset(self._brief.required_levels) - given
        return State(frozenset(range(len(self._sizes))), missing_levels, readings={self._root: 0})

    def moves(self, state: State) -> Iterator[Moves]:
        if state.owed:
            yield Moves(self._tokens(state.owed[0]), "owed")
            return
        room = self._brief.most_words - sum(self._sizes[at] for at in state.missing_keywords)
        if following := [node.tokens for node, words in state.readings.items() if words < room]:
            yield Moves(np.setdiff1d(np.concatenate(following), self._barred(state)), "word")
        if (words := state.readings.get(self._root)) is None:
            return
        for index in sorted(state.missing_keywords):
            keyword = self._keywords[index]
            if reads_as_written(self._brief, state.text + keyword, [*self._used(state), keyword]):
                yield Moves(self._tokens(keyword[0]), "keyword", index)
        if state.text[-1:].isalnum():
            if words < self._brief.most_words:
                yield Moves(self._pauses, "mark")
            is_complete = not state.missing_keywords and not state.missing_levels
            if is_complete and words >= self._brief.fewest_words:
                yield Moves(self._endings, "end")

    def advance(self, state: State, moves: Moves, token: int) -> State:
        if state.owed:
            return replace(state, text=state.text + state.owed[0], owed=state.owed[1:])
        if moves.keyword is not None:
            keyword = self._keywords[moves.keyword]
            return replace(
                state,
                missing_keywords=state.missing_keywords - {moves.keyword},
                readings={self._root: state.readings[self._root] + self._sizes[moves.keyword]},
                text=state.text + keyword[0],
                owed=keyword[1:],
            )
        text = f"{state.text}{self._tokenizer.id_to_token(token)}"
        if moves.kind == "word":
            return self._read_on(replace(state, text=text), token)
        readings = {self._root: state.readings[self._root]}
        return replace(state, text=text, readings=readings, finished=moves.kind == "end")

    def level_tokens(self, state: State) -> Iterator[Tokens]:
        for level in state.missing_levels:
            found = [token for node in state.readings for token in self._completing(node, level)]
            yield np.array(found, dtype=np.int64)

    def _barred(self, state: State) -> Tokens:
        missing = {self._keywords[at] for at in state.missing_keywords}
        # A keyword counts only on its own path, or the same sentence would have two.
        completing = {word[-1] for word in missing if state.text.endswith(word[:-1])}
        used = self._used(state)
        swallowing = [self._swallowing[word] for word in used if state.text.endswith(word)]
        barred = completing.union(doubling_characters(state.text, used), *swallowing)
        return self._tokens("".join(barred))

    def _used(self, state: State) -> list[str]:
        keywords = enumerate(self._keywords)
        return [word for at, word in keywords if at not in state.missing_keywords]

    def _read_on(self, state: State, token: int) -> State:
        reached = {n.children[token]: w for n, w in state.readings.items() if token in n.children}
        readings = {node: words for node, words in reached.items() if node.children}
        ended = [(words, node.spelling) for node, words in reached.items() if node.spelling]
        if not ended or not reads_as_written(self._brief, state.text, self._used(state)):
            return replace(state, readings=readings)
        words, word = min(ended)
        missing_levels = state.missing_levels - {self._brief.vocabulary.grade(word).level}
        readings[self._root] = words + 1
        return replace(state, readings=readings, missing_levels=missing_levels)

    def _find_completing(self, node: Node, level: str) -> list[int]:
        grade = self._brief.vocabulary.grade
        children = node.children.items()
        return [t for t, end in children if end.spelling and grade(end.spelling).level == level]

    def _tokens(self, characters: str) -> Tokens:
        """A character that the model lacks is still written, though it reads as unknown."""
        ids = (self._tokenizer.encode(c.lower(), add_special_tokens=False).ids for c in characters)
        return np.array([own[0] for own in ids], dtype=np.int64)
