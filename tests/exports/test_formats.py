"""Every export, read back by software that we did not write."""

import io
import json
import re
import shutil
import subprocess
import time
import zipfile
from functools import partial

import openpyxl
import pypdfium2
import pytest
from lxml import etree, html
from machine import ROOT, require
from moodle_xml_parser.parser import parse_file
from python_calamine import CalamineWorkbook

from levelwise import Worksheet, export

SIGNS = "<script>alert(1)</script> & {x=1} ~ -> 中文"
BANK, TRUTHS = ["=SUM(A1)", "wheat"], ["True", "False"]
# Each item's wording, options and key.
ITEMS = {
    "B1": ("Bread is made from __________.", BANK, "wheat"),
    "B2": (f"// {SIGNS} means __________", BANK, "=SUM(A1)"),
    "C1": ("at noon. / left / The ship", [], "The ship left at noon."),
    "D1": ("The harbour opened in 1960.", TRUTHS, "False"),
    "D2": (f"The board said {SIGNS}.", TRUTHS, "True"),
    "E1": ("What did the board say?", ["=SUM(A1)", SIGNS, "%50% off", "a: #b \\ c"], SIGNS),
    "E2": ("What did Ana type after {x=1} ~ -> & <script>?", [], "=SUM(A1)"),
    "E3": ("Which product: a*b or 中文?", [], "a*b"),
    "E4": ("Which signs follow the ampersand?", [], "{x=1} ~ ->"),
}
PAIRS = {
    "harbour": "a sheltered port",
    "图书馆": "library -> {books} & <i>",
    "a~b=c": "%50% [html] of it",
}
PARAGRAPH = f"The board said {SIGNS} in red. Ana typed =SUM(A1) and 50% of a*b."


@pytest.fixture
def exported(saved_sheet, tmp_path):
    def write(name, **options):
        omissions = export(Worksheet(**saved_sheet), tmp_path / name, **options)
        return tmp_path / name, " ".join(omissions)

    return write


@pytest.fixture(scope="session")
def libreoffice(tmp_path_factory):
    program = require(shutil.which("soffice"), "LibreOffice")
    profile = f"-env:UserInstallation={tmp_path_factory.mktemp('office').as_uri()}"

    def convert(path, ending, *options):
        line = [program, profile, "--headless", *options, "--convert-to", ending, path.name]
        subprocess.run(line, cwd=path.parent, check=True, capture_output=True)
        return path.with_suffix(f".{ending}")

    return convert


