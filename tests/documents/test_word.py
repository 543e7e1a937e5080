"""DOCX files, read as Word shows them."""

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from levelwise.documents.reading import read_document
from levelwise.languages.lists.files import read_translations, read_word_list

RAISED = '<w:vertAlign w:val="superscript"/>'
STYLES = [
    f'w:type="character" w:styleId="Mark"><w:name w:val="Mark"/><w:rPr>{RAISED}</w:rPr>',
    'w:type="paragraph" w:styleId="Secret"><w:name w:val="Secret"/><w:rPr><w:vanish/></w:rPr>',
    'w:type="paragraph" w:styleId="Key"><w:name w:val="Key"/><w:basedOn w:val="Secret"/>',
]


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def ruby(character, pinyin):
    guide = f"<w:rt>{run(pinyin)}</w:rt><w:rubyBase>{run(character)}</w:rubyBase>"
    return f"<w:r><w:ruby><w:rubyPr/>{guide}</w:ruby></w:r>"


def field(*codes):
    begin, end = (f'<w:r><w:fldChar w:fldCharType="{own}"/></w:r>' for own in ("begin", "end"))
    return begin + "".join(f"<w:r><w:instrText>{c}</w:instrText></w:r>" for c in codes) + end


@pytest.mark.parametrize(
    ("paragraphs", "expected"),
    [
        ([ruby("我", "wǒ") + ruby("们", "men") + run("。")], "我们。"),
        ([field(r"EQ \* jc2 \* hps10 \o\ad(\s\up 9(", "wǒ", "),我)") + field("PAGE")], "我"),
        ([run("In 1932") + run("2", RAISED) + run(" it opened.")], "In 1932 it opened."),
        ([run("A bridge") + run("[1]", RAISED) + run(",2", RAISED) + run(".")], "A bridge."),
        ([run("It fell.") + run("a ", '<w:rStyle w:val="Mark"/>') + run("So")], "It fell. So"),
        ([run("In 1932") + run("2", '<w:position w:val="6"/>')], "In 1932"),
        ([run("1", RAISED) + run("In the beginning")], "In the beginning"),
        ([run("The 4") + run("th", RAISED) + run(", 5 km") + run("2", RAISED)], "The 4th, 5 km²"),
        ([run("3 × 10") + run("8", RAISED) + run(" at 20") + run("o", RAISED)], "3 × 10⁸ at 20°"),
        ([run("Go.") + run("Answer", "<w:vanish/>")], "Go."),
        ([run("Go.", '<w:vanish w:val="0"/>')], "Go."),
        ([run("Go."), '<w:pPr><w:pStyle w:val="Key"/></w:pPr>' + run("Answer")], "Go."),
        (['<w:pPr><w:framePr w:dropCap="drop"/></w:pPr>' + run("T"), run("he end.")], "The end."),
        (['<w:pPr><w:framePr w:dropCap="drop"/></w:pPr>' + run("A "), run("cat.")], "A cat."),
        (["<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>" + run("One "), run("Two")], "One Two"),
        ([run("in the") + '<w:r><w:br w:type="page"/></w:r>' + run("bay")], "in the\nbay"),
        ([run("well") + "<w:r><w:noBreakHyphen/></w:r>" + run("known")], "well-known"),
    ],
)
def test_only_what_a_reader_reads(tmp_path, paragraphs, expected):
    document = docx.Document()
    for style in STYLES:
        document.styles.element.append(parse_xml(f"<w:style {nsdecls('w')} {style}</w:style>"))
    for at, inner in enumerate(paragraphs):
        document.element.body.insert(at, parse_xml(f"<w:p {nsdecls('w')}>{inner}</w:p>"))
    document.save(tmp_path / "a.docx")
    assert read_document(tmp_path / "a.docx") == expected


def test_a_list_in_tables(tmp_path):
    document = docx.Document()
    tables = {
        "Words for this term, in order": [
            ["Word", "French", "Level"],
            ["cat", "", "A1"],
            ["ladder\nquiet", "échelle\ncalme, tranquille", "B1\nA2"],
        ],
        "B2": [["Translation", "Word"], ["abandonner", "abandon"]],
    }
    for heading, rows in tables.items():
        document.add_heading(heading)
        table = document.add_table(len(rows), len(rows[0]))
        for row, cells in zip(table.rows, rows, strict=True):
            for cell, text in zip(row.cells, cells, strict=True):
                cell.text = text
    document.save(path := tmp_path / "a.docx")
    assert read_word_list(path) == {"cat": "A1", "ladder": "B1", "quiet": "A2", "abandon": "B2"}
    assert read_translations(path)["quiet"] == "calme, tranquille"
