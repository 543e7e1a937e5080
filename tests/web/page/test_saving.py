"""In Chromium: saved sheets and classes, second tabs, and the token."""

import httpx
from browsing import TEXT, Site, inspect, items, make, press, reload, sheet, warns_on_closing
from playwright.sync_api import expect

pytest_plugins = ["browsing"]


def test_saved_sheets_can_be_told_apart_and_a_second_tab_loses_nothing(visit, site, jobs):
    site.add_class("seven", "Year 7", "A2")
    link = site.store(sheet(class_key="seven"))
    tabs = {"From one tab": visit(link), "From the other": visit(link)}
    for title, page in tabs.items():
        page.fill("#title", title)
        assert site.saved(page)["title"] == title
    expect(page.locator("#message")).to_contain_text("Both versions are kept")
    (site.folder / "worksheets/worksheets-b.json").write_text("")
    press(page, "Saved worksheets")
    rows = page.locator("#library li")
    # The damaged file is about as new as the last save, so it may stand before or after it.
    damaged = rows.filter(has_text="is empty")
    copy, first = (rows.filter(has_not_text="is empty").nth(at) for at in range(2))
    expect(damaged).to_contain_text("worksheets-b.json is empty")
    expect(copy).to_contain_text("From the otherCopy from a conflict")
    expect(first).to_contain_text("From one tabA2 · Year 7 · ")
    expect(first).to_contain_text("harbour, cliff, gull")
    inspect(page, "saved")


def test_a_deleted_sheet_is_restored_after_a_reload(visit, site, jobs):
    page = visit(site.store(sheet()))
    press(page, "Saved worksheets")
    press(page, "Delete The lighthouse")
    expect(page.locator("#library")).to_contain_text("None yet")
    reload(page)
    press(page, "Saved worksheets")
    page.get_by_text("Deleted worksheets").click()
    press(page, "Restore The lighthouse")
    press(page, "Open The lighthouse")
    expect(items(page, "vocabulary")).to_have_count(3)


def test_unsaved_work_is_obvious_and_outlives_a_killed_server_and_a_closed_tab(
    visit, serving, jobs
):
    with serving() as (process, address):
        page = visit(Site(process.link).store(sheet()))
    page.fill("#title", "Typed meanwhile")
    page.fill("[name=text]", text := TEXT.replace("Maria", "Marta"))
    expect(page.locator("#unsaved")).to_contain_text("“Typed meanwhile” is not saved")
    page.mouse.wheel(0, 2000)
    expect(page.locator("#unsaved")).to_be_in_viewport()
    assert (page.title(), warns_on_closing(page)) == ("Not saved – levelwise", True)
    inspect(page, "unsaved")
    page.close()
    with serving("--port", httpx.URL(address).port) as (process, _):
        bookmarked = visit(f"{address}#a")
        saved = Site(process.link).saved(bookmarked)
        assert (saved["title"], saved["text"]) == ("Typed meanwhile", text)
        assert not warns_on_closing(bookmarked)


def test_a_save_whose_answer_was_lost_makes_no_conflict(visit, site, jobs):
    page = visit(site.store(sheet()))
    page.route("**/api/worksheets/a", lambda route: (route.fetch(), route.abort()), times=1)
    page.fill("#title", "One")
    expect(page.locator("#saved")).to_have_text("Not saved yet")
    page.fill("#title", "Two")
    reload(page)
    assert (site.saved(page)["title"], site.keys()) == ("Two", ["a"])


def test_a_save_of_its_own_that_lands_late_makes_no_conflict(visit, site, jobs):
    page = visit(site.store(sheet()))
    press(page, "Delete: word 1")
    late = site.saved(page)
    press(page, "Delete: question 1")
    site.saved(page)
    revision = site.api.get("worksheets/a").json()["revision"]
    site.api.put("worksheets/a", json=late, headers={"If-Match": revision}).raise_for_status()
    page.fill("#title", "Newer")
    assert (site.saved(page)["title"], site.keys()) == ("Newer", ["a"])


def test_saved_work_is_locked_until_the_link_is_opened_once(visit, site, jobs, tabs):
    site.store(sheet())
    locked = visit(f"{site.address}#a")
    expect(locked.locator("#locked")).to_be_visible()
    inspect(locked, "locked")
    assert visit(site.link).url == site.address
    expect(locked.locator("#title")).to_have_value("The lighthouse")
    expect(locked.locator("#locked")).to_be_hidden()
    expect(visit(f"{site.address}?token=outdated#a").locator("#title")).to_be_visible()
    assert tabs.cookies() == []


def test_an_open_sheet_is_still_shown_when_every_call_is_refused(visit, site, jobs):
    page = visit(site.store(sheet()))
    expect(items(page, "matching")).to_have_count(3)
    page.route("**/api/**", lambda route: route.fulfill(status=401, json={"error": "No token."}))
    reload(page)
    expect(page.locator("#locked")).to_be_visible()
    expect(items(page, "matching")).to_have_count(3)


