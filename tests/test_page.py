"""The page, in Chromium. With LEVELWISE_SCREENSHOTS set to a folder, each state is pictured."""

import os
from pathlib import Path

import httpx
import pytest
from axe_playwright_python.sync_playwright import Axe
from docx import Document
from playwright.sync_api import expect

expect.set_options(timeout=180_000)
TEXT = (
    "The lighthouse\n\nMaria Lopez built the lighthouse in 1902 🌊 because many ships sank there. "
    "The tower is 40 metres high. Its lamp burns oil from Spain. <img src=x onerror=alert(1)>"
)


@pytest.fixture(scope="module")
def address(serving, tmp_path_factory):
    with serving(env={"LEVELWISE_DATA": str(tmp_path_factory.mktemp("data"))}) as (_, own):
        yield own


@pytest.fixture
def visit(browser):
    """Opens a tab. A script error, a blocked resource or a request to elsewhere fails the test."""
    context, faults = browser.new_context(viewport={"width": 1280, "height": 900}), []

    def open_page(address):
        page, home = context.new_page(), address.rpartition("/")[0]
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on(
            "request", lambda own: home in own.url or own.url[:5] == "data:" or faults.append(own)
        )
        page.goto(address)
        page.wait_for_selector("[data-ready], .swagger-ui", state="attached")
        return page

    yield open_page
    context.close()
    assert faults == []


def inspect(page, state):
    """axe-core finds nothing serious, and nothing is wider than a phone."""
    violations = Axe().run(page, options={"iframes": False}).response["violations"]
    assert [own for own in violations if own["impact"] in ("serious", "critical")] == []
    for width in (360, 1280):
        page.set_viewport_size({"width": width, "height": 900})
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        if folder := os.environ.get("LEVELWISE_SCREENSHOTS"):
            is_whole = not page.locator("dialog[open]").count()
            page.screenshot(path=Path(folder, f"{state}-{width}.png"), full_page=is_whole)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).filter(visible=True).first.click()


def download(page):
    with page.expect_download() as started:
        press(page, "Download")
    return started.value


def docx_text(download):
    return "".join(Document(download.path()).element.xpath("//w:t/text()"))


def make(page, **counts):
    page.click("#make summary")
    for name, count in counts.items():
        page.fill(f"#make [name={name}]", str(count))
    press(page, "Make the worksheet")


def stored(address, sheet, key):
    httpx.put(f"{address}api/worksheets/{key}", json=sheet).raise_for_status()
    return f"{address}#{key}"


@pytest.mark.models
def test_from_a_pasted_text_through_an_edit_to_the_docx(visit, address, article):
    page = visit(address)
    inspect(page, "empty")
    page.fill("[name=text]", article)
    page.select_option("#material [name=level]", "A2")
    expect(page.locator("#verdict")).to_contain_text("91% of its words are A2")
    make(page, word_count=3, matching=2, gap_fill=2, ordering=0, true_false=2, questions=3)
    expect(page.locator("#growing [data-part=questions]")).to_be_visible()
    page.reload()
    expect(page.locator("#jobs progress")).to_be_visible()
    inspect(page, "making")
    questions = page.locator("#items [data-part=questions] > li")
    expect(questions).to_have_count(3)
    questions.first.hover()
    evidence = " ".join(questions.first.locator("details").text_content().split())
    assert " ".join("".join(page.locator(".lit").all_text_contents()).split()) in evidence
    assert page.locator(".lit").count() > 5
    press(page, "Edit: question 1")
    page.fill("#editor [name=question]", "Where did he <b>go</b>?")
    inspect(page, "editing")
    press(page, "Save")
    expect(questions.first).to_contain_text("Kept, but look again")
    second = questions.nth(1).locator("p").first.inner_text()
    press(page, "Replace: question 2")
    expect(questions.nth(1).locator("p").first).not_to_have_text(second)
    assert "Where did he <b>go</b>?" in docx_text(download(page))
    inspect(page, "finished")


@pytest.mark.models
def test_a_chinese_word_list(visit, address):
    page = visit(address)
    words = {
        "name": "unit.csv",
        "mimeType": "text/csv",
        "buffer": "生词\n图书馆\n下雨\n便宜".encode(),
    }
    page.set_input_files("#file", words)
    expect(page.locator("#material [name=level]")).to_have_value("HSK3")
    make(page, ordering=0)
    expect(page.locator("#items [data-part=vocabulary] > li")).to_have_count(3)
    printed = docx_text(download(page))
    assert all(text in printed for text in ("túshūguǎn", "library", "Match the words"))
    inspect(page, "chinese")


