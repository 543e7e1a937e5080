"""One language's part of a run: its data, and what its finished stages have left."""

from dataclasses import dataclass
from pathlib import Path

from levelwise.lab.nie.data.dataset import Dataset, read_dataset
from levelwise.lab.nie.lexis import Levels, lexis_for
from levelwise.lab.nie.lexis.protocol import Lexis
from levelwise.lab.nie.recipes import Code, LanguageSettings
from levelwise.lab.nie.systems.rivals import TRAINED, systems_of
from levelwise.lab.training.rows import read_rows

SENTENCES = "sentences.tsv.gz"


@dataclass(frozen=True)
class Run:
    language: Code
    settings: LanguageSettings
    levels: Levels
    out: Path

    @property
    def lexis(self) -> Lexis:
        return lexis_for(self.language, self.levels)

    def stage_name(self, *parts: str) -> str:
        return "-".join([self.language, *parts])

    def dataset(self) -> Dataset:
        return read_dataset(self.out / self.stage_name("data"))

    def written(self) -> dict[str, list[str]]:
        """Each system's sentences for the test requests, under names such as `en/scratch/k2s`."""
        written = {}
        for family, models in TRAINED.items():
            for model in models:
                rows = read_rows(self.out / self.stage_name(family, model) / SENTENCES)
                for system, column in zip(systems_of(model), zip(*rows, strict=True), strict=True):
                    written[f"{self.language}/{family}/{system}"] = list(column)
        return written
