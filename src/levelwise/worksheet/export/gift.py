"""GIFT. Texts are HTML, where `->`, which GIFT cannot escape, is `-&gt;`."""

import re
from html import escape

from levelwise.worksheet.export import fragments
from levelwise.worksheet.export.sheet import Item, Rendered, Section, Sheet

_SPECIAL = re.compile(r"[\\:#={}~]")


def render(sheet: Sheet) -> Rendered:
    questions = [_question(name, html, "") for name, html in fragments.readings(sheet).items()]
    omissions = fragments.teachers_notes_are_left_out(sheet)
    for section in sheet.sections:
        if section.kind == "matching":
            pairs = " ".join(
                f"={_html(item.prompt)} -> {_html(item.key)}" for item in section.items
            )
            questions.append(_question(section.letter, fragments.MATCHING_PROMPT, pairs))
            continue
        for item in section.items:
            if not fragments.is_choice(item) and any("->" in answer for answer in item.answers):
                omissions.append(f"{item.name} is left out: GIFT cannot hold -> in a typed answer.")
            else:
                html = fragments.prompt(section, item)
                questions.append(_question(item.name, html, _answers(section, item)))
    return Rendered("\n\n".join([*questions, ""]).encode(), omissions)


def _question(name: str, html: str, answers: str) -> str:
    return f"::{name}::[html]{_escaped(html)}" + (f" {{{answers}}}" if answers else "")


def _answers(section: Section, item: Item) -> str:
    if section.kind == "true_false":
        answers = item.key.upper()
    elif fragments.is_choice(item):
        answers = " ".join(("=" if o == item.key else "~") + _html(o) for o in item.options)
    else:
        # With its weight given, an answer such as `%50%` is not read as one.
        typed = (answer.replace("*", r"\*") for answer in fragments.typed_answers(item))
        answers = " ".join(f"=%100%{_escaped(answer)}" for answer in typed)
    feedback = fragments.feedback(item)
    return f"{answers} ####{_escaped(feedback)}" if feedback else answers


def _html(text: str) -> str:
    """A leading % would be read as a weight, and a leading [ as a text format."""
    html = escape(text, quote=False)
    return _escaped(f"&#{ord(html[0])};{html[1:]}" if html[:1] in ("%", "[") else html)


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)
