"""The marker as JavaScript, for the pupils' page. It defines `judge(scheme, typed)`."""

import json
from importlib.resources import files

from levelwise.marking import lexicon, terms


def marker_script() -> str:
    """The twins find the lexicon's tables and the patterns under their names in Python."""
    tables = {name: own for name, own in vars(lexicon).items() if name[0].isupper()}
    tables |= {"REWRITES": terms.REWRITES, "TOKEN": terms.TOKEN}
    twins = (files(__package__).joinpath(name) for name in ("terms.js", "verdict.js"))
    constants = (f"const {name} = {_in_javascript(own)};" for name, own in tables.items())
    return "\n".join([*constants, *(twin.read_text("utf-8") for twin in twins)])


def _in_javascript(table: object) -> str:
    """A dictionary becomes a Map, since a pupil may type `constructor`."""
    written = json.dumps(table, ensure_ascii=False)
    return f"new Map(Object.entries({written}))" if isinstance(table, dict) else written
