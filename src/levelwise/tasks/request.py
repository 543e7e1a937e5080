"""Whom tasks are for: what the requests for a worksheet and for one of its items share."""

from typing import Annotated, Any, Literal

from levelwise.core.requests import AnyCase, Level, Request, Seed, SentenceRequest
from levelwise.core.scales import LANGUAGES, RANK, language_of


class ClassRequest(Request):
    level: Level
    variant: Annotated[Literal["easier", "harder"] | None, AnyCase] = None
    seed: Seed = 0

    @property
    def class_fields(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("level", "word_list", "known", "hsk")}

    def sentences_for(self, word: str, count: int = 1) -> SentenceRequest:
        """A variant teaches the same words, in sentences one level down or up."""
        scale = LANGUAGES[language_of(self.level)][1]
        shift = {"easier": -1, None: 0, "harder": 1}[self.variant]
        level = scale[min(max(RANK[self.level] + shift, 0), len(scale) - 1)]
        fields = {**self.class_fields, "level": level}
        return SentenceRequest.parse(keywords=[word], count=count, seed=self.seed, **fields)
