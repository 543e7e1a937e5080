"""An empty Word document with the worksheet's page and styles."""

from typing import Any

from docx import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Length, Mm, Pt, RGBColor

from levelwise.languages.protocol import Font, Typography

_PAPERS = {"a4": (Mm(210), Mm(297)), "letter": (Mm(215.9), Mm(279.4))}
_MARGIN, _INDENT = Mm(20), Mm(8)
_BLUE, _GREY = RGBColor(0x17, 0x36, 0x5D), RGBColor(0x55, 0x55, 0x55)
WORD_COLUMN = Mm(42)


def text_width(paper: str) -> Length:
    return Length(_PAPERS[paper][0] - 2 * _MARGIN)


def new_document(paper: str, typography: Typography, east_asian: Font) -> Any:
    document = Document()
    # python-docx reads every style for each paragraph, and its template has a hundred for tables.
    for style in list(document.styles):
        if style.type == WD_STYLE_TYPE.TABLE and style.name not in ("Normal Table", "Table Grid"):
            style.delete()
    # The template is Word 2010's, which later versions open in Compatibility Mode.
    for setting in document.settings.element.iter(qn("w:compatSetting")):
        if setting.get(qn("w:name")) == "compatibilityMode":
            setting.set(qn("w:val"), "15")
    page = document.sections[0]
    page.page_width, page.page_height = _PAPERS[paper]
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = _MARGIN
    _built_in_styles(document, east_asian)
    _own_styles(document, text_width(paper), typography)
    footer = page.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(element("fldSimple", instr="PAGE"))
    return document


def element(tag: str, **attributes: str) -> Any:
    return OxmlElement(f"w:{tag}", {qn(f"w:{name}"): value for name, value in attributes.items()})


def _built_in_styles(document: Any, east_asian: Font) -> None:
    sizes = {
        "Normal": (12, 0, 4),
        "Title": (22, 10, 2),
        "Heading 1": (14, 14, 3),
        "Heading 2": (12, 8, 3),
    }
    for name, (size, before, after) in sizes.items():
        style = document.styles[name]
        properties = style.element.get_or_add_rPr()
        # The template's theme fonts would override those that are named here.
        properties._remove_rFonts()
        properties._insert_rFonts(
            element("rFonts", ascii="Calibri", hAnsi="Calibri", eastAsia=east_asian.name)
        )
        style.font.size = Pt(size)
        if name == "Normal":
            properties.append(element("lang", val="en-GB", eastAsia=east_asian.locale))
            style.paragraph_format.line_spacing = 1.1
        else:
            style.font.color.rgb = _BLUE
        style.paragraph_format.space_before = Pt(before)
        style.paragraph_format.space_after = Pt(after)
        style.paragraph_format.widow_control = True


def _own_styles(document: Any, width: int, typography: Typography) -> None:
    def add(
        name: str,
        *,
        size: int = 12,
        lines_to: tuple[int, ...] = (),
        edges: str = "",
        **layout: object,
    ) -> Any:
        style = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.base_style = document.styles["Normal"]
        style.quick_style = True
        style.font.size = Pt(size)
        # First, since python-docx then puts the rest around it in the schema's order.
        if edges:
            style.element.get_or_add_pPr().append(_borders(edges.split()))
        for attribute, value in layout.items():
            setattr(style.paragraph_format, attribute, value)
        for stop in lines_to:
            stops = style.paragraph_format.tab_stops
            stops.add_tab_stop(Length(stop), WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.LINES)
        return style

    hanging: dict[str, Any] = {"left_indent": _INDENT, "first_line_indent": -_INDENT}
    add("Name Line", lines_to=(width * 2 // 3, width))
    add("Small Print", size=10, space_after=Pt(2)).font.color.rgb = _GREY
    add("Reading", size=typography.text_size, space_after=Pt(6), **hanging)
    add("Headword", size=typography.headword_size, space_after=Pt(0)).font.bold = True
    add("Meaning", space_after=Pt(2))
    add("Translation", space_after=Pt(2)).font.color.rgb = _BLUE
    add("Table Heading", size=10, keep_with_next=True, space_before=Pt(2)).font.bold = True
    add("Meaning Line", size=10, edges="bottom", space_before=Pt(6)).font.color.rgb = _GREY
    add("Example", space_after=Pt(2)).font.italic = typography.has_italics
    add("Instruction", keep_with_next=True).font.italic = True
    add("Item", space_before=Pt(7), space_after=Pt(2), keep_together=True, **hanging)
    add("Option", left_indent=2 * _INDENT, first_line_indent=-_INDENT, space_after=Pt(1))
    add("Answer Line", lines_to=(width,), left_indent=_INDENT, space_before=Pt(10))
    add("Key", size=11, space_after=Pt(1), **hanging)
    around: dict[str, Any] = {"space_before": Pt(6), "space_after": Pt(6)}
    add("Box", edges="top left bottom right", keep_with_next=True, **around)


def _borders(sides: list[str]) -> Any:
    borders = element("pBdr")
    borders.extend(element(side, val="single", sz="6", space="4", color="777777") for side in sides)
    return borders
