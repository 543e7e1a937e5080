"""A task laid out: its wording, its numbered items and the options that they share."""

import hashlib
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from string import ascii_lowercase

from levelwise.core.results import Question
from levelwise.core.shapes import GAP, Asked, Shape, ShapeName
from levelwise.languages.splitting.paragraphs import Paragraphs
from levelwise.marking.wordings import other_wordings
from levelwise.rewriting.passage import Gloss
from levelwise.tasks.kind import Task
from levelwise.tasks.kinds import KINDS
from levelwise.tasks.spots import find_spot
from levelwise.worksheet.layout.cleaning import clean, clean_item
from levelwise.worksheet.layout.wordings import Wordings


@dataclass(frozen=True, kw_only=True)
class Item(Asked):
    """One in a section. Shared options are its own here, and a cue stands in its prompt."""

    name: str
    """Such as B3. A worked example is B0."""
    number: int
    index: int
    """Among the saved items of its kind, as a request to check it counts them."""
    template: str
    """How its prompt is put away from its section."""
    is_lettered: bool
    """Its answer is the letter of an option."""
    where: str | None
    """Its paragraph, in words."""
    how_hard: str | None
    """Its difficulty, in the language of the instructions."""
    difficulty_score: float | None
    is_in_text: bool = False
    """Its gap is printed there."""
    context: str | None = None
    """The sentence of the words that it underlines."""

    @property
    def alone(self) -> list[str]:
        """The lines that ask it, away from its section."""
        return [*filter(None, [self.context]), *self.template.format(self.prompt).split("\n")]

    @property
    def around_gap(self) -> tuple[str, str]:
        at = self.gap_at or 0
        return self.prompt[:at], self.prompt[at + len(GAP) :]

    @property
    def own_wordings(self) -> list[str]:
        """The key, and the accepted answers that a teacher would not guess from it."""
        usual = other_wordings(self.prompt, self.key) if self.answers[1:] else []
        return [answer for answer in self.answers if answer not in usual]

    @property
    def lettered(self) -> list[tuple[str, str]]:
        return list(zip(letters(ascii_lowercase), self.options, strict=False))

    @property
    def key_line(self) -> str:
        line = " / ".join(self.own_wordings if self.shape == "written" else self.answers)
        if self.is_lettered:
            line = f"{self.lettered[self.options.index(self.key)][0]}) {line}"
        line = f"{self.prompt}: {line}" if self.shape == "pairs" else line
        line += f". {self.correction}" if self.correction else ""
        where = None if self.is_in_text or self.where == self.prompt else self.where
        about = ", ".join(filter(None, [where and where.lower(), self.how_hard]))
        return f"{line} ({about})" if about else line


@dataclass(frozen=True)
class Section:
    letter: str
    kind: str
    """Only a name, for tags and columns."""
    shape: ShapeName
    title: str
    instruction: str
    together: str
    """The line that asks all of its items at once."""
    quote: str | None
    note: str | None
    example: Item | None
    items: list[Item]
    options: list[str]
    """Those that its items share."""
    asks_meanings: bool
    """Of the sheet's words."""
    glosses: Sequence[Gloss] = ()
    """Of words that stand only in the sentences that it takes out of the text."""

    @property
    def heading(self) -> str:
        return f"{self.letter}. {self.title}"

    @property
    def marks(self) -> int:
        return sum(item.is_marked for item in self.items)


def section_of(
    letter: str, task: Task, first_index: int, text: Paragraphs, wordings: Wordings
) -> Section:
    kind, wording = KINDS[task.kind], wordings.of(task)
    shape = kind.shape
    # An example needs an answer to show, and an item after it.
    examples = int(task.has_example and bool(shape.answer) and len(task.items) > 1)
    cleaned = [_reworded(clean_item(shape.ask(saved)), wording.options) for saved in task.items]
    keys = [asked.key for asked in cleaned[examples:]]
    shared = _shared_options(shape, [*keys, *map(clean, task.extras)])
    order = list(range(len(cleaned)))
    if shape.in_text:
        # A gap that took another's place may be anywhere in the text.
        order[examples:] = sorted(order[examples:], key=lambda at: _place(cleaned[at], text))
    items = []
    for number, at in enumerate(order, 1 - examples):
        saved, asked = task.items[at], cleaned[at]
        paragraph = text.number_of(saved) if isinstance(saved, Question) else asked.paragraph
        where = wordings.labels["paragraph"].format(paragraph) if paragraph else None
        prompt = where if where and shape.prompt == "paragraph" else asked.prompt
        options = asked.options or ([] if at < examples else shared)
        is_a_word_bank = asked.shape == "gap" and not shape.in_text
        items.append(
            Item(
                **vars(replace(asked, prompt=prompt, options=options, paragraph=paragraph)),
                name=f"{letter}{number}",
                number=number,
                index=first_index + at,
                template=wording.alone,
                is_lettered=bool(options) and not (asked.has_fixed_options or is_a_word_bank),
                where=where,
                how_hard=asked.difficulty and wordings.labels[asked.difficulty],
                difficulty_score=getattr(saved, "difficulty_score", None),
            )
        )
    return Section(
        letter=letter,
        kind=kind.name,
        shape=shape.name,
        title=wording.heading,
        instruction=wording.instruction,
        together=wording.together or wording.heading,
        quote=task.quote and clean(task.quote),
        note=task.note and clean(task.note),
        example=items[0] if examples else None,
        items=items[examples:],
        options=shared,
        asks_meanings=kind.made_from == "meanings",
    )


def digest(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:12]


def letters(alphabet: str) -> Iterator[str]:
    """a to z, then aa to zz, and so on."""
    for times in range(1, 1000):
        yield from (letter * times for letter in alphabet)


def _place(gap: Asked, text: Paragraphs) -> tuple[int, ...]:
    return find_spot(text.all, gap) or (len(text.all),)


def _reworded(asked: Asked, options: Sequence[str]) -> Asked:
    """With its cue beside its gap, and its fixed options in the instructions' language."""
    if asked.cue and asked.gap_at is not None:
        end = asked.gap_at + len(GAP)
        return replace(asked, prompt=f"{asked.prompt[:end]} ({asked.cue}){asked.prompt[end:]}")
    if asked.has_fixed_options and options:
        return replace(asked, options=[*options], answers=[options[asked.options.index(asked.key)]])
    return asked


def _shared_options(shape: Shape, answers: Sequence[str]) -> list[str]:
    if not shape.shares_options:
        return []
    if shape.name == "gap" and not shape.in_text:
        return sorted(set(answers), key=lambda word: (word.lower(), word))
    # The same way each time, so that a key that was printed earlier still fits.
    distinct = list(dict.fromkeys(answers))
    order = random.Random(digest(*distinct)).sample(distinct, len(distinct))
    return order if order != distinct else order[::-1]
