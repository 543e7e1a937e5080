"""A wrong option must look like the key and be wrong."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random

import regex

from levelwise.languages.chinese.classroom import is_unfit
from levelwise.languages.chinese.script import simplified
from levelwise.languages.splitting.excerpt import Excerpt
from levelwise.languages.text import Text
from levelwise.models.catalogue import CHINESE_SENSES
from levelwise.models.encoders.embedder import load_embedder
from levelwise.models.language_model.prompts import prompt
from levelwise.models.language_model.protocol import Message
from levelwise.questions.answer import Answer
from levelwise.questions.chinese.figures import other_figures
from levelwise.questions.draft import Draft

_SENTENCES_AROUND, _MOST_FROM_TEXT = 12, 2
# The cosine above which two phrases mean much the same. It is a first estimate, not a fit.
_SAME = 0.88
_OPENING = regex.compile("因为|由于|为了|因|《|[“「]|")


def alike(source: Text, answer: Answer, rng: Random) -> Iterator[str]:
    """The text's own first, since they tempt a pupil who has only half read it."""
    key = answer.line(source)
    if answer.kind in ("time", "amount"):
        yield from _figures_like(key, source, answer)[:_MOST_FROM_TEXT]
        yield from other_figures(key, rng)
    elif kin := _kin().get(key):
        text = Excerpt(source.joined(_near(source, answer))).line
        yield from sorted(rng.sample(kin, len(kin)), key=lambda own: own not in text)


def _near(source: Text, answer: Answer) -> range:
    home = answer.sentences.start
    return range(len(source.sentences))[max(home - _SENTENCES_AROUND, 0) : home + _SENTENCES_AROUND]


def _figures_like(key: str, source: Text, answer: Answer) -> list[str]:
    """Written in digits, as many of them, with the same units."""
    if not regex.search(r"\d", key):
        return []
    shape = regex.sub(r"\d", r"\\d", regex.escape(key))
    text = Excerpt(source.joined(_near(source, answer))).line
    return [*dict.fromkeys(regex.findall(rf"(?<![\d.,]){shape}", text.replace(key, "")))]


@cache
def _kin() -> dict[str, list[str]]:
    lines = Path(__file__).with_name("kin.txt").read_text("utf-8").splitlines()
    groups = [line.split() for line in lines if not line.startswith("#")]
    return {word: [own for own in group if own != word] for group in groups for word in group}


def fault_of_one(source: Text, draft: Draft, option: str, taken: Sequence[str]) -> str | None:
    option, key = simplified(option), draft.answer.line(source)
    others = [key, *map(simplified, taken)]
    if any(own in option or option in own for own in others):
        return "a repeat"
    if abs(len(option) - len(key)) > 1 + len(key) // 3 or _form(option) != _form(key):
        return "unlike the key in form"
    if source.ceiling.above(option) or is_unfit(option):
        return "a word that does not suit the class"
    if option in simplified(draft.question):
        return "named by the question"
    if may_be_right(source, draft, option):
        return "right too"
    if draft.answer.kind in ("time", "amount", "person") or option in _kin().get(key, ()):
        return None
    is_close = any(_likeness(option, other) > _SAME for other in others)
    return "much the same as the key" if is_close else None


def _likeness(first: str, second: str) -> float:
    """Of what follows the words that both open with, which would make any two seem alike."""
    pairs = enumerate(zip(first, second, strict=False))
    shared = next((at for at, (a, b) in pairs if a != b), 0)
    own, other = load_embedder(CHINESE_SENSES).embed([first[shared:], second[shared:]])
    return float(own @ other)


def may_be_right(source: Text, draft: Draft, option: str) -> bool:
    """What the key's own sentence says too is not safely wrong."""
    return simplified(option) in Excerpt(source.joined(draft.answer.sentences)).line


def _form(line: str) -> tuple[object, ...]:
    return (
        any(map(str.isdigit, line)),
        any(char.isascii() and char.isalpha() for char in line),
        "、" in line,
        _OPENING.findall(line)[0],
    )


def ask_to_choose(source: Text, draft: Draft, options: list[str]) -> list[Message]:
    text = draft.answer.passage(source).line
    return prompt(
        "reading.pick", source.language, text=text, question=draft.question, options=options
    )
