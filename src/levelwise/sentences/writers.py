"""Which writers propose a request's sentences."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from levelwise.languages.examples.brief import Brief
from levelwise.meanings.choosing import is_the_commonest
from levelwise.meanings.meant import Meant
from levelwise.models.choice import BUILT_IN, WriterChoice
from levelwise.models.trained import open_trained, shipped
from levelwise.sentences.model_writer import ModelWriter


class Writer(Protocol):
    models: list[str]

    def propose(self, faults: Sequence[tuple[str, str]] = ()) -> list[str]:
        """One round, the best first. `faults` are the last round's rejects, with the reasons."""


def writers_for(
    brief: Brief, seed: int, choice: WriterChoice, meaning: Meant | None = None
) -> list[Writer]:
    """They take turns."""
    models = brief.language.sentence_models
    if choice.has_server or not (models or choice.trained):
        return [ModelWriter(choice.language_model, brief, seed, meaning)]
    tuned = tuned_writer_for(brief, seed, choice)
    if choice.trained or not (models and models.writing.takes_turns):
        return [tuned]
    other = ModelWriter(choice.language_model, brief, seed, meaning)
    # The tuned writer cannot be told a sense, and mostly uses the commonest.
    is_unusual = meaning and not is_the_commonest(meaning, brief.language)
    return [other, tuned] if is_unusual else [tuned, other]


def tuned_writer_for(brief: Brief, seed: int, choice: WriterChoice = BUILT_IN) -> Writer:
    own = choice.trained and open_trained(choice.trained, "sentences", brief.language.code)
    # Imported only now, so that a job without sentences does not load their engine.
    from levelwise.sentences.tuned_writer import TunedWriter

    trained = own or shipped("sentences", brief.language.code)
    return TunedWriter(trained, brief, np.random.default_rng(seed % 2**64))
