"""In Chromium: a job belongs to its own lesson and item, whatever is done while it runs."""

import pytest
from browsing import (
    OTHER_TEXT,
    SIGNATURE,
    TEXT,
    button,
    edit,
    entry,
    inspect,
    items,
    look_up,
    make,
    press,
    question,
    reload,
    sheet,
    warns_on_closing,
)
from playwright.sync_api import expect

pytest_plugins = ["browsing"]
FRAGMENT = sheet(vocabulary=[], exercises=[], questions=[question("How high is it?", "40 metres")])


@pytest.fixture
def typed(visit, site, jobs):
    page = visit(site.link)
    page.fill("[name=text]", TEXT)
    return page


@pytest.fixture
def opened(visit, site, jobs):
    return visit(site.store(sheet()))


def test_an_edit_during_a_job_stays_and_the_new_sheet_waits(opened, site, jobs):
    make(opened)
    job = jobs.next("worksheet")
    edit(opened, "word 1", meaning="where ships rest")
    job.finish(sheet(title="Second"))
    expect(opened.locator("#jobs")).to_contain_text("A new worksheet is ready: “Second”")
    expect(items(opened, "vocabulary").first).to_contain_text("where ships rest")
    inspect(opened, "ready")
    press(opened, "Open it")
    assert site.saved(opened)["title"] == "Second"
    assert site.sheet("a")["vocabulary"][0]["meaning"] == "where ships rest"
    expect(opened.locator("#jobs li")).to_have_count(0)


def test_an_editor_that_is_open_when_a_job_ends_saves_to_its_own_sheet(opened, site, jobs):
    make(opened)
    press(opened, "Edit: word 1")
    jobs.next("worksheet").finish(sheet(title="Second"))
    expect(opened.locator("#jobs")).to_contain_text("ready")
    opened.fill("#editor [name=meaning]", "where ships rest")
    press(opened, "Save")
    expect(items(opened, "vocabulary").first).to_contain_text("where ships rest")
    assert site.saved(opened)["title"] == "The lighthouse"


def test_making_again_keeps_the_first_sheet_and_tries_another_seed(typed, site, jobs):
    seeds = []
    for title in ("First", "Second"):
        make(typed)
        seeds.append((job := jobs.next("worksheet")).request["seed"])
        job.finish(sheet(title=title))
        expect(typed.locator("#title")).to_have_value(title)
        site.saved(typed)
    assert (seeds, len(site.keys())) == ([0, 1], 2)


def test_added_words_count_among_the_words_to_teach_and_keep_their_edits(typed, site, jobs):
    typed.select_option("#material [name=level]", "A2")
    for word in ("cliff", "harbour"):
        look_up(typed, jobs, word, entry(word, "as it was found"))
        press(typed, "Add to the lesson")
    make(typed, word_count=4)
    job = jobs.next("worksheet")
    assert (job.request["words"][:2], len({*job.request["words"]})) == (["cliff", "harbour"], 4)
    press(typed, "Delete: word 2")
    press(typed, "Edit: word 1")
    job.finish(sheet())
    expect(items(typed, "matching")).to_have_count(2)
    typed.fill("#editor [name=meaning]", "a wall of rock")
    press(typed, "Save")
    expect(typed.locator("#editor")).to_be_hidden()
    saved = site.saved(typed)
    for part in (saved["vocabulary"], saved["exercises"][0]["items"]):
        meanings = {own["word"]: own["meaning"] for own in part}
        assert meanings == {"cliff": "a wall of rock", "gull": "a sea bird"}
    assert len(site.keys()) == 1


def test_cancel_changes_nothing_and_offers_what_has_passed(opened, site, jobs):
    make(opened)
    (job := jobs.next("worksheet")).show(FRAGMENT)
    expect(opened.locator("#growing")).to_contain_text("How high is it?")
    assert warns_on_closing(opened)
    inspect(opened, "making")
    press(opened, "Cancel")
    expect(opened.locator("#announcer")).to_have_text("Cancelled. Nothing was changed.")
    expect(items(opened, "vocabulary")).to_have_count(3)
    jobs.until(lambda: job.report["state"] == "cancelled")
    assert site.keys() == ["a"]
    inspect(opened, "cancelled")
    press(opened, "Keep what has passed")
    expect(items(opened, "questions")).to_contain_text(["How high is it?"])
    assert (site.saved(opened)["vocabulary"], len(site.sheet("a")["vocabulary"])) == ([], 3)


def test_a_failed_job_saves_nothing_and_names_no_command(typed, site, jobs):
    make(typed)
    (job := jobs.next("worksheet")).show(FRAGMENT)
    job.fail("The model cannot be loaded. Run `levelwise models remove reader`, then try again.")
    expect(typed.locator("#message p")).to_have_text("The model cannot be loaded. Try again.")
    press(typed, "Discard it")
    expect(typed.locator("#growing")).to_be_hidden()
    assert (site.keys(), warns_on_closing(typed)) == ([], False)


def test_new_lesson_stops_the_job(typed, site, jobs):
    make(typed)
    (job := jobs.next("worksheet")).show(FRAGMENT)
    expect(typed.locator("#growing")).to_contain_text("How high is it?")
    press(typed, "New lesson")
    typed.fill("[name=text]", OTHER_TEXT)
    jobs.until(lambda: job.report["state"] == "cancelled")
    job.finish(sheet())
    make(typed)
    assert jobs.next("worksheet").request["text"] == OTHER_TEXT
    expect(typed.locator("#growing")).to_be_hidden()
    expect(typed.locator("#sheet")).to_be_hidden()
    assert site.keys() == []


