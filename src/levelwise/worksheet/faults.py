"""What keeps a well-formed worksheet from being exported. It still opens, to be mended."""

from collections import Counter
from collections.abc import Iterator

import regex

from levelwise.core.errors import quote
from levelwise.core.worksheet import Jumble, Statement, Worksheet, letters
from levelwise.languages.text import Text

_VISIBLE = regex.compile(r"[^\s\p{Cc}\p{Cf}]+")
# Parts such as `a`, `aa` and `aaa` can be laid out in very many ways.
_MOST_TRIES = 2000


def faults(worksheet: Worksheet) -> Iterator[tuple[str, str]]:
    """Each field that is at fault, and why."""
    count = None
    for at, exercise in enumerate(worksheet.exercises):
        for index, item in enumerate(exercise.items):
            field = f"exercises[{at}].items[{index}]"
            if isinstance(item, Jumble):
                for own, answer in enumerate(item.answers):
                    if not _is_made_of(answer, item.parts):
                        yield f"{field}.answers[{own}]", f"{quote(answer)} is not made of the parts"
            elif isinstance(item, Statement) and item.paragraph is not None:
                # Without a text on the sheet, the number is one in the pupils' book.
                if count is None and worksheet.text:
                    count = Text(worksheet.text).paragraphs.count
                if not 1 <= item.paragraph <= (item.paragraph if count is None else count):
                    yield f"{field}.paragraph", f"the text has no paragraph {quote(item.paragraph)}"
    for at, question in enumerate(worksheet.questions):
        seen = set()
        for index, option in enumerate(question.options or ()):
            shown = " ".join(_VISIBLE.findall(option))
            if not shown or shown in seen:
                cause = f"{quote(option)} is an option twice" if shown else "is empty"
                yield f"questions[{at}].options[{index}]", cause
            seen.add(shown)


def _is_made_of(answer: str, parts: list[str]) -> bool:
    """Each part once and whole. Capitals and punctuation may move."""
    whole = letters(answer)
    ways = [(0, Counter(filter(None, map(letters, parts))))]
    for _ in range(_MOST_TRIES):
        if not ways:
            return False
        at, left = ways.pop()
        if not left:
            return at == len(whole)
        fitting = (part for part in left if whole.startswith(part, at))
        ways += [(at + len(part), left - Counter([part])) for part in fitting]
    return True
