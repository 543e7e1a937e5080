"""Whole sheets on paper, and the new ways of asking in every format."""

import re

import pytest
import sheets
from docx import Document
from lxml import etree
from machine import require
from pypdfium2 import PdfDocument
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

from levelwise import InputError, Worksheet, export
from levelwise.exports.pdf import fonts
from levelwise.languages.chinese.script import traditional
from levelwise.worksheet.layout import lay_out

from .test_fairness import content_of, quiz_of
from .test_formats import ITEMS, PARAGRAPH, libreoffice, pages_of  # noqa: F401

GAPPED = ["it lies", "nearly every", "because of the", "asked for", "unusually", "entrance"]


@pytest.fixture
def exported(tmp_path):
    def write(fields, name, **options):
        omissions = export(Worksheet(**fields), tmp_path / name, **options)
        return tmp_path / name, " ".join(omissions)

    return write


def laid_out(fields):
    return lay_out(Worksheet(**fields), paper="a4", pupils=True, key=True, answers=True)


def in_order(page, *wordings):
    places = [page.index(own) for own in wordings]
    return places == sorted(places)


@pytest.mark.parametrize("ending", ["pdf", "docx"])
def test_a_lesson_fits_four_sides_with_its_questions_after_its_text(exported, libreoffice, ending):  # noqa: F811
    path, _ = exported(sheets.lesson(), f"a.{ending}")
    *pupils, key = pages_of(path if ending == "pdf" else libreoffice(path, "pdf"))
    printed = " ".join(pupils)
    assert len(pupils) <= 3
    assert in_order(printed, "keep safe?", "Words to learn", "On a Norwegian", "by plane", "B. ")
    assert in_order(printed, "C. True", "D. Answer", "E. Fill", "not likely", "(stay)", "H. ")
    assert "Example When did the vault open? 2008" in printed
    assert "would stay / could stay" in key
    assert "2008" not in key


@pytest.mark.parametrize("count", range(17, 24))
def test_no_page_holds_a_lone_item(exported, count):
    questions = [sheets.question(f"Item {n}?", "2008") for n in range(count)]
    writing = sheets.talk(2, "writing", "Item to write?", lines=2)
    fields = sheets.sheet_with(
        text="2008", questions=questions, questions_frame={"place": 1}, exercises=[writing]
    )
    pages = pages_of(exported(fields, "a.pdf", key="none")[0])
    assert min(page.count("Item") for page in pages) > 1


def test_a_pdf_keeps_awkward_text_as_it_is(exported, saved_sheet):
    *pupils, key = pages_of(exported(saved_sheet, "a.pdf", paper="letter")[0])
    printed = re.sub("_+", "_", "".join(pupils)).replace(" ", "")
    for wording, options, answer in ITEMS.values():
        for text in (PARAGRAPH, wording, *options):
            assert re.sub("_+", "_", text).replace(" ", "") in printed
        assert answer.replace(" ", "") in key.replace(" ", "")


def test_a_paragraph_or_a_word_longer_than_a_page_is_printed_whole(exported):
    text = f"{'The boat sails. ' * 500}{'x' * 300} ends."
    printed = "".join(pages_of(exported(sheets.sheet_with(text=text), "a.pdf")[0]))
    assert (printed.count("boat"), printed.count("x")) == (500, 300)


def test_a_pdf_reports_a_missing_sign_and_refuses_a_missing_letter(exported):
    assert "No font has 🌊" in exported(sheets.sheet_with(text="The sea 🌊."), "a.pdf")[1]
    words = [{"word": "sea", "translation": "بحر"}]
    with pytest.raises(InputError, match=r"cannot print .* as DOCX or HTML"):
        exported(sheets.sheet_with(vocabulary=words), "b.pdf")


def test_chinese_is_drawn_where_no_font_can_be_embedded(exported, monkeypatch):
    require(fonts.drawn_font(), "Noto CJK")
    monkeypatch.setattr(fonts, "_WIDE_FONTS", ())
    path, omissions = exported(sheets.chinese(), "a.pdf")
    pictures = PdfDocument(path)[0].get_objects(filter=[FPDF_PAGEOBJ_IMAGE])
    assert len(list(pictures)) == len(re.findall("[^\0-\u2fff]", pages_of(path)[0])) > 60
    assert "姓名" in pages_of(path)[0]
    assert omissions == ""


def test_without_any_chinese_font_a_pdf_is_refused(exported, monkeypatch):
    monkeypatch.setattr(fonts, "_WIDE_FONTS", ())
    monkeypatch.setattr(fonts, "_DRAWN_FONTS", ())
    with pytest.raises(InputError, match="For Chinese, install Noto Sans CJK"):
        exported(sheets.chinese(), "a.pdf")


def test_taught_words_are_bold_and_others_are_glossed_at_their_first_use():
    blocks = laid_out(sheets.lesson()).paragraphs
    assert [own.text for own in blocks[0].runs if own.look == "bold"] == [
        "Seed",
        "Vault",
        "vault",
        "seeds",
    ]
    assert [own.word for own in blocks[0].glosses] == ["concrete", "protect", "sample"]
    assert sum(len(own.glosses) for own in blocks) == len(sheets.lesson()["glossary"])


def test_a_word_that_is_asked_about_is_not_glossed():
    glossary = [{"word": own, "meaning": "x"} for own in ("them", "entrance", "harvest", "foil")]
    sheet = laid_out({**sheets.exam(), "glossary": glossary})
    assert [own.word for block in sheet.paragraphs for own in block.glosses] == ["foil"]
    # Beside its paragraph, it would show where its sentence belongs.
    assert [own.word for own in sheet.sections[1].glosses] == ["harvest"]