def test_the_class_form_reads_a_list_and_coverage_counts_its_words(visit, site, jobs):
    page = visit(site.link)
    page.select_option("#material [name=level]", "A1")
    page.fill("[name=text]", "The wheat is in the vault.")
    expect(page.locator("#verdict")).to_contain_text("66% of its words are A1 or easier;")
    press(page, "Classes")
    page.fill("#classes [name=name]", "7 <B>")
    page.fill("#classes [name=taught]", "1. wheat - blé, froment\n2. vault (n)")
    inspect(page, "classes")
    press(page, "Save the class")
    expect(page.locator("#verdict")).to_contain_text(
        "100% of its words are A1 or easier, or already"
    )
    expect(page.locator("#chart .own")).to_contain_text("100%")
    assert site.api.get("classes").json()[0]["taught"] == ["wheat", "vault"]
    press(page, "Classes")
    press(page, "Change 7 <B>")
    page.fill("#classes [name=taught]", "vault\nTranslation\tWord\nport de mer\tharbour")
    press(page, "Save the class")
    expect(page.locator("#classes")).to_be_hidden()
    assert site.api.get("classes").json()[0]["taught"] == ["vault", "harbour"]


def test_pinyin_and_english_beside_chinese_leave_the_class_and_level(visit, site, jobs, tabs):
    site.add_class("zh", "Mandarin", "HSK5")
    page = visit(site.link)
    level, chosen = (page.locator(f"#material [name={name}]") for name in ("level", "class"))
    keyboard = tabs.new_cdp_session(page)
    for key in ("zh", ""):
        chosen.select_option(key)
        page.fill("[name=text]", "")
        pinyin = {"text": "wo men bao hu huan jing", "selectionStart": 0, "selectionEnd": 0}
        keyboard.send("Input.imeSetComposition", pinyin)
        keyboard.send("Input.insertText", {"text": "我们保护环境"})
        expect(page.locator("[name=text]")).to_have_value("我们保护环境")
        page.fill("[name=text]", "环境 huánjìng environment")
        assert (level.input_value(), chosen.input_value()) == ("HSK5", key)
    page.fill("[name=text]", TEXT)
    expect(level).to_have_value("B1")
    page.get_by_label("A word list").check()
    page.fill("[name=words]", "环境 huánjìng environment")
    expect(level).to_have_value("HSK5")


def test_renaming_a_class_leaves_the_lesson_and_reaches_a_second_tab(visit, site, jobs):
    site.add_class("seven", "Year 7", "A2")
    site.add_class("nine", "Year 9", "B2")
    other, page = visit(site.link), visit(site.link)
    page.select_option("#material [name=class]", "seven")
    press(page, "Classes")
    press(page, "Change Year 9")
    page.fill("#classes [name=name]", "Year 10")
    press(page, "Save the class")
    expect(page.locator("#message")).to_contain_text("Year 10 is saved")
    expect(page.locator("#material [name=class]")).to_have_value("seven")
    expect(page.locator("#material [name=level]")).to_have_value("A2")
    expect(other.locator("#material [name=class] option")).to_have_text(
        ["None", "Year 10", "Year 7"]
    )


def test_a_sheet_remembers_its_class_and_teaches_no_class_of_another_language(visit, site, jobs):
    site.add_class("seven", "Year 7", "A2")
    site.add_class("zh", "Mandarin", "HSK3")
    page = visit(site.link)
    page.select_option("#material [name=class]", "seven")
    page.fill("[name=text]", TEXT)
    make(page)
    job = jobs.next("worksheet")
    page.select_option("#material [name=class]", "zh")
    job.finish(sheet())
    teaching = page.get_by_role("button", name="Mark the words")
    expect(teaching).to_have_text(["Mark the words as taught to Year 7"])
    assert site.saved(page)["class_key"] == "seven"
    again = visit(page.url)
    expect(again.locator("#material [name=class]")).to_have_value("seven")
    press(again, "Mark the words as taught to Year 7")
    expect(again.locator("#message")).to_contain_text("now count as known for Year 7")
    assert [own["taught"] for own in site.api.get("classes").json()] == [
        [],
        ["harbour", "cliff", "gull"],
    ]


def test_a_deleted_class_is_restored_and_a_damaged_one_is_shown(visit, site, jobs):
    site.add_class("seven", "Year 7", "A2", taught=["wheat"])
    (site.folder / "classes/classes-b.json").write_text('{"name": "Year 8", ')
    page = visit(site.link)
    press(page, "Classes")
    expect(page.locator("#classes")).to_contain_text("The class 'Year 8' cannot be opened")
    press(page, "Delete Year 7")
    expect(page.locator("#saved-classes li")).to_have_count(0)
    press(page, "Restore Year 7")
    expect(page.locator("#saved-classes")).to_contain_text("Year 7A2 · words taught: 1")
