"""A process that dies at any step of a save, an export or a batch loses nothing."""

import io
import json
import os
import random
import sys
from types import ModuleType

from machine import exit_status_of

from levelwise import Worksheet
from levelwise.batch.job import run_batch
from levelwise.models.choice import BUILT_IN
from levelwise.store import classes, worksheets
from levelwise.store.replaced import write_keeping_copies

KILLED = 9
STEPS = {"open", "write", "flush", "fsync", "replace", "unlink", "__exit__"}


def die_at(step, work, *arguments):
    """As a kill does, it leaves no time to flush or tidy."""
    left = [step]

    def count(frame, event, function):
        is_step = event == "c_return" and function.__name__ in STEPS
        if is_step and isinstance(function.__self__, ModuleType | io.BufferedWriter):
            left[0] -= 1
            if not left[0]:
                os._exit(KILLED)

    sys.setprofile(count)
    work(*arguments)
    sys.setprofile(None)


def killed(step, *call):
    """Whether the work was still going at that step."""
    status = exit_status_of(die_at, step, *call)
    assert status in (0, KILLED)
    return status == KILLED


def until_it_ends(*call):
    """Kills it at its first step, then at its second, and so on."""
    step = 1
    while killed(step, *call):
        yield
        step += 1
    assert step > 5


def save_delete_and_restore(sheet):
    shelf = worksheets.SHELF
    for kept in shelf.deleted():
        shelf.restore(kept.key)
    worksheets.save_worksheet("a", sheet, shelf.read("a").revision)
    shelf.restore(shelf.remove("a"))


def test_a_sheet_is_always_its_old_self_or_its_new(saved_sheet):
    old, new = (Worksheet(**{**saved_sheet, "title": title}) for title in ("Old", "New"))
    shelf = worksheets.SHELF
    worksheets.save_worksheet("a", old, None)
    for _ in until_it_ends(save_delete_and_restore, new):
        [kept] = shelf.all() + shelf.deleted()
        assert worksheets.open_worksheet(kept) in (old, new)
    assert worksheets.open_worksheet(shelf.read("a")) == new
    assert list(shelf.path("a").parent.glob("*.partial")) == []


def test_a_class_never_loses_its_words():
    classes.save_class("a", classes.Class(name="Year 7", level="A2", taught=["rye"]), None)
    for _ in until_it_ends(classes.add_taught, "a", ["oat"]):
        assert classes.find_class("Year 7").own.taught in (["rye"], ["rye", "oat"])
    assert classes.find_class("Year 7").own.taught == ["rye", "oat"]


def test_an_edited_file_is_always_in_its_place_or_kept(write, own_data_folder):
    out = write("lesson.csv", "edited")
    for _ in until_it_ends(write_keeping_copies, {out: b"new"}):
        copies = [copy.read_text() for copy in own_data_folder.glob("replaced/*/lesson.csv")]
        assert (out.read_text(), copies) in [
            ("edited", []),
            ("edited", ["edited"]),
            ("new", ["edited"]),
        ]


def run(source, out):
    return run_batch("sentences", source, out, BUILT_IN, lambda *_: None)


def test_a_batch_keeps_every_answer_through_kills(write, tmp_path):
    source = write("in.jsonl", "".join(f'{{"id": "r{n % 50}"}}\n' for n in range(60)))
    out, rng, kills = tmp_path / "out.jsonl", random.Random(0), 0
    run(source, out)
    whole = out.read_bytes().splitlines(keepends=True)
    for _ in range(12):
        left = rng.sample(whole, 55)
        out.write_bytes(b"".join(left))
        kills += killed(rng.randrange(1, 50), run, source, out)
        assert set(left) <= set(out.read_bytes().splitlines(keepends=True))
        run(source, out)
        assert out.read_bytes() == b"".join(whole)
    assert (kills > 6, json.loads(whole[-1])["line"]) == (True, 60)
