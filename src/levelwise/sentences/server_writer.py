"""Proposes sentences through a user's own server, and tells it why its last ones failed."""

from collections.abc import Sequence

import numpy as np

from levelwise.core.scales import LANGUAGES
from levelwise.runtime.server import Conversation, Server
from levelwise.sentences.assignment import Assignment
from levelwise.text.sentences import split_sentences

_PER_ROUND = 6
_SYNTAX = {
    None: "",
    "simple": " Each has one clause only.",
    "complex": " Each has a subordinate clause.",
}


class ServerWriter:
    def __init__(self, server: Server, assignment: Assignment, rng: np.random.Generator) -> None:
        self._conversation = Conversation(server, task_for(assignment), int(rng.integers(2**30)))
        self.models = [server.signature]

    def propose(self, faults: Sequence[tuple[str, str]] = ()) -> list[str]:
        lines = self._conversation.next_lines(faults)
        # A small model often runs several sentences together.
        texts = [line[own.start : own.end] for line in lines for own in split_sentences(line)]
        return texts[: 2 * _PER_ROUND]


def task_for(assignment: Assignment) -> str:
    bounds = assignment.bounds
    name, scale = LANGUAGES[assignment.language]
    levels = ", ".join(level for level in scale if level in bounds.allowed_levels)
    required = " and ".join(bounds.required_levels)
    return (
        f"Write {_PER_ROUND} different example sentences for learners of {name}. "
        f"Each must use all of these words, and show what they mean: "
        f"{', '.join(assignment.labels)}. All other words must be of the levels {levels}."
        f"{f' Each has a word of {required}.' if required else ''} "
        f"Each has {bounds.fewest_words} to {bounds.most_words} words.{_SYNTAX[bounds.syntax]} "
        "Reply with the sentences alone, one on each line."
    )
