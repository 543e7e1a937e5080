"""Which writers propose a request's sentences."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from levelwise.meanings.meant import Meant
from levelwise.models.choice import WriterChoice
from levelwise.models.trained import open_trained, shipped
from levelwise.sentences.assignment import Assignment
from levelwise.sentences.model_writer import ModelWriter


class Writer(Protocol):
    models: list[str]

    def propose(self, faults: Sequence[tuple[str, str]] = ()) -> list[str]:
        """One round, the best first. `faults` are the last round's rejects, with the reasons."""


def writers_for(
    assignment: Assignment, seed: int, choice: WriterChoice, meaning: Meant | None = None
) -> list[Writer]:
    """They take turns."""
    if choice.has_server:
        return [ModelWriter(choice.language_model, assignment, seed, meaning)]
    tuned = writer_for(assignment, seed, choice)
    if assignment.language != "en" or choice.trained or choice.untuned:
        return [tuned]
    return [tuned, ModelWriter(choice.language_model, assignment, seed, meaning)]


def writer_for(assignment: Assignment, seed: int, choice: WriterChoice) -> Writer:
    """The small one. Each is imported only when it is chosen: PyTorch takes seconds to load."""
    rng = np.random.default_rng(seed % 2**64)
    language = assignment.language
    if choice.untuned and language == "en":
        from levelwise.languages.english.examples.writer import PromptedWriter

        return PromptedWriter(assignment, rng)
    own = choice.trained and open_trained(choice.trained, "sentences", language)
    from levelwise.sentences.tuned_writer import TunedWriter

    return TunedWriter(own or shipped("sentences", language), assignment, rng)
