"""A worksheet laid out once for every format: lettered sections of numbered items."""

import hashlib
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

import regex

from levelwise.core.results import Question
from levelwise.core.worksheet import Entry, Exercise, GapFill, Matching, Ordering, Worksheet
from levelwise.exports.edits import follow_edits
from levelwise.languages.splitting.paragraphs import Paragraph, Paragraphs, unwrapped
from levelwise.languages.text import Text
from levelwise.marking.wordings import other_wordings

GAP = "__________"
TRUE_OR_FALSE = ["True", "False"]
# XML, and so most of the formats, cannot hold these.
_UNPRINTABLE = regex.compile(r"[[\p{Cc}\p{Cs}\ufffe\uffff]--[\t\n\r\x0b\x0c]]", regex.V1)
_HEADINGS = {
    "matching": ("Match the words", "Write the letter of each word's meaning."),
    "gap_fill": ("Fill the gaps", "Use each word from the box once."),
    "ordering": ("Put it in order", "Make a sentence from all the parts."),
    "true_false": ("True or false?", "Mark what the text says."),
    "questions": ("Answer the questions", "Find each answer in the text."),
}


class Rendered(NamedTuple):
    content: bytes
    omissions: list[str]
    """What the format could not hold."""


@dataclass
class Item:
    identity: str
    """Stays the same when the item's wording is edited."""
    prompt: str
    answers: list[str]
    """The key first, then others that are accepted."""
    options: list[str] = field(default_factory=list)
    """Empty where the pupil writes the answer."""
    paragraph: int | None = None
    correction: str | None = None
    difficulty: str | None = None
    gap_at: int | None = None
    name: str = ""
    """Such as B3."""

    @property
    def key(self) -> str:
        return self.answers[0]

    @property
    def own_wordings(self) -> list[str]:
        """The key, and the accepted answers that a teacher would not guess from it."""
        usual = other_wordings(self.prompt, self.key) if self.answers[1:] else []
        return [answer for answer in self.answers if answer not in usual]

    @property
    def lettered(self) -> list[tuple[str, str]]:
        return list(zip(_letters(ascii_lowercase), self.options, strict=False))


@dataclass
class Section:
    kind: str
    items: list[Item]
    letter: str = ""

    @property
    def heading(self) -> str:
        return f"{self.letter}. {_HEADINGS[self.kind][0]}"

    @property
    def instruction(self) -> str:
        return _HEADINGS[self.kind][1]

    def key_line(self, item: Item) -> str:
        is_written = self.kind == "questions" and not item.options
        line = " / ".join(item.own_wordings if is_written else item.answers)
        if self.kind in ("matching", "questions") and item.options:
            line = f"{item.lettered[item.options.index(item.key)][0]}) {line}"
        line = f"{item.prompt}: {line}" if self.kind == "matching" else line
        line += f". {item.correction}" if item.correction else ""
        where = f"paragraph {item.paragraph}" if item.paragraph else None
        about = ", ".join(filter(None, [where, item.difficulty]))
        return f"{line} ({about})" if about else line


class Word(NamedTuple):
    entry: Entry
    asked_in: str | None
    """The letter of the exercise that asks for its meaning, which pupils are then not shown."""
    translation: str | None
    """None too where it would give that exercise's answer away, or repeat the meaning."""

    @property
    def details(self) -> str:
        return ", ".join(filter(None, [self.entry.part_of_speech, self.entry.level]))

    @property
    def shown_meaning(self) -> str | None:
        return f"Find it in exercise {self.asked_in}." if self.asked_in else self.entry.meaning


class Sheet(NamedTuple):
    identity: str
    title: str
    subtitle: str
    lang: str
    level: str | None
    paragraphs: list[Paragraph]
    words: list[Word]
    sections: list[Section]
    notes: list[str]
    credits: str
    omissions: list[str]
    paper: str
    for_pupils: bool
    with_key: bool
    """The key is printed."""
    with_answers: bool
    """The file may hold the answers, printed or not."""


