"""The marker as JavaScript, for the pupils' page. It defines `judge(scheme, typed)`."""

import json
from importlib.resources import files

from levelwise.marking import lexicon, terms


def marker_script() -> str:
    tables = {**lexicon.tables(), "rewrites": terms.REWRITES, "token": terms.TOKEN}
    twins = (files(__package__).joinpath(name) for name in ("terms.js", "verdict.js"))
    opening = f"const TABLES = {json.dumps(tables, ensure_ascii=False)};\n"
    return "\n".join([opening, *(twin.read_text("utf-8") for twin in twins)])