@pytest.mark.models
def test_looking_up_a_word_and_asking_about_a_span_by_keyboard(visit, address):
    page = visit(address)
    page.fill("[name=text]", TEXT)
    page.locator("#reader [role=button]").first.focus()
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#add-word")).to_be_enabled()
    expect(page.locator("#word-body")).to_contain_text("tower with a light")
    inspect(page, "word")
    press(page, "Add to the lesson")
    page.locator("#reader").get_by_text("is", exact=True).focus()
    for key in ("ArrowRight", "Shift+ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator("[name=answer]")).to_have_value("40 metres")
    page.press("[name=answer]", "Enter")
    expect(page.locator("#items [data-part=questions] > li").first).to_contain_text("✓ 40 metres")
    expect(page.locator("#items [data-part=vocabulary]")).to_contain_text("lighthouse")
    assert page.locator("#reader img").count() == 0


@pytest.mark.models
def test_cancelling_keeps_what_has_passed(visit, address, article):
    page = visit(address)
    page.fill("[name=text]", article)
    make(page, questions=100)
    expect(page.locator("#growing [data-part=questions]")).to_be_visible()
    press(page, "Cancel")
    expect(page.locator("#items [data-part=questions]")).to_be_visible()
    assert page.locator("#items [data-part=vocabulary], #jobs li").count() == 0


def test_moving_deleting_undo_and_reload(visit, address, saved_sheet):
    page = visit(stored(address, saved_sheet, "moved"))
    words = page.locator("#items [data-part=vocabulary] > li b")
    press(page, "Down: word 1")
    expect(page.get_by_label("Down: word 2")).to_be_focused()
    press(page, "Delete: word 4")
    press(page, "Delete: word 3")
    press(page, "Undo")
    page.reload()
    expect(words).to_have_text(["图书馆", "harbour", "=SUM(A1)"])
    assert page.locator("#items script, #items i i").count() == 0
    press(page, "Preview")
    expect(page.frame_locator("iframe").locator("h1")).to_have_text("Signs & <b>symbols</b>")
    inspect(page, "preview")
    press(page, "Close")
    for name in page.locator("[name=format] option").evaluate_all("all => all.map(o => o.value)"):
        page.select_option("[name=format]", name)
        assert Path(download(page).path()).stat().st_size > 1000


@pytest.mark.parametrize("item", ["word", "pair", "gap", "ordering", "statement", "question"])
def test_saving_an_item_unedited_changes_nothing(visit, address, saved_sheet, item):
    page = visit(stored(address, saved_sheet, item))
    page.route("**/api/jobs/check", lambda route: route.abort())
    press(page, f"Edit: {item} 1")
    press(page, "Save")
    expect(page.locator("#saved")).to_have_text("Saved")
    assert httpx.get(f"{address}api/worksheets/{item}").json()["worksheet"] == saved_sheet


def test_a_second_tab_loses_nothing(visit, address, saved_sheet):
    link = stored(address, saved_sheet, "twice")
    tabs = {"From one tab": visit(link), "From the other": visit(link)}
    for title, page in tabs.items():
        page.fill("#title", title)
        expect(page.locator("#saved")).to_have_text("Saved")
    expect(page.locator("#message")).to_contain_text("Both versions are kept")
    press(page, "Saved worksheets")
    for title in tabs:
        expect(page.locator("#library")).to_contain_text(title)
    inspect(page, "saved")


def test_an_edit_outlives_a_killed_server_and_a_closed_tab(visit, serving, saved_sheet):
    with serving() as (_, address):
        page = visit(stored(address, saved_sheet, "killed"))
    page.fill("#title", "Typed meanwhile")
    expect(page.locator("#saved")).to_contain_text("Not saved yet")
    page.close()
    with serving("--port", httpx.URL(address).port):
        expect(visit(f"{address}#killed").locator("#title")).to_have_value("Typed meanwhile")


def test_a_class_learns_a_worksheet_s_words(visit, address, saved_sheet):
    page = visit(
        stored(address, {**saved_sheet, "text": "The harbour is a voyage away."}, "taught")
    )
    expect(page.locator("#reader .new")).to_have_text(["harbour", "voyage"])
    press(page, "Classes")
    page.fill("#classes [name=name]", "7 <B>")
    page.fill("#classes [name=taught]", "voyage")
    inspect(page, "classes")
    press(page, "Save the class")
    expect(page.locator("#reader .new")).to_have_text(["harbour"])
    press(page, "Mark the words as taught to 7 <B>")
    expect(page.locator("#verdict")).to_contain_text("New words: 0")


def test_the_first_run_shows_the_downloads_and_profiles_meanwhile(visit, serving, tmp_path):
    offline = {"LEVELWISE_CACHE": str(tmp_path / "empty"), "HF_HUB_OFFLINE": "1"}
    with serving(env=offline) as (_, address):
        page = visit(address)
        page.fill("[name=text]", TEXT)
        expect(page.locator("#verdict")).to_contain_text("This text is")
        expect(page.locator("#models")).to_contain_text("Writes questions: 994 MB")
        press(page, "Download 3.6 GB")
        expect(page.locator("#message")).to_contain_text("Connect to the internet")
        inspect(page, "first-run")


def test_the_api_docs_work_offline(visit, address):
    expect(visit(f"{address}docs").get_by_text("/api/jobs/worksheet")).to_be_visible()