def test_a_job_outlasts_a_reload_and_the_opening_of_another_sheet(typed, site, jobs):
    site.store(sheet(title="Bees", text=OTHER_TEXT, exercises=[], questions=[]))
    make(typed)
    job = jobs.next("worksheet")
    expect(typed.locator("#jobs progress")).to_be_visible()
    press(typed, "Saved worksheets")
    press(typed, "Open Bees")
    expect(typed.locator("#jobs")).to_contain_text("Making the worksheet for “The lighthouse”")
    reload(typed)
    job.finish(sheet())
    expect(typed.locator("#jobs")).to_contain_text("ready")
    assert site.saved(typed)["questions"] == []
    press(typed, "Open it")
    expect(typed.locator("[name=text]")).to_have_value(TEXT)
    assert len(site.saved(typed)["questions"]) == 2


def test_a_correction_during_a_job_reaches_its_sheet(typed, site, jobs):
    make(typed)
    job = jobs.next("worksheet")
    typed.fill("[name=text]", text := TEXT.replace("Maria", "Young Marta"))
    job.finish(sheet())
    expect(items(typed, "questions")).to_have_count(2)
    saved = site.saved(typed)
    assert (saved["text"], saved["questions"][0]["answer_start"]) == (text, text.index("1902"))


def test_a_sheet_never_appears_beside_another_text(typed, jobs):
    make(typed)
    job = jobs.next("worksheet")
    typed.fill("[name=text]", OTHER_TEXT)
    job.finish(sheet())
    expect(typed.locator("#jobs")).to_contain_text("ready")
    expect(typed.locator("#sheet")).to_be_hidden()
    expect(typed.locator("[name=text]")).to_have_value(OTHER_TEXT)


def test_a_replacement_finds_its_item_after_a_move_in_a_sheet_that_is_closed(opened, site, jobs):
    site.store(sheet(title="Twin"), "b")
    press(opened, "Replace: question 1")
    press(opened, "Down: question 1")
    press(opened, "Saved worksheets")
    press(opened, "Open Twin")
    expect(opened.locator("#title")).to_have_value("Twin")
    jobs.next("replace").finish({"item": question("How high is it?", "40 metres")})
    jobs.until(lambda: site.sheet("a")["questions"][1]["answer"] == "40 metres")
    assert [own["answer"] for own in site.saved(opened)["questions"]] == ["1902", "Spain"]


@pytest.mark.parametrize(("word", "pairs"), [("lamp", 2), ("harbour", 3)])
def test_a_word_that_is_replaced_by_another_takes_its_pair_along(opened, jobs, word, pairs):
    press(opened, "Replace: word 1")
    jobs.next("replace").finish({"item": entry(word, "a sheltered port", level="C2")})
    expect(items(opened, "vocabulary").first).to_contain_text("C2")
    expect(items(opened, "matching")).to_have_count(pairs)


def test_an_edit_stops_the_replacement_of_its_item(opened, jobs):
    press(opened, "Replace: word 1")
    job = jobs.next("replace")
    edit(opened, "word 1", meaning="where ships rest")
    jobs.until(lambda: job.report["state"] == "cancelled")
    expect(items(opened, "vocabulary").first).to_contain_text("where ships rest")


def test_asking_twice_adds_each_question_once(typed, site, jobs):
    asked = [question("When?", "1902"), question("In which year?", "1902", "hard")]
    result = {"signature": SIGNATURE, "text": TEXT, "questions": asked}
    typed.fill("[name=answer]", "1902")
    button(typed, "Write an easy and a hard question").dblclick()
    typed.press("[name=answer]", "Enter")
    jobs.next("questions").finish(result)
    expect(typed.locator("#message")).to_contain_text("Both questions are in the lesson.")
    assert len(jobs.all) == 1
    typed.press("[name=answer]", "Enter")
    jobs.next("questions").finish(result)
    expect(typed.locator("#message")).to_contain_text("already")
    assert len(site.saved(typed)["questions"]) == 2


def test_a_word_list_s_translations_are_in_the_request(visit, site, jobs):
    page = visit(site.link)
    listed = b"word,translation\nharbour,port de mer\ncliff,falaise\ngull,\n"
    page.set_input_files("#file", {"name": "unit.csv", "mimeType": "text/csv", "buffer": listed})
    expect(page.locator("[name=words]")).to_have_value(
        "harbour = port de mer\ncliff = falaise\ngull"
    )
    make(page)
    job = jobs.next("worksheet")
    assert job.request["words"] == ["harbour", "cliff", "gull"]
    assert job.request["translations"] == {"harbour": "port de mer", "cliff": "falaise"}


@pytest.mark.parametrize("route", ["worksheet", "questions"])
def test_work_on_another_text_begins_a_lesson_and_says_so(opened, site, jobs, route):
    asked = [question("What do they gather?", "nectar", text=OTHER_TEXT)]
    opened.fill("[name=text]", OTHER_TEXT)
    opened.fill("[name=answer]", "nectar")
    press(
        opened,
        "Make the worksheet" if route == "worksheet" else "Write an easy and a hard question",
    )
    expect(opened.locator("#message")).to_contain_text("This begins a new lesson.")
    (job := jobs.next(route)).finish(sheet(text=OTHER_TEXT, exercises=[], questions=asked))
    expect(items(opened, "questions")).to_contain_text(["What do they gather?"])
    assert (job.request["text"], site.saved(opened)["text"], site.sheet("a")["text"]) == (
        OTHER_TEXT,
        OTHER_TEXT,
        TEXT,
    )
    assert job.request.get("answers") == (["nectar"] * 2 if route == "questions" else None)
