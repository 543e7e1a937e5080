"""The five ways in which an item is answered. Exports, the editor and the marker know no more.

A shape reads these fields of a saved item:

    written   its prompt and its answer, and perhaps `accepted`. With `options` it is a choice
    choice    its prompt and its answer, and `options` unless every item has the same
    gap       `before`, its answer, `after`. The task's answers make a bank
    pairs     its prompt and its answer. The task's answers are the options
    order     `parts`, `answers`

Any item may also have an `id`, a `correction`, a `paragraph` and a `difficulty`.
"""

from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

ShapeName = Literal["written", "choice", "gap", "pairs", "order"]
GAP = "__________"


@dataclass(frozen=True)
class Asked:
    """An item of any kind, as pupils are asked it."""

    shape: ShapeName
    identity: str
    """Stays the same when the item's wording is edited."""
    prompt: str
    answers: list[str]
    """The key first, then others that are accepted."""
    options: list[str]
    has_fixed_options: bool
    gap_at: int | None
    correction: str | None
    paragraph: int | None
    difficulty: str | None

    @property
    def key(self) -> str:
        return self.answers[0]

    @property
    def text(self) -> str:
        """What the item is made of, and so may not stand elsewhere on its sheet."""
        if self.gap_at is not None:
            return self.prompt[: self.gap_at] + self.key + self.prompt[self.gap_at + len(GAP) :]
        return self.key if self.shape == "order" else self.prompt


@dataclass(frozen=True)
class Shape:
    name: ShapeName
    prompt: str = "question"
    """What the saved item calls its prompt."""
    answer: str = "answer"
    """What it calls its answer."""
    fixed_options: dict[str, bool | str] | None = None
    """The options of every item, each with the answer that is saved for it."""

    @property
    def shares_options(self) -> bool:
        return self.name in ("gap", "pairs")

    def ask(self, saved: BaseModel) -> Asked:
        fields = dict(saved)
        if self.name == "order":
            prompt, answers = " / ".join(fields["parts"]), fields["answers"]
        else:
            is_gap = self.name == "gap"
            prompt = fields["before"] + GAP + fields["after"] if is_gap else fields[self.prompt]
            answers = [self._shown(fields[self.answer]), *fields.get("accepted", ())]
        options = list(self.fixed_options or fields.get("options") or ())
        lasting = answers[0] if self.name in ("gap", "order") else prompt
        return Asked(
            shape="choice" if options else self.name,
            identity=fields.get("id") or str(fields.get("answer_start", lasting)),
            prompt=prompt,
            answers=answers,
            options=options,
            has_fixed_options=bool(self.fixed_options),
            gap_at=len(fields["before"]) if self.name == "gap" else None,
            correction=fields.get("correction"),
            paragraph=fields.get("paragraph"),
            difficulty=fields.get("difficulty"),
        )

    def _shown(self, answer: bool | str) -> str:
        options = (self.fixed_options or {}).items()
        return next((shown for shown, saved in options if saved == answer), str(answer))


def letters(text: str) -> str:
    """What stays the same when a sentence's parts change places."""
    return "".join(filter(str.isalnum, text.casefold()))
