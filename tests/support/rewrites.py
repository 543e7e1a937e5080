"""Scripts for the jobs that write whole texts. The small models' stand-ins believe any of them.

PYTEST_DONT_REWRITE: it has no assertions, and tests import it before it is a plugin.
"""

import re

import pytest

from levelwise.rewriting import checks

pytest_plugins = ["stand_ins"]

HARD = "The crew abandoned the vessel in 1902, and Maria Lopez subsequently rescued them."
EASY = "The people left the ship in 1902. Later, Maria Lopez saved them."


@pytest.fixture
def script_rewrites(model, stand_ins, monkeypatch):
    """Takes each sentence's rewrite, or a list of them to be given in turn. Others get no reply."""
    monkeypatch.setattr(checks, "likeness", lambda embedder, one, others: [1.0])

    def script(rewrites):
        for sentence, own in rewrites.items():
            replies = [own] if isinstance(own, str) else own
            in_pieces = r"(?: ?|\n\d\. )".join(map(re.escape, sentence.replace(" ", "")))
            model.on(rf"(?m)^1\. {in_pieces}$", *replies)

    return script


@pytest.fixture
def script_text(model, stand_ins, monkeypatch):
    """Takes what the model writes at each step, in turn."""
    monkeypatch.setattr("levelwise.rewriting.composing.checks._doubts", lambda draft: 0)
    return lambda *paragraphs: model.on(r"(?m)^Use: ", *paragraphs)
