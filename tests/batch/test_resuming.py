"""A batch resumes by id. Its requests here are refused or echoed, which takes no model."""

import json
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pydantic import BaseModel

from levelwise import InputError, LevelwiseError
from levelwise.batch.job import run_batch
from levelwise.batch.lines import JOBS
from levelwise.models.choice import BUILT_IN

# A batch as release 0.1.0 left it.
OLD_INPUT = '{"id": "a"}\n\n{}\n{"id": "b"}\n{"id": "b", "count": 2}\n{"id": "c"}\n'
OLD_OUTPUT = [
    f'{{"id": {name}, "error": "Line {number}: keywords is missing. Add it."}}\n'
    for name, number in [('"a"', 1), (3, 3), ('"b"', 4), ('"b"', 5), ('"c"', 6)]
]
OLD_RECORD = {
    "job": "sentences",
    "input": "77e2a73de06b0ee3fc490d255e88150c21b437d44d6b14a6e06c45da2353b66e",
    "version": "0.1.0",
    "writer": "built in",
}


class Word(BaseModel):
    word: str
    shortfall: None = None


class Batch:
    def __init__(self, folder):
        self.source, self.out = folder / "in.jsonl", folder / "out.jsonl"
        self.aside = folder / "out.jsonl.aside"

    def begin(self, requests):
        self.out.unlink(missing_ok=True)
        self.source.write_text("".join(f"{json.dumps(own)}\n" for own in requests))
        self.run()
        return self.out.read_bytes().splitlines(keepends=True)

    def run(self, job="echo"):
        self.asked, self.notes = [], []
        return run_batch(
            job, self.source, self.out, BUILT_IN, lambda *_: None, tell=self.notes.append
        )

    def echo(self, request, choice):
        self.asked.append(request.word)
        return request


@pytest.fixture
def batch(tmp_path, monkeypatch):
    own = Batch(tmp_path)
    monkeypatch.setitem(JOBS, "echo", (Word, own.echo))
    return own


def words(count):
    return [{"id": f"r{n}", "word": f"w{n}"} for n in range(count)]


IDS = st.sampled_from([{}, *({"id": own} for own in ("a", "b", 1, "1", 2, True, None, [1], {}))])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(IDS, min_size=1, max_size=20), st.data())
def test_whichever_lines_are_deleted_doubled_or_moved_only_the_missing_are_made(batch, ids, data):
    lines = batch.begin([{**own, "word": str(n)} for n, own in enumerate(ids)])
    left = data.draw(st.lists(st.integers(0, len(ids) - 1)))
    batch.out.write_bytes(b"".join(lines[n] for n in left))
    assert batch.run() == (len(ids), 0, 0)
    assert batch.asked == [str(n) for n in range(len(ids)) if n not in left]
    assert batch.out.read_bytes() == b"".join(lines)


def test_an_output_saved_by_an_editor_keeps_every_answer_and_edit(batch):
    lines = [line.replace(b"w2", b"edited") for line in batch.begin(words(3))]
    batch.out.write_bytes(b"\xef\xbb\xbf" + b"\r\n\r\n".join(line.strip() for line in lines))
    batch.run()
    assert (batch.out.read_bytes(), batch.asked, batch.notes) == (b"".join(lines), [], [])


def test_an_output_in_utf_16_is_refused_and_left(batch):
    content = b"".join(batch.begin(words(2))).decode().encode("utf-16")
    batch.out.write_bytes(content)
    with pytest.raises(InputError, match=r"out\.jsonl is in UTF-16"):
        batch.run()
    assert batch.out.read_bytes() == content


def test_lines_that_do_not_belong_are_set_aside(batch):
    lines = batch.begin(words(4))
    strays = [lines[1][:9] + b"\n", b"[]\n", lines[0].replace(b"r0", b"x"), lines[0], b"\xff\n"]
    batch.out.write_bytes(b"".join([lines[0], *strays, lines[2], lines[3][:-4]]))
    batch.run()
    assert (batch.out.read_bytes(), batch.asked) == (b"".join(lines), ["w1", "w3"])
    assert batch.aside.read_bytes() == b"".join(strays)
    assert f"5. They are now in {batch.aside}" in batch.notes[0]


