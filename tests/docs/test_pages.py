"""The docs' links, paths and examples are true."""

import re
import sys
from types import ModuleType, SimpleNamespace

import pytest
from machine import ROOT
from markdown_it import MarkdownIt

from levelwise import Worksheet, export
from levelwise.exports import FORMATS

DOCS = sorted(ROOT.glob("docs/*.md"))
CARDS = [
    own
    for folder in ("benchmarks", "datasets", "src")
    for own in (ROOT / folder).rglob("README.md")
]
PAGES = [*ROOT.glob("*.md"), *DOCS, *CARDS]


def parts_of(page, *kinds):
    blocks = MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))
    return [
        own for block in blocks for own in (block, *(block.children or ())) if own.type in kinds
    ]


def links_in(page):
    return [
        own.attrGet("href") or own.attrGet("src") for own in parts_of(page, "link_open", "image")
    ]


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", own.lower()).replace(" ", "-") for own in headings]


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    for link in links_in(page):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert "://" in link or target.exists(), link
        assert "://" in link or not anchor or anchor in anchors_of(target), link


def test_the_readme_lists_every_page():
    assert {f"docs/{own.name}" for own in DOCS} <= set(links_in(ROOT / "README.md"))


def test_every_source_file_that_is_named_exists():
    named = {own.content for page in DOCS for own in parts_of(page, "code_inline")}
    files = [own for own in named if re.fullmatch(r"[\w/]+/\w+\.(py|js|toml|html)", own)]
    assert len(files) > 20
    homes = (ROOT, ROOT / "src/levelwise")
    assert [own for own in files if not any((home / own).exists() for home in homes)] == []


@pytest.fixture
def example():
    """The code on the page for developers that defines a function, as a module."""

    def load(function):
        blocks = (own.content for own in parts_of(ROOT / "docs/development.md", "fence"))
        module = ModuleType(function)
        exec(next(own for own in blocks if f"def {function}(" in own), vars(module))
        return module

    return load


def test_the_example_check_rejects_a_long_question(example):
    drafts = [SimpleNamespace(question=own) for own in ("Why?", "Why " * 30)]
    reasons = [example("is_short").is_short(None, own) for own in drafts]
    assert reasons == [None, "too long for one line"]


def test_the_example_format_exports_a_sheet(example, saved_sheet, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "levelwise.exports.plain", example("render"))
    monkeypatch.setitem(FORMATS, "plain", ".txt")
    notes = export(Worksheet(**saved_sheet), tmp_path / "lesson.txt", format="plain")
    assert "D1. The harbour opened in 1960.\n" in (tmp_path / "lesson.txt").read_text("utf-8")
    assert "Only the items' prompts are written." in notes
