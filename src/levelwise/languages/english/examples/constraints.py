"""Which tokens may come next, so that level, keywords and length hold while decoding."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from tokenizers import Tokenizer

from levelwise.languages.english.examples.lexicon import (
    build_tree,
    capitalise,
    lexicon_for,
    usual_spellings,
)
from levelwise.languages.english.names import COMMON_NAMES
from levelwise.languages.examples.brief import Brief
from levelwise.languages.examples.keywords import Keyword
from levelwise.languages.examples.moves import Moves, Node, SoFar, Tokens


@dataclass(frozen=True)
class State(SoFar):
    word_count: int = 0
    has_name: bool = False
    node: Node | None = None
    """Where the last word stands in its tree. None after a mark, and at the start."""
    keyword: int | None = None
    """The keyword that the last word is, if it is one."""


class Constraints:
    def __init__(self, brief: Brief, tokenizer: Tokenizer) -> None:
        self._brief = brief
        self._tokenizer = tokenizer
        self.lexicon = lexicon_for(
            brief.vocabulary, brief.allowed_levels, brief.allows_estimates, tokenizer
        )
        self._starts = {level: self.lexicon.starts_at(level) for level in brief.required_levels}
        spellings = [list(_spellings(keyword)) for keyword in brief.keywords]
        self._keywords = [build_tree(forms, tokenizer) for forms in spellings]
        self._first_keywords = [build_tree(map(capitalise, each), tokenizer) for each in spellings]
        self._keyword_words = {form.lower() for forms in spellings for form in forms}
        self._endings, self._comma, self._possessive = (
            np.array([tokenizer.token_to_id(mark) for mark in marks])
            for marks in ([".", "?", "!"], [","], ["'s"])
        )

    def start(self) -> State:
        grade = self._brief.vocabulary.grade
        given = {grade(word).level for word in self._keyword_words}
        return State(
            missing_keywords=frozenset(range(len(self._keywords))),
            missing_levels=frozenset(self._brief.required_levels) - given,
        )

    def moves(self, state: State) -> Iterator[Moves]:
        if state.node and state.node.children:
            yield Moves(state.node.tokens, "continue")
        if state.node and state.node.spelling is None:
            return
        state = self._close_word(state)
        if state.finished:
            return
        is_first = not state.text
        for index in sorted(state.missing_keywords):
            tree = (self._first_keywords if is_first else self._keywords)[index]
            yield Moves(tree.tokens, "keyword", index)
        owed = sum(self._brief.keywords[index].size for index in state.missing_keywords)
        if state.word_count + owed < self._brief.most_words:
            yield Moves(
                (self.lexicon.first_words if is_first else self.lexicon.words).tokens, "word"
            )
        if state.text[-1:].isalnum():
            if state.word_count < self._brief.most_words:
                yield Moves(self._comma, "mark")
                if "'" not in state.text.rsplit(" ", 1)[-1]:
                    yield Moves(self._possessive, "mark")
            is_complete = not state.missing_keywords and not state.missing_levels
            if is_complete and state.word_count >= self._brief.fewest_words:
                yield Moves(self._endings, "end")

    def advance(self, state: State, moves: Moves, token: int) -> State:
        if moves.kind == "continue":
            assert state.node
            return replace(state, node=state.node.children[token])
        state = self._close_word(state)
        if moves.kind in ("mark", "end"):
            mark = self._tokenizer.decode([token])
            return replace(state, text=state.text + mark, finished=moves.kind == "end")
        if moves.keyword is None:
            tree = self.lexicon.words if state.text else self.lexicon.first_words
            return replace(state, node=tree.children[token])
        tree = (self._keywords if state.text else self._first_keywords)[moves.keyword]
        missing = state.missing_keywords - {moves.keyword}
        return replace(
            state, node=tree.children[token], keyword=moves.keyword, missing_keywords=missing
        )

    def level_tokens(self, state: State) -> list[Tokens]:
        return [self._starts[level] for level in state.missing_levels]

    def _close_word(self, state: State) -> State:
        """Take the last word as whole. A state that is `finished` without an ending is dead."""
        if state.node is None:
            return state
        word = state.node.spelling
        assert word
        is_free = state.keyword is None
        is_name = is_free and word in COMMON_NAMES
        # A keyword counts only on its own path, or the same sentence would have two.
        is_stray_keyword = is_free and any(
            (word.lower(),) in self._brief.keywords[index].forms for index in state.missing_keywords
        )
        return replace(
            state,
            text=f"{state.text} {word}".lstrip(),
            word_count=state.word_count + len(word.split()),
            missing_levels=state.missing_levels - {self.lexicon.level(word)},
            has_name=state.has_name or is_name,
            node=None,
            keyword=None,
            finished=is_stray_keyword or (is_name and state.has_name),
        )


def _spellings(keyword: Keyword) -> Iterator[str]:
    """Each form, with the capitals that the user or English gives it."""
    typed = keyword.text.split()
    for form in keyword.forms:
        words = (
            given
            if given.lower() == word != given
            else min(usual_spellings(word), key=str.swapcase)
            for given, word in zip(typed, form, strict=True)
        )
        yield " ".join(words)
