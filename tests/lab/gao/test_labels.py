"""How questions are labelled easy or hard."""

import hashlib

import pytest

from levelwise.lab.gao.data.made_up import made_up_corpus
from levelwise.lab.gao.data.squad import Item
from levelwise.lab.gao.labels import Label, by_key, label_of, question_key
from levelwise.lab.gao.readers.answer_scores import exact_match, f1
from levelwise.lab.gao.readers.reader import Reader
from levelwise.lab.gao.readers.readings import Reading
from levelwise.lab.gao.recipes import SMOKE
from levelwise.lab.gao.stages.labelling import labelling_stages
from levelwise.lab.training.stages import run_stages

CONTEXT = "Dr. Ode kept bees. She sold the honey in St. Ives, by the sea."
ITEM = Item("q1", "Bees", CONTEXT, "Where was it sold?", ("St. Ives",), 41, 49)


def test_no_stage_shows_a_reader_what_it_then_labels(tmp_path, monkeypatch):
    labelled = []

    def learn(reader, items, validation, folder):
        reader.seen = {item.title for item in (*items, *validation)}
        return [0.0]

    def read(reader, items):
        assert reader.seen.isdisjoint(item.title for item in items)
        labelled.extend(items)
        return [Reading(item.start, item.end, 1) for item in items]

    monkeypatch.setattr(Reader, "learn", learn)
    monkeypatch.setattr(Reader, "read", read)
    train, dev, _ = made_up_corpus()
    run_stages(labelling_stages(train, dev, SMOKE), tmp_path)
    assert sorted(labelled) == sorted(2 * train + 6 * dev)


@pytest.mark.parametrize(
    ("given", "match", "score"),
    [("The  st ives!", True, 1), ("in St. Ives", False, 0.8), ("the sea", False, 0)],
)
def test_squads_scores(given, match, score):
    assert (exact_match(given, ["x", "St. Ives"]), f1(given, ["x", "St. Ives"])) == (match, score)


def test_a_label_needs_both_readers_to_agree():
    right, wrong = Reading(41, 49, 0.8), Reading(38, 49, 0.2)
    assert label_of(ITEM, [right, right]) == Label("easy", 0.8)
    assert label_of(ITEM, [wrong, wrong]) == Label("hard", 0.2)
    assert label_of(ITEM, [right, wrong]) is None


def test_a_questions_key_is_the_same_in_every_copy():
    other = ITEM._replace(id="x", title="BEES_", question=" Where was it  sold ?")
    assert question_key(other) == question_key(ITEM)
    assert question_key(ITEM) == hashlib.sha256(b"bees\nwhere was it sold").hexdigest()[:12]
    assert by_key([(ITEM, Label("easy", 1)), (other, Label("hard", 0))]) == {}
