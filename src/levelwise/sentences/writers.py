"""Which writer proposes a request's sentences."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from levelwise.runtime.choice import WriterChoice
from levelwise.runtime.trained import open_trained, shipped
from levelwise.sentences.assignment import Assignment


class Writer(Protocol):
    models: list[str]

    def propose(self, faults: Sequence[tuple[str, str]] = ()) -> list[str]:
        """One round, the best first. `faults` are the last round's rejects, with the reasons."""


def writer_for(assignment: Assignment, seed: int, choice: WriterChoice) -> Writer:
    """Each is imported only when it is chosen: PyTorch takes seconds to load."""
    rng = np.random.default_rng(seed % 2**64)
    if choice.server:
        from levelwise.sentences.server_writer import ServerWriter

        return ServerWriter(choice.server, assignment, rng)
    language = assignment.language
    if choice.untuned and language == "en":
        from levelwise.sentences.english.writer import PromptedWriter

        return PromptedWriter(assignment, rng)
    own = choice.model and open_trained(choice.model, "sentences", language)
    from levelwise.sentences.tuned_writer import TunedWriter

    return TunedWriter(own or shipped("sentences", language), assignment, rng)
