"""QTI 1.2, as Canvas reads it."""

import io
import zipfile
from collections.abc import Sequence
from html import escape
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from levelwise.exports import Rendered, fragments
from levelwise.worksheet.layout import Item, Section, Sheet, digest

_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_MANIFEST = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"


def render(sheet: Sheet) -> Rendered:
    name = f"levelwise_{digest(sheet.identity)}"
    root = Element("questestinterop", xmlns=_QTI)
    assessment = SubElement(root, "assessment", ident=name, title=sheet.title)
    parent = SubElement(assessment, "section", ident="root_section")
    for heading, content in fragments.readings(sheet).items():
        _item(parent, name, heading, "text_only_question", content, points=0)
    essays = []
    for section in sheet.sections:
        if section.shape == "pairs":
            _pairs(parent, name, section)
        else:
            for item in section.items:
                kind = _question(parent, name, item)
                essays += [item.name] * (kind == "essay_question")
    path = f"{name}/{name}.xml"
    manifest = Element("manifest", identifier=f"{name}_manifest", xmlns=_MANIFEST)
    SubElement(manifest, "organizations")
    resource = _nest(manifest, "resources", "resource", identifier=name, type="imsqti_xmlv1p2")
    SubElement(resource, "file", href=path)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for file, tree in (("imsmanifest.xml", manifest), (path, root)):
            indent(tree)
            archive.writestr(file, tostring(tree, "utf-8", xml_declaration=True))
    omissions = fragments.quiz_omissions(sheet, essays)
    return Rendered(packed.getvalue(), omissions)


def _question(parent: Element, quiz: str, item: Item) -> str:
    """Returns its type."""
    right = fragments.typed_answers(item)
    kind = "short_answer_question" if right else "essay_question"
    kind = "multiple_choice_question" if fragments.is_choice(item) else kind
    kind = "true_false_question" if fragments.is_true_or_false(item) else kind
    html = fragments.quiz_prompt(item)
    element, shown = _item(parent, quiz, item.name, kind, html, points=1)
    if fragments.is_choice(item):
        _choices(SubElement(shown, "response_lid", ident="response1", rcardinality="Single"), item)
        right = [_choice_name(item, item.key)]
    else:
        response = SubElement(shown, "response_str", ident="response1", rcardinality="Single")
        _nest(response, "render_fib", "response_label", ident="answer1", rshuffle="No")
    processing = _processing(element)
    if feedback := fragments.feedback(item, with_key=not right):
        always = SubElement(processing, "respcondition", {"continue": "Yes"})
        _nest(always, "conditionvar", "other")
        SubElement(always, "displayfeedback", feedbacktype="Response", linkrefid="general_fb")
        _material(
            SubElement(SubElement(element, "itemfeedback", ident="general_fb"), "flow_mat"),
            feedback,
        )
    last = SubElement(processing, "respcondition", {"continue": "No"})
    if right:
        _score(last, "response1", right, "Set", 100)
    else:
        _nest(last, "conditionvar", "other")
    return kind


def _pairs(parent: Element, quiz: str, section: Section) -> None:
    prompt, count = fragments.pairs_prompt(section), len(section.items)
    element, shown = _item(parent, quiz, section.letter, "matching_question", prompt, points=count)
    processing = _processing(element)
    for item in section.items:
        response = SubElement(shown, "response_lid", ident=f"response_{item.name}")
        _nest(response, "material", "mattext", texttype="text/plain").text = item.prompt
        _choices(response, item, is_plain=True)
        condition, right = SubElement(processing, "respcondition"), [_choice_name(item, item.key)]
        _score(condition, f"response_{item.name}", right, "Add", round(100 / count, 2))


def _item(
    parent: Element, quiz: str, title: str, kind: str, html: str, *, points: int
) -> tuple[Element, Element]:
    """The item, and its presentation."""
    item = SubElement(parent, "item", ident=f"{quiz}_{title}", title=title)
    metadata = _nest(item, "itemmetadata", "qtimetadata")
    for label, entry in (("question_type", kind), ("points_possible", str(points))):
        field = SubElement(metadata, "qtimetadatafield")
        SubElement(field, "fieldlabel").text = label
        SubElement(field, "fieldentry").text = entry
    presentation = SubElement(item, "presentation")
    _material(presentation, html)
    return item, presentation


def _choices(response: Element, item: Item, *, is_plain: bool = False) -> None:
    choices = SubElement(response, "render_choice")
    for option in item.options:
        label = SubElement(choices, "response_label", ident=_choice_name(item, option))
        if is_plain:
            _nest(label, "material", "mattext", texttype="text/plain").text = option
        else:
            _material(label, escape(option))


def _choice_name(item: Item, option: str) -> str:
    return f"choice{item.options.index(option) + 1}"


def _processing(item: Element) -> Element:
    processing = SubElement(item, "resprocessing")
    _nest(
        processing,
        "outcomes",
        "decvar",
        maxvalue="100",
        minvalue="0",
        varname="SCORE",
        vartype="Decimal",
    )
    return processing


def _score(
    condition: Element, response: str, right: Sequence[str], action: str, score: float
) -> None:
    test = SubElement(condition, "conditionvar")
    for value in right:
        SubElement(test, "varequal", respident=response).text = value
    SubElement(condition, "setvar", action=action, varname="SCORE").text = str(score)


def _material(parent: Element, html: str) -> None:
    _nest(parent, "material", "mattext", texttype="text/html").text = html


def _nest(parent: Element, outer: str, inner: str, **attributes: str) -> Element:
    return SubElement(SubElement(parent, outer), inner, attributes)
