"""docs/commands.md says what `--help` does."""

import re

import pytest
import typer
from machine import ROOT

from levelwise.cli.main import app

COMMANDS = typer.main.get_command(app).commands
_, *_PARTS = re.split(r"^## (.*)", (ROOT / "docs/commands.md").read_text("utf-8"), flags=re.M)
SECTIONS = dict(zip(_PARTS[::2], _PARTS[1::2], strict=True))
SHARED = SECTIONS.pop("Shared options")


def leaves(name, command):
    if not hasattr(command, "commands"):
        return {name: command}
    found = (leaves(f"{name} {word}", own) for word, own in command.commands.items())
    return {line: leaf for own in found for line, leaf in own.items()}


def options_in(text):
    return re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text)


def defaults_in(section):
    """Of each option in a table's first column. Only a table of options has defaults."""
    rows = [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("| `")]
    return {
        option: cells[1].strip(" `") if len(cells) == 3 else None
        for cells in rows
        for option in options_in(cells[0])
    }


def test_every_command_has_a_section():
    assert set(SECTIONS) == set(COMMANDS)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_section_has_its_command_s_options_and_defaults(name):
    section, commands = SECTIONS[name], leaves(name, COMMANDS[name])
    assert [line for line in commands if line not in section] == []
    shared = options_in(section.partition("\nShared: ")[2])
    written = defaults_in(section) | {own: defaults_in(SHARED)[own] for own in shared}
    real = {
        spelling: str(own.default) if type(own.default) in (int, str) else ""
        for command in commands.values()
        for own in command.params
        for spelling in (*own.opts, *own.secondary_opts)
        if spelling.startswith("-")
    }
    assert set(written) == set(real)
    assert {own: value for own, value in written.items() if value not in (None, real[own])} == {}