def test_pinyin_follows_the_context_in_every_printed_format(exported):
    page = content_of(exported(sheets.chinese(), "a.html")[0])
    assert "<ruby>银行<rt>yínháng</rt></ruby>" in page
    assert "<ruby><b>博物馆</b><rt>bówùguǎn</rt></ruby>" in page
    above = Document(exported(sheets.chinese(), "a.docx")[0]).element.xpath("//w:rt//w:t/text()")
    assert " zhǎngdà " in above
    assert "zhǎngdà" in pages_of(exported(sheets.chinese(), "a.pdf")[0])[0]


def test_instructions_are_in_the_sheet_s_language_and_script():
    def told(fields):
        sheet = laid_out(fields)
        return sheet.labels["words"], sheet.sections[0].items[0].key

    assert told(sheets.chinese()) == ("生词", "对")
    assert told(sheets.chinese(traditional(sheets.CHINESE))) == ("生詞", "對")
    assert told({**sheets.chinese(), "instructions": None}) == ("Words to learn", "True")


def test_a_chinese_key_gives_the_difficulty_in_chinese():
    start = sheets.CHINESE.index("博物馆")
    place = dict.fromkeys(("answer_start", "evidence_start"), start)
    place |= dict.fromkeys(("answer_end", "evidence_end"), start + 3)
    question = {"question": "他们去了哪里？", "answer": "博物馆", **place}
    question |= {"difficulty": "hard", "difficulty_score": 0.6}
    sheet = laid_out({**sheets.chinese(), "exercises": [], "questions": [question]})
    assert sheet.sections[0].items[0].key_line.endswith("较难)")


@pytest.mark.parametrize("ending", ["pdf", "html", "csv"])
def test_a_gapped_text_is_never_printed_whole(exported, ending):
    path, _ = exported(sheets.exam(), f"a.{ending}", key="none")
    printed = " ".join(pages_of(path)) if ending == "pdf" else content_of(path)
    assert [own for own in GAPPED if own in printed] == []
    assert "the same. This is" not in printed
    assert sheets.REMOVED in printed


def test_each_stretch_of_the_text_stands_with_its_task():
    parts = laid_out(sheets.exam()).parts
    found = [
        (own.section and own.section.letter, [b.number for b in own.paragraphs]) for own in parts
    ]
    assert found == [
        ("A", [1]),
        ("B", [2]),
        (None, [3]),
        ("C", []),
        ("D", [4]),
        ("E", [5]),
        ("F", []),
    ]


def test_gaps_are_numbered_in_the_text_s_order():
    fields = sheets.exam()
    fields["exercises"][3]["items"].reverse()
    found = [(own.name, own.key, own.index) for own in laid_out(fields).sections[3].items]
    assert found == [("D1", "of", 1), ("D2", "for", 0)]


def test_a_grammar_item_takes_its_instruction_into_a_quiz():
    fields = sheets.lesson()
    fields["exercises"][4]["instruction"] = "Use {would}."
    assert laid_out(fields).sections[5].items[0].alone[0] == "Use {would}."


def test_a_gap_whose_sentence_left_the_text_is_printed_by_itself(exported):
    fields = sheets.exam()
    fields["text"] = fields["text"].replace("Its scientists asked", "They wished")
    printed = " ".join(pages_of(exported(fields, "a.pdf")[0]))
    assert "They wished for their boxes" in printed
    assert re.search("2. Its scientists asked _+ their boxes", printed)


@pytest.mark.parametrize("ending", ["xml", "gift", "zip"])
def test_a_quiz_asks_every_shape(exported, ending):
    exam = dict(quiz_of(exported(sheets.exam(), f"a.{ending}")[0]))
    assert exam["A1"][0].replace("ple", "") == exam["B1"][0].replace("ple", "") == "multichoice"
    assert exam["D2"][0] == "shortanswer"
    assert {"for", "about"} <= set(exam["D2"][1])
    assert exam["F"][0] == "matching"
    path, omissions = exported(sheets.lesson(), f"b.{ending}")
    assert dict(quiz_of(path))["H1"][:2] == ("essay", [])
    assert "H1" not in omissions
    assert "not likely" in content_of(path)


def test_a_quiz_hides_a_gap_s_neighbour_and_offers_the_extra_heading(exported):
    questions = {
        q.findtext("name/text"): q
        for q in etree.parse(exported(sheets.exam(), "a.xml")[0]).iter("question")
    }
    assert "(USUAL) warm weather melted the snow, and water ran into the […] tunnel" in questions[
        "E1"
    ].findtext("questiontext/text")
    assert "never open [them]" in questions["C1"].findtext("questiontext/text")
    assert questions["F"].xpath("subquestion[not(text/text())]/answer/text/text()") == [
        "The price of bread"
    ]


def test_the_pupils_page_marks_every_shape(exported, browser):
    page = browser.new_page()
    for name, fields in (("a.html", sheets.exam()), ("b.html", sheets.lesson())):
        page.goto(exported(fields, name)[0].as_uri())
        marked = [
            own for section in laid_out(fields).sections for own in section.items if own.is_marked
        ]
        for item in marked:
            field = page.locator(f"[data-item={item.name}]")
            if item.shape == "choice":
                field.locator("input").nth(item.options.index(item.key)).check()
            elif item.options:
                field.select_option(value=item.key)
            else:
                field.fill(item.answers[-1].upper())
        page.get_by_role("button", name="Check my answers").click()
        assert page.inner_text("#score") == f"{len(marked)} of {len(marked)}"
    page.close()