def test_a_file_that_no_batch_wrote_is_left(batch, write):
    write("in.jsonl", "{}\n")
    write("out.jsonl", "notes")
    with pytest.raises(InputError, match="which batch wrote it"):
        batch.run()
    assert batch.out.read_text() == "notes"


@pytest.mark.parametrize(("job", "lines", "other"), [("sentences", 1, "job"), ("echo", 2, "input")])
def test_another_batch_s_output_is_left(batch, write, job, lines, other):
    [answer] = batch.begin([{}])
    write("in.jsonl", "{}\n" * lines)
    with pytest.raises(InputError, match=f"another {other}"):
        batch.run(job)
    assert batch.out.read_bytes() == answer


def test_an_empty_line_that_would_change_the_ids_is_refused(batch):
    batch.begin([{"word": "one"}, {"word": "two"}])
    batch.source.write_text(f"\n{batch.source.read_text()}")
    with pytest.raises(InputError, match="another numbering"):
        batch.run()


@pytest.mark.parametrize(
    ("left", "aside"), [([0, 1, 2, 3, 4], []), ([0], []), ([0, 2, 3, 4, 4], [4]), ([0, 1, 3], [3])]
)
def test_a_batch_that_the_first_release_began_is_finished(batch, write, monkeypatch, left, aside):
    monkeypatch.setattr("levelwise.batch.job.VERSION", "9.0")
    write("in.jsonl", OLD_INPUT)
    write("out.jsonl.batch", json.dumps(OLD_RECORD))
    kept = [OLD_OUTPUT[n].replace("Add it", "Old") for n in left]
    write("out.jsonl", "".join(kept))
    write("out.jsonl.aside", "")
    assert batch.run("sentences") == (0, 0, 5)
    now = batch.out.read_text().splitlines(keepends=True)
    assert [json.loads(line)["error"][:6] for line in now] == [f"Line {n}" for n in (1, 3, 4, 5, 6)]
    set_aside = batch.aside.read_text().splitlines(keepends=True)
    assert set_aside == [OLD_OUTPUT[n].replace("Add it", "Old") for n in aside]
    assert sorted(line for line in now + set_aside if "Old" in line) == sorted(kept)
    assert any("0.1.0 began" in note for note in batch.notes) == (len(set(left)) < 5)


@pytest.mark.parametrize(
    "fields",
    [{"keywords": ["cat\ud83d"]}, {"keywords": ["cat"], "known": ["\ude00"]}, {"\ud83d": 1}],
)
def test_half_an_emoji_spoils_only_its_line(batch, write, fields):
    write("in.jsonl", json.dumps({"id": "\ud83d", "level": "A2", **fields}) + "\n{}")
    assert batch.run("sentences") == (0, 0, 2)
    first = json.loads(batch.out.read_bytes().splitlines()[0])
    assert (first["id"], "has half a character" in first["error"]) == ("\ud83d", True)


def test_a_full_disk_stops_a_batch_that_then_resumes(batch, monkeypatch):
    lines = batch.begin(words(3))
    batch.out.write_bytes(lines[0])

    def full(descriptor):
        os.ftruncate(descriptor, len(lines[0]) + 5)
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        with pytest.raises(LevelwiseError, match=r"Free some space\. Then run it again"):
            batch.run()
    batch.run()
    assert (batch.out.read_bytes(), batch.asked) == (b"".join(lines), ["w1", "w2"])


def test_a_read_only_output_is_left(batch):
    lines = batch.begin(words(2))
    batch.out.write_bytes(lines[0])
    batch.out.chmod(0o444)
    with pytest.raises(InputError, match="read-only"):
        batch.run()
    assert (batch.out.read_bytes(), batch.asked) == (lines[0], [])


def test_a_second_output_is_refused(run, write, tmp_path):
    outs = ["-o", tmp_path / "a", "-o", tmp_path / "b"]
    done = run("batch", "sentences", write("in.jsonl", "{}"), *outs)
    assert (done.returncode, "Give -o once" in done.stderr) == (2, True)
