"""Whom tasks are for: what the requests for a worksheet and for one of its items share."""

from typing import Annotated, Any, Literal

from levelwise.core.fields import AnyCase, Seed
from levelwise.languages.levels import language_of, rank_of
from levelwise.languages.protocol import Language
from levelwise.languages.requests import Level, Request, SentenceRequest


class ClassRequest(Request):
    level: Level
    variant: Annotated[Literal["easier", "harder"] | None, AnyCase] = None
    seed: Seed = 0

    @property
    def language(self) -> Language:
        """Always known, since there is a level."""
        return super().language or language_of(self.level)

    @property
    def class_fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("level", "word_list", "known", "hsk")}

    def sentences_for(self, word: str, count: int = 1) -> SentenceRequest:
        """A variant teaches the same words, in sentences one level down or up."""
        scale = self.language.scale
        shift = {"easier": -1, None: 0, "harder": 1}[self.variant]
        level = scale[min(max(rank_of(self.level) + shift, 0), len(scale) - 1)]
        fields = {**self.class_fields, "level": level}
        return SentenceRequest.parse(keywords=[word], count=count, seed=self.seed, **fields)
