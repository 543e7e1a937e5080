"""Moodle XML. Its texts are HTML inside XML, and so are escaped twice."""

from html import escape
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from levelwise.exports import Rendered, fragments
from levelwise.worksheet.layout import Item, Section, Sheet


def render(sheet: Sheet) -> Rendered:
    quiz = Element("quiz")
    # A single slash would start a subcategory.
    path = f"$course$/top/{escape(sheet.title, quote=False).replace('/', '//')}"
    _text(SubElement(quiz, "question", type="category"), "category", path)
    for heading, content in fragments.readings(sheet).items():
        _question(quiz, "description", heading, content)
    for section in sheet.sections:
        if fragments.moodle_can_pair(section):
            _pairs(quiz, section)
        else:
            for item in section.items:
                _tag(_item(quiz, item), sheet.level, item.difficulty)
    indent(quiz)
    content = tostring(quiz, "utf-8", xml_declaration=True)
    essays = [own.findtext("name/text", "") for own in quiz.iterfind("question[@type='essay']")]
    return Rendered(content, fragments.quiz_omissions(sheet, essays))


def _item(quiz: Element, item: Item) -> Element:
    typed = fragments.typed_answers(item)
    kind = "multichoice" if fragments.is_choice(item) else "shortanswer" if typed else "essay"
    kind = "truefalse" if fragments.is_true_or_false(item) else kind
    question = _question(quiz, kind, item.name, fragments.quiz_prompt(item))
    feedback = fragments.feedback(item, with_key=kind == "essay")
    _text(question, "generalfeedback", feedback, format="html")
    if kind == "essay":
        SubElement(question, "responseformat").text = "plain"
        SubElement(question, "responsefieldlines").text = "5"
        _text(question, "graderinfo", feedback, format="html")
        return question
    if kind == "shortanswer":
        SubElement(question, "usecase").text = "0"
        for answer in typed:
            _text(
                question, "answer", answer.replace("*", r"\*"), fraction="100", format="plain_text"
            )
        return question
    if kind == "multichoice":
        SubElement(question, "single").text = "true"
        SubElement(question, "shuffleanswers").text = "true"
    for option in item.options:
        shown = option.lower() if kind == "truefalse" else escape(option)
        _text(
            question, "answer", shown, fraction="100" if option == item.key else "0", format="html"
        )
    return question


def _pairs(quiz: Element, section: Section) -> None:
    question = _question(quiz, "matching", section.letter, fragments.pairs_prompt(section))
    SubElement(question, "defaultgrade").text = str(len(section.items))
    SubElement(question, "shuffleanswers").text = "true"
    for item in section.items:
        pair = _text(question, "subquestion", escape(item.prompt), format="html")
        _text(pair, "answer", escape(item.key, quote=False))


def _question(quiz: Element, kind: str, name: str, html: str) -> Element:
    question = SubElement(quiz, "question", type=kind)
    _text(question, "name", name)
    _text(question, "questiontext", html, format="html")
    return question


def _tag(question: Element, *tags: str | None) -> None:
    parent = SubElement(question, "tags")
    for tag in filter(None, tags):
        _text(parent, "tag", tag)


def _text(parent: Element, tag: str, text: str, **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    SubElement(element, "text").text = text
    return element