def read_by_node(expression, path):
    readers = ROOT / "tests/readers"
    require((readers / "node_modules").is_dir(), "the npm packages in tests/readers")
    script = f"const text = fs.readFileSync(0, 'utf8'); JSON.stringify({expression})"
    done = subprocess.run(
        ["node", "-p", script], input=path.read_bytes(), cwd=readers, capture_output=True
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def shown(markup):
    """What a browser shows of it: the last paragraph, where an instruction comes first."""
    tree = html.fragment_fromstring(markup, create_parent=True)
    assert not tree.xpath("//script | //i")
    return (tree.xpath("p")[-1:] or [tree])[0].text_content()


def pages_of(pdf):
    pages = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def test_docx_in_libreoffice(exported, libreoffice):
    path, omissions = exported("sheet.docx")
    *pupils, key = pages_of(libreoffice(path, "pdf"))
    printed = re.sub("_+", "_", " ".join(pupils)).replace(" ", "")
    for wording, options, answer in ITEMS.values():
        for text in (wording, *options):
            assert re.sub("_+", "_", text).replace(" ", "") in printed
        assert answer.replace(" ", "") in key.replace(" ", "")
    assert PARAGRAPH.replace(" ", "") in printed
    assert key.startswith("Answer key: Signs & <b>symbols</b> The text is C1")
    assert "False. The harbour opened in 1950. (paragraph 2)" in key
    assert "Theshipleftatnoon" not in printed
    # Its meaning is asked for in the matching, so the word list holds it back.
    assert printed.count("ashelteredport") == 1
    assert omissions == "Control characters were replaced by spaces."


@pytest.mark.parametrize(("paper", "width"), [("A4", 210), ("letter", 216)])
def test_docx_has_styles_and_its_key_in_a_file(exported, paper, width):
    from docx import Document

    path, _ = exported("sheet.docx", paper=paper, key="file")
    sheet, key = Document(path), Document(path.with_name("sheet-key.docx"))
    assert round(sheet.sections[0].page_width.mm) == width
    assert {"Title", "Heading 1", "Reading", "Item"} <= {p.style.name for p in sheet.paragraphs}
    assert not any(run.font.size or run.font.name for p in sheet.paragraphs for run in p.runs)
    assert "w:eastAsia=" in sheet.styles["Normal"].element.xml
    assert not any("Answer key" in paragraph.text for paragraph in sheet.paragraphs)
    assert key.paragraphs[0].text.startswith("Answer key")


def test_html_marks_itself_and_fetches_nothing(exported, browser):
    path, _ = exported("sheet.html")
    page, events = browser.new_page(), []
    page.on("request", lambda request: events.append(request.url))
    page.on("dialog", lambda dialog: events.append(dialog.dismiss()))
    page.goto(path.as_uri())
    assert PARAGRAPH in page.inner_text("main")
    assert "Answer key" not in page.inner_text("main")
    items = page.locator(".item").all()
    for item, meaning in zip(items, PAIRS.values(), strict=False):
        item.locator("select").select_option(value=meaning)
    for item, (wording, options, answer) in zip(items[3:], ITEMS.values(), strict=True):
        assert wording.split("_")[0] in item.inner_text()
        if options == BANK:
            item.locator("select").select_option(value=answer)
        elif options:
            item.locator("input").nth(options.index(answer)).check()
        else:
            item.locator("input").fill(answer.upper())
    page.click("button")
    assert page.inner_text("#score") == "12 of 12"
    items[-1].locator("input").fill("wrong")
    page.click("button")
    assert page.inner_text("#score") == "11 of 12"
    assert events == [path.as_uri()]
    *pupils, key = pages_of(page.pdf(prefer_css_page_size=True))
    assert key.startswith(f"{len(pupils) + 1} Answer key")
    assert "The ship left" not in " ".join(pupils)


def test_moodle_xml(exported):
    path, omissions = exported("sheet.xml")
    questions = {q.findtext("name/text"): q for q in etree.parse(path).iter("question")}
    for name, (wording, options, key) in ITEMS.items():
        question = questions[name]
        kind, answers = question.get("type"), question.findall("answer")
        texts = [answer.findtext("text") for answer in answers]
        read = {"multichoice": shown, "truefalse": str.title}.get(kind)
        texts = list(map(read, texts)) if read else [text.replace("\\*", "*") for text in texts]
        assert shown(question.findtext("questiontext/text")) == wording
        assert (texts if read else []) == options
        assert texts[[answer.get("fraction") for answer in answers].index("100")] == key
    pairs = questions["A"].iter("subquestion")
    assert {shown(p.findtext("text")): shown(p.findtext("answer/text")) for p in pairs} == PAIRS
    passage = html.fromstring(questions["Text"].findtext("questiontext/text"))
    assert PARAGRAPH in passage.text_content()
    assert questions["E3"].findtext("answer/text") == "a\\*b"
    assert questions["E3"].xpath("tags/tag/text/text()") == ["A2", "hard"]
    assert "notes for the teacher" in omissions


def test_moodle_choices_in_a_moodle_parser(exported):
    path, _ = exported("sheet.xml")
    found = {own.name: own for kind in parse_file(str(path)).values() for own in kind}
    assert list(found) == ["B1", "B2", "E1"]
    for name, question in found.items():
        # This parser undoes both layers of escaping.
        options = {option.answer: option.score_fraction for option in question.options}
        wording = question.text_pre_parse.removeprefix("<p>").removesuffix("</p>")
        assert (wording, list(options), max(options, key=options.get)) == ITEMS[name]


def test_gift(exported):
    path, omissions = exported("sheet.gift")
    questions = {q["title"]: q for q in read_by_node("require('gift-pegjs').parse(text)", path)}
    assert "for you to mark: E4." in omissions
    assert questions["E4"]["type"] == "Essay"
    for name, (wording, options, key) in list(ITEMS.items())[:-1]:
        question = questions[name]
        assert shown(question["stem"]["text"]) == wording
        if options == TRUTHS:
            assert str(question["isTrue"]) == key
            continue
        read = shown if options else lambda text: text.replace("\\*", "*")
        choices = {read(own["text"]["text"]): own["isCorrect"] for own in question["choices"]}
        assert question["type"] == ("MC" if options else "Short")
        assert not options or choices == {option: option == key for option in options}
        assert choices[key]
    pairs = questions["A"]["matchPairs"]
    for pair in pairs:
        # Here alone, the parser leaves its own stand-ins for escaped characters.
        pair["subanswer"] = re.sub(r"&&(\d+);", lambda own: chr(int(own[1])), pair["subanswer"])
    assert {shown(p["subquestion"]["text"]): shown(p["subanswer"]) for p in pairs} == PAIRS
    assert PARAGRAPH in html.fromstring(questions["Text"]["stem"]["text"]).text_content()


def qti_items(content):
    """As Canvas reads them: the type, the wording, the options, and the key that scores."""
    archive = zipfile.ZipFile(io.BytesIO(content))
    manifest = etree.fromstring(archive.read("imsmanifest.xml"))
    quiz = manifest.find(".//{*}resource[@type='imsqti_xmlv1p2']/{*}file").get("href")
    for item in etree.fromstring(archive.read(quiz)).iter("{*}item"):
        labels = item.iterfind(".//{*}render_choice/{*}response_label")
        options = {label.get("ident"): label.findtext(".//{*}mattext") for label in labels}
        scoring = (c for c in item.iter("{*}respcondition") if c.findtext("{*}setvar") == "100")
        key = next((condition.findtext(".//{*}varequal") for condition in scoring), None)
        wording = item.findtext("{*}presentation/{*}material/{*}mattext")
        kind = item.findtext(".//{*}fieldentry")
        if key:
            key = shown(options[key]) if options else key
            yield kind, shown(wording), list(map(shown, options.values())), key


def test_qti_equals_what_text2qti_makes_of_the_same_quiz(exported):
    from text2qti.config import Config
    from text2qti.qti import QTI
    from text2qti.quiz import Quiz

    def as_markdown(text):
        return text if text.isalpha() else "".join(f"&#{ord(character)};" for character in text)

    lines = []
    for wording, options, key in ITEMS.values():
        lines.append(f"1. {as_markdown(wording)}")
        lines += [f"{'*' * (option == key)}a) {as_markdown(option)}" for option in options]
        lines += [] if options else [f"* {key}"]
    theirs = QTI(Quiz("\n".join(lines), config=Config())).zip_bytes()
    path, _ = exported("sheet.zip")
    ours = list(qti_items(path.read_bytes()))
    assert ours == list(qti_items(theirs))
    assert [item[1:] for item in ours] == list(ITEMS.values())


def test_qti_matching_and_passage(exported):
    archive = zipfile.ZipFile(exported("sheet.zip")[0])
    passage, _, matching, *_ = etree.fromstring(archive.read(archive.namelist()[1])).iter("{*}item")
    assert passage.findtext(".//{*}fieldentry") == "text_only_question"
    assert PARAGRAPH in html.fromstring(passage.findtext(".//{*}mattext")).text_content()
    pairs = {}
    for right in matching.iter("{*}varequal"):
        response = matching.find(f".//{{*}}response_lid[@ident='{right.get('respident')}']")
        label = response.find(f".//{{*}}response_label[@ident='{right.text}']")
        pairs[response.findtext(".//{*}mattext")] = label.findtext(".//{*}mattext")
    assert pairs == PAIRS


def test_anki_updates_an_edited_deck_and_adds_no_twin(exported, saved_sheet, tmp_path, monkeypatch):
    from anki.collection import Collection, ImportAnkiPackageRequest

    collection = Collection(str(tmp_path / "own.anki2"))

    def import_deck():
        request = ImportAnkiPackageRequest(package_path=str(exported("a.apkg")[0]))
        collection.import_anki_package(request)
        notes = (collection.get_note(note) for note in collection.find_notes(""))
        return [[html.fromstring(f"<div>{field}</div>") for field in note.fields] for note in notes]

    before = import_deck()
    assert not any(field.xpath("//script") for note in before for field in note)
    for wording, options, key in ITEMS.values():
        [(front, back)] = (note for note in before if wording in note[0].text_content())
        assert (front.xpath("//li/text()"), back.text) == (options, key)
    saved_sheet["title"] = "Renamed"
    saved_sheet["vocabulary"][0]["meaning"] = "where ships stay"
    saved_sheet["questions"][1]["question"] = "What was typed?"
    saved_sheet["exercises"][3]["items"][0]["statement"] = "It opened in 1970."
    saved_sheet["exercises"][1]["items"][0]["before"] = "Flour is made from "
    saved_sheet["questions"].reverse()
    # Anki takes a note that is newer, by the second.
    monkeypatch.setattr(time, "time", partial(float, time.time() + 60))
    after = " ".join(field.text_content() for note in import_deck() for field in note)
    assert collection.note_count() == len(before)
    for edited in ("where ships stay", "What was typed?", "in 1970", "Flour is"):
        assert edited in after
    collection.close()


def test_csv_in_libreoffice_runs_no_formula(exported, libreoffice):
    path, _ = exported("sheet.csv")
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    table = openpyxl.load_workbook(libreoffice(path, "xlsx", "--infilter=CSV:44,34,76")).active
    assert not any(cell.data_type == "f" for row in table for cell in row)
    rows = {
        row[1]: [str("" if cell is None else cell).removeprefix("'") for cell in row[2:5]]
        for row in table.values
    }
    for name, (wording, options, key) in ITEMS.items():
        assert rows[name] == [wording, key, "\n".join(options)]


def test_kahoot_holds_what_fits_and_reports_the_rest(exported, saved_sheet):
    saved_sheet["exercises"][3]["items"][0]["statement"] = "Long. " * 21
    path, omissions = exported("sheet.xlsx")
    rows = CalamineWorkbook.from_path(path).get_sheet_by_index(0).to_python(skip_empty_area=False)
    assert rows[7][1].startswith("Question")
    read = [(row[1], list(filter(None, row[2:6])), row[1 + int(row[7])]) for row in rows[8:]]
    assert read[3:] == [ITEMS[name] for name in ("B1", "B2", "D2", "E1")]
    assert [key for _, _, key in read[:3]] == list(PAIRS.values())
    assert not any(c.data_type == "f" for row in openpyxl.load_workbook(path).active for c in row)
    assert "options to choose from: C1, E2, E3, E4." in omissions
    assert "120 characters: D1." in omissions
    assert "no place for the text" in omissions
