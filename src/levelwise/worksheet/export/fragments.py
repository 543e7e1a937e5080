"""What the quiz formats share: a sheet's parts as pieces of HTML, on one line each."""

from html import escape

from levelwise.worksheet.export.sheet import Item, Section, Sheet, Word

MATCHING_PROMPT = "<p>Match each word to its meaning.</p>"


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


def prompt(section: Section, item: Item) -> str:
    needs_instruction = section.kind == "ordering"
    return (
        f"<p>{escape(section.instruction)}</p>" * needs_instruction
        + f"<p>{escape(item.prompt)}</p>"
    )


def feedback(item: Item) -> str:
    where = f"See paragraph {item.paragraph}." if item.paragraph else None
    return escape(" ".join(filter(None, [item.correction, where])))


def typed_answers(item: Item) -> list[str]:
    """Nobody should lose the mark for a final full stop."""
    return list(dict.fromkeys([*item.answers, *(a.rstrip(".。") or a for a in item.answers)]))


def is_choice(item: Item) -> bool:
    return len(item.options) > 1


def teachers_notes_are_left_out(sheet: Sheet) -> list[str]:
    return ["The notes for the teacher are left out."] * bool(sheet.notes)


def examples(word: Word) -> str:
    lines = (filter(None, [example.text, example.pinyin]) for example in word.entry.examples)
    return "".join(f"<li>{'<br>'.join(map(escape, own))}</li>" for own in lines)


def _word(word: Word) -> str:
    about = " ".join(filter(None, [word.entry.pinyin, word.details and f"({word.details})"]))
    meaning = "" if word.asked_in or not word.entry.meaning else f": {escape(word.entry.meaning)}"
    listed = examples(word) and f"<ul>{examples(word)}</ul>"
    return f"<p><b>{escape(word.entry.word)}</b> {escape(about)}{meaning}</p>{listed}"
