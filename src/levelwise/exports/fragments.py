"""What the quiz formats share: a sheet's parts as pieces of HTML, on one line each."""

from collections.abc import Iterable
from html import escape
from typing import Literal

from levelwise.marking.literal import as_typed, literal_answers
from levelwise.worksheet.layout import Item, Section, Sheet, Word

_BE_BRIEF = "Answer in a few words from the text, not in a sentence."
# Moodle stores a pair's answer in 255 characters, and its editor wants three of them.
_LONGEST_MATCH, _FEWEST_MATCHES = 255, 3


def readings(sheet: Sheet) -> dict[str, str]:
    """What is shown but not asked, by its heading."""
    text = "".join(
        f"<p><b>{number}</b> {escape(line)}</p>" if number else f"<h4>{escape(line)}</h4>"
        for number, line in sheet.paragraphs
    )
    words = "".join(map(_word, sheet.words))
    credits = f"<p><small>{escape(sheet.credits)}</small></p>" if sheet.credits else ""
    found = {
        "Text": text and f"<h3>{escape(sheet.title)}</h3>{text}",
        "Words": words and words + credits,
    }
    return {heading: content for heading, content in found.items() if content}


def prompt(item: Item) -> str:
    # A bank of one word is no choice, so the word is typed.
    is_typed = item.shape == "gap" and not is_choice(item)
    lines = [f"Fill the gap with: {item.key}"] * is_typed + item.alone
    return "".join(f"<p>{escape(line)}</p>" for line in lines)


def quiz_prompt(item: Item) -> str:
    """A pupil whose answer is compared letter by letter has to know."""
    is_literal = item.shape == "written" and typed_answers(item)
    return f"<p>{_BE_BRIEF}</p>" * bool(is_literal) + prompt(item)


def pairs_prompt(section: Section) -> str:
    return f"<p>{escape(section.together)}</p>"


def feedback(item: Item, *, with_key: bool = False) -> str:
    where = f"See paragraph {item.paragraph}." if item.paragraph else None
    key = f"The key has: {' / '.join(item.own_wordings).rstrip('.')}." if with_key else None
    return escape(" ".join(filter(None, [key, item.correction, where])))


def typed_answers(item: Item) -> list[str]:
    """Empty for a choice, and where only the teacher can mark fairly."""
    if is_choice(item) or item.shape == "pairs":
        return []
    if item.shape == "written":
        return literal_answers(item.prompt, item.answers) or []
    return as_typed(item.answers)


def quiz_omissions(sheet: Sheet, essays: list[str]) -> list[str]:
    note = "These can be answered in too many ways to list, so they are essays for you to mark"
    return [f"{note}: {', '.join(essays)}."] * bool(essays) + teachers_notes_are_left_out(sheet)


def moodle_can_pair(section: Section) -> bool:
    """Any other pairs become a choice each."""
    answers = section.items[0].options if section.shape == "pairs" else []
    # GIFT spends four more characters on a leading % or [.
    return len(answers) >= _FEWEST_MATCHES and all(
        len(escape(own, quote=False)) + 4 * own.startswith(("%", "[")) <= _LONGEST_MATCH
        for own in answers
    )


def quiz_type(item: Item) -> Literal["truth", "choice", "typed", "essay"]:
    """Each quiz format has these, under names of its own."""
    if item.has_fixed_options and item.options == ["True", "False"]:
        return "truth"
    return "choice" if is_choice(item) else "typed" if typed_answers(item) else "essay"


def essays(sections: Iterable[Section]) -> list[str]:
    return [item.name for own in sections for item in own.items if quiz_type(item) == "essay"]


def is_choice(item: Item) -> bool:
    return len(item.options) > 1


def teachers_notes_are_left_out(sheet: Sheet) -> list[str]:
    return ["The notes for the teacher are left out."] * bool(sheet.notes)


def examples(word: Word) -> str:
    lines = (filter(None, [example.text, example.pinyin]) for example in word.entry.examples)
    return "".join(f"<li>{'<br>'.join(map(escape, own))}</li>" for own in lines)


def _word(word: Word) -> str:
    about = " ".join(filter(None, [word.entry.pinyin, word.details and f"({word.details})"]))
    known = filter(None, [None if word.asked_in else word.entry.meaning, word.translation])
    meaning = (own := " · ".join(known)) and f": {escape(own)}"
    listed = examples(word) and f"<ul>{examples(word)}</ul>"
    return f"<p><b>{escape(word.entry.word)}</b> {escape(about)}{meaning}</p>{listed}"