def lay_out(worksheet: Worksheet, *, paper: str, pupils: bool, key: bool, answers: bool) -> Sheet:
    worksheet, omissions = follow_edits(worksheet)
    text = Text(_UNPRINTABLE.sub(" ", worksheet.text or "")).paragraphs
    sections = [Section(e.kind, list(_items(e))) for e in worksheet.exercises]
    if worksheet.questions:
        sections.append(Section("questions", [_question(q, text) for q in worksheet.questions]))
    asked: dict[str, tuple[str, str]] = {}
    for letter, section in zip(_letters(ascii_uppercase), sections, strict=False):
        section.letter = letter
        for number, item in enumerate(section.items, 1):
            item.name = f"{letter}{number}"
            if section.kind == "matching":
                asked.setdefault(item.prompt, (letter, item.key))
    title = _clean(worksheet.title)
    entries = [_clean_entry(entry) for entry in worksheet.vocabulary]
    levels = {"Class level": worksheet.level, "Text level": worksheet.text_level}
    return Sheet(
        identity=worksheet.id or digest(worksheet.text or worksheet.title),
        title=title,
        subtitle=" · ".join(f"{name} {_clean(level)}" for name, level in levels.items() if level),
        lang=worksheet.lang,
        level=worksheet.level and _clean(worksheet.level),
        paragraphs=text.all[1:] if text.title == title else text.all,
        words=[_word(entry, *asked.get(entry.word, (None, ""))) for entry in entries],
        sections=sections,
        notes=[_clean(note) for note in worksheet.notes],
        credits=_clean(" ".join(worksheet.credits)),
        omissions=[*map(_clean, omissions), *_bad_characters(worksheet)],
        paper=paper,
        for_pupils=pupils,
        with_key=key and bool(sections or worksheet.notes or not pupils),
        with_answers=answers,
    )


def digest(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode(errors="replace")).hexdigest()[:12]


def _word(entry: Entry, asked_in: str | None, answer: str) -> Word:
    is_repeat = (entry.translation or "").lower() in (answer.lower(), (entry.meaning or "").lower())
    return Word(entry, asked_in, None if is_repeat else entry.translation)


def _items(exercise: Exercise) -> Iterator[Item]:
    if isinstance(exercise, Matching):
        meanings = _shuffled([_clean(pair.meaning) for pair in exercise.items])
        for pair in exercise.items:
            yield Item(pair.word, _clean(pair.word), [_clean(pair.meaning)], meanings)
    elif isinstance(exercise, GapFill):
        bank = sorted({_clean(gap.answer) for gap in exercise.items}, key=lambda w: (w.lower(), w))
        for gap in exercise.items:
            # The bar keeps the space before the gap.
            before = _clean(f"{gap.before}|")[:-1]
            prompt = before + _clean(GAP + gap.after)
            yield Item(gap.answer, prompt, [_clean(gap.answer)], bank, gap_at=len(before))
    elif isinstance(exercise, Ordering):
        for jumble in exercise.items:
            prompt = " / ".join(map(_clean, jumble.parts))
            yield Item(jumble.id or jumble.answers[0], prompt, list(map(_clean, jumble.answers)))
    else:
        for said in exercise.items:
            yield Item(
                said.id or said.statement,
                _clean(said.statement),
                [str(said.is_true)],
                TRUE_OR_FALSE,
                said.paragraph,
                said.correction and _clean(said.correction),
            )


def _question(question: Question, text: Paragraphs) -> Item:
    answers = [question.answer, *([] if question.options else question.accepted)]
    return Item(
        f"{question.answer_start}",
        _clean(question.question),
        list(dict.fromkeys(map(_clean, answers))),
        list(dict.fromkeys(map(_clean, question.options or ()))),
        text.number_of(question),
        difficulty=question.difficulty,
    )


def _shuffled(meanings: Sequence[str]) -> list[str]:
    """The same way each time, so that a key that was printed earlier still fits."""
    distinct = list(dict.fromkeys(meanings))
    order = random.Random(digest(*distinct)).sample(distinct, len(distinct))
    return order if order != distinct else order[::-1]


def _letters(alphabet: str) -> Iterator[str]:
    """a to z, then aa to zz, and so on."""
    for times in range(1, 1000):
        yield from (letter * times for letter in alphabet)


def _clean(text: str) -> str:
    return unwrapped(_UNPRINTABLE.sub(" ", text))


def _clean_entry(entry: Entry) -> Entry:
    fields = {name: _clean(value) for name, value in entry if isinstance(value, str)}
    examples = [
        example.model_copy(update={name: _clean(value) for name, value in example if value})
        for example in entry.examples
    ]
    return entry.model_copy(update={**fields, "examples": examples})


def _bad_characters(worksheet: Worksheet) -> Iterator[str]:
    whole = " ".join(_strings(worksheet.model_dump()))
    if _UNPRINTABLE.search(whole):
        yield "Control characters were replaced by spaces."
    if (at := whole.find("\ufffd")) >= 0:
        near = _clean(whole[max(at - 20, 0) : at + 20])
        yield f"A broken character, such as half an emoji, shows as \ufffd in “{near}”."


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, dict | list):
        for own in value.values() if isinstance(value, dict) else value:
            yield from _strings(own)
    elif isinstance(value, str):
        yield value
