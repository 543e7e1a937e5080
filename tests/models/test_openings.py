"""What the engine reads, and what it keeps on disk. A token of the tiny model is a letter."""

import os
import shutil

import gguf
import pytest

from levelwise.models import cache
from levelwise.models.cache.folders import openings_folder, saved_openings
from levelwise.models.catalogue import LANGUAGE_MODEL
from levelwise.models.language_model import openings, prompts
from levelwise.models.language_model.local import LocalModel

TEXT = "Zoe's Quiet Zebra. " * 10
PROMPTS = {
    "long": f'[[examples]]\nuser = "{"One two. " * 20}"\nassistant = "Yes"\n'
    '[asks]\nask = "Text: {text} Q: {word}"',
    "other": f'[[examples]]\nuser = "{"Five six. " * 15}"\nassistant = "No"\n'
    '[asks]\nask = "{word}"',
    "bare": '[asks]\nask = "Is this one a word? {word}"',
}
# The marks between a turn's end and the reply, and the word.
TAIL = 40


@pytest.fixture(autouse=True)
def own_prompts(tmp_path, monkeypatch, write):
    for name, content in PROMPTS.items():
        write(f"{name}.toml", content)
    monkeypatch.setattr(prompts, "_FOLDER", tmp_path)
    prompts._openings.cache_clear()
    yield
    prompts._openings.cache_clear()


class Watched(LocalModel):
    def __init__(self, file):
        super().__init__(file, "tiny")
        self.engine.chat, self.engine.read = map(self.counted, (self.engine.chat, self.engine.read))

    def counted(self, request):
        def run(*arguments, **body):
            reply = request(*arguments, **body)
            self.tokens += reply.get("timings", {}).get("prompt_n", 0)
            return reply

        return run

    def reads(self, name, word, text=TEXT):
        """How many tokens it reads to answer."""
        self.tokens = 0
        body = {"messages": prompts.prompt(f"{name}.ask", word=word, text=text), "max_tokens": 1}
        reply = self.complete({**body, "temperature": 0, "logprobs": True, "top_logprobs": 3}, ())
        self.chances = [chance for _, chance in reply.openings]
        return self.tokens


def going_back_and_forth(model):
    assert min(model.reads(name, "z") for name in PROMPTS) > TAIL
    turns = ["long", "bare", "other", "bare", "long", "other", "long", "bare", "long"]
    return [model.reads(name, word) for name, word in zip(turns, "ABCDEFGHI", strict=True)]


def test_going_back_and_forth_reads_neither_an_opening_nor_the_text_again(tiny_gguf):
    assert max(going_back_and_forth(Watched(tiny_gguf))) < TAIL


def test_a_prompt_that_was_crowded_out_costs_its_text_but_not_its_opening(tiny_gguf, monkeypatch):
    monkeypatch.setattr(openings, "_TOKENS_SET_ASIDE", len(TEXT))
    model = Watched(tiny_gguf)
    model.engine.set_aside = model.engine.forget
    assert len(TEXT) < max(going_back_and_forth(model)) < len(TEXT) + TAIL


def test_a_cache_that_cannot_be_written_changes_nothing_within_a_process(
    tiny_gguf, write, monkeypatch
):
    monkeypatch.setenv("LEVELWISE_CACHE", str(write("file", "") / "cache"))
    assert max(going_back_and_forth(Watched(tiny_gguf))) < TAIL


def test_an_opening_is_not_read_again_for_a_text_many_times_its_length(tiny_gguf):
    model = Watched(tiny_gguf)
    model.reads("bare", "z" * 600)
    model.reads("other", "z")
    assert model.reads("bare", "y") < TAIL


def test_a_new_process_reads_no_opening_and_answers_alike(tiny_gguf):
    first, second = Watched(tiny_gguf), Watched(tiny_gguf)
    assert first.reads("other", "z") > 250 > TAIL > second.reads("other", "z")
    assert second.chances == first.chances != []


def test_what_is_saved_is_the_same_whatever_a_user_asks(tiny_gguf):
    saved = []
    for text in (TEXT, "Another text, which is a secret too. " * 3):
        model = Watched(tiny_gguf)
        for name in [*PROMPTS, "long"]:
            model.reads(name, text[:9], text)
        turns = [{"role": role, "content": text} for role in ("user", "assistant", "user")]
        model.write(turns, most_tokens=1)
        saved.append({file.name: file.read_bytes() for file in openings_folder().iterdir()})
        cache.remove(LANGUAGE_MODEL)
        assert saved_openings() == []
    assert saved[0] == saved[1]
    assert len(saved[0]) == 4


@pytest.mark.parametrize(
    "damage",
    [lambda own: b"", lambda own: own[:-9], lambda own: own[:-900] + b"\x7b" * 900],
    ids=["empty", "cut short", "wrong numbers"],
)
def test_a_damaged_file_is_made_again(tiny_gguf, damage):
    whole, after = Watched(tiny_gguf), Watched(tiny_gguf)
    tokens = whole.reads("other", "z")
    [file] = saved_openings()
    file.write_bytes(damage(content := file.read_bytes()))
    assert (after.reads("other", "z"), after.chances) == (tokens, whole.chances)
    assert [own.read_bytes() for own in saved_openings()] == [content]


def test_other_weights_under_the_same_name_read_for_themselves(tiny_gguf, tmp_path):
    file = shutil.copy2(tiny_gguf, tmp_path / "own.gguf")
    tokens = Watched(file).reads("other", "z")
    tensors = gguf.GGUFReader(file, "r+").tensors
    next(own for own in tensors if own.name == "blk.0.attn_norm.weight").data[:] = 1
    # Windows changes no file's time while it is mapped.
    del tensors
    os.utime(file)
    assert Watched(file).reads("other", "z") == tokens


def test_a_file_that_cannot_be_saved_costs_no_answer(tiny_gguf):
    model = Watched(tiny_gguf)
    openings_folder().rmdir()
    assert (model.reads("other", "z") > TAIL, len(model.chances)) == (True, 3)


def test_the_oldest_files_make_room(tiny_gguf, monkeypatch):
    model = Watched(tiny_gguf)
    model.reads("long", "z")
    [old] = saved_openings()
    os.utime(old, (0, 0))
    monkeypatch.setattr(openings, "_MOST_BYTES", old.stat().st_size)
    model.reads("bare", "z")
    assert (len(saved_openings()), old.exists()) == (1, False)
