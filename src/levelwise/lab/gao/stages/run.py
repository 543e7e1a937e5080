"""One run of the experiment: its data, and what its finished stages have left in its folder."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from levelwise.lab.gao.data.corpus import Corpus
from levelwise.lab.gao.data.splits import Split, article_of, split_for_generators
from levelwise.lab.gao.generators.prompts import prompt_for
from levelwise.lab.gao.generators.written import QUESTIONS, read_written
from levelwise.lab.gao.labels import LABELS, Label, Labelled, read_labels, with_labels
from levelwise.lab.gao.recipes import Recipe
from levelwise.lab.gao.stages.labelling import LABELS_STAGE

HUMAN = "SQuAD"
"""The data's own questions, judged as a generator's are."""


class Written(NamedTuple):
    """A question for each test input with its own label, and one with the other label."""

    as_labelled: list[str]
    flipped: list[str]


@dataclass(frozen=True)
class Run:
    recipe: Recipe
    corpus: Corpus
    out: Path

    @cached_property
    def split(self) -> Split:
        return split_for_generators(self.corpus.train)

    @cached_property
    def labels(self) -> dict[str, Label]:
        return read_labels(self.out / LABELS_STAGE / LABELS)

    @cached_property
    def test(self) -> list[Labelled]:
        return with_labels(self.split.test, self.labels)

    def written(self, variant: str) -> Written:
        path = self.out / generator_stage_name(variant) / QUESTIONS
        return Written(*read_written(path, [prompt_for(labelled) for labelled in self.test]))

    def questions(self, system: str) -> list[str]:
        if system == HUMAN:
            return [labelled.item.question for labelled in self.test]
        return self.written(system).as_labelled


def generator_stage_name(variant: str) -> str:
    return f"generator-{variant.lower()}"


def articles_of(items: Sequence[Labelled]) -> list[str]:
    return [article_of(labelled.item) for labelled in items]
