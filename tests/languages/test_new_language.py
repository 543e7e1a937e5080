"""One package is all that a new language needs."""

import shutil
from pathlib import Path

import pytest
from docx import Document
from playwright.sync_api import expect

import levelwise
from levelwise import languages
from levelwise.exports import FORMATS

pytest_plugins = ["browsing", "stand_ins"]
TOY = Path(__file__).with_name("toy")
TEXT = "Telo suli\n\nKala li lon telo. Waso li lukin e kala. Akesi lili li moku."
EXAMPLES = {
    "kala": ["Jan li moku e kala.", "Kala suli li lon telo.", "Waso li moku e kala."],
    "waso": ["Waso lili li lon tomo.", "Mi lukin e tomo pona."],
    "akesi": ["Sina lukin e akesi pona.", "Akesi li moku e tomo."],
}


@pytest.fixture
def toy(monkeypatch, stand_ins, model):
    monkeypatch.setattr(languages, "__path__", [*languages.__path__, str(TOY)])
    for word, lines in EXAMPLES.items():
        model.on(f"Toki Pona example sentences.*these words: {word}", "\n".join(lines))
    model.on("natural Toki Pona.*Akesi li moku e tomo", "No")
    languages.all_languages.cache_clear()
    yield
    languages.all_languages.cache_clear()


def test_its_texts_are_graded_on_its_own_scale(toy):
    profile = levelwise.profile_text(TEXT, level="tp 2")
    assert (profile.level, profile.above, list(profile.coverage)) == (
        "TP3",
        ["akesi"],
        ["TP1", "TP2", "TP3"],
    )


def test_a_worksheet_is_made_checked_and_exported(toy, tmp_path):
    sheet = levelwise.make_worksheet(TEXT, level="TP1", word_count=3)
    assert (sheet.lang, sheet.title, sheet.text_level) == ("tok", "Telo suli", "TP3")
    # Of the scripted examples, one is above the level, one lacks its word and one is senseless.
    assert {
        own.word: (own.meaning, [e.text for e in own.examples]) for own in sheet.vocabulary
    } == {
        "kala": ("fish", EXAMPLES["kala"][:2]),
        "waso": ("bird", EXAMPLES["waso"][:1]),
        "akesi": ("frog", EXAMPLES["akesi"][:1]),
    }
    [matching] = sheet.tasks
    assert {pair.meaning for pair in matching.items} == {"fish", "bird", "frog"}
    assert "made in Toki Pona: gap-fill, ordering, true or false, questions." in sheet.notes[-1]
    assert sheet.shortfall is None

    for ending in FORMATS.values():
        levelwise.export(sheet, tmp_path / f"lesson{ending}")
    levelwise.export(tmp_path / "lesson.json", tmp_path / "again.html")
    assert 'lang="tok">Jan li moku e kala.' in (tmp_path / "again.html").read_text("utf-8")
    printed = Document(tmp_path / "lesson.docx").element.xpath("//w:t/text()")
    assert {"akesi", "Waso lili li lon tomo.", "Meanings: our own glossary."} <= set(printed)


def test_it_goes_without_questions(toy):
    with pytest.raises(levelwise.InputError, match="Questions need English or Chinese text"):
        levelwise.write_questions(TEXT, level="TP1")


def test_the_page_offers_its_levels(tmp_path, serving, visit):
    package = shutil.copytree(Path(levelwise.__file__).parent, tmp_path / "src/levelwise")
    shutil.copytree(TOY, package / "languages", dirs_exist_ok=True)
    with serving(env={"PYTHONPATH": str(package.parent)}) as (process, _):
        page = visit(process.link)
        page.select_option("#material [name=level]", "TP2")
        page.fill("[name=text]", TEXT)
        expect(page.locator("#verdict")).to_contain_text("This text is TP3.", timeout=30_000)
        expect(page.locator("#reader:lang(tok) .new")).to_have_text(["Akesi"])
        expect(page.locator("#ask")).to_be_hidden()
