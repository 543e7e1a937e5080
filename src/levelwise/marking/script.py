"""The marker as JavaScript, for the pupils' page. It defines `judge(scheme, typed)`."""

import json
from importlib.resources import files

from levelwise.marking import lexicon, terms


def marker_script() -> str:
    tables = {
        "numbers": lexicon.NUMBERS,
        "ordinals": lexicon.ORDINALS,
        "scales": lexicon.SCALES,
        "currencies": lexicon.CURRENCIES,
        "units": list(lexicon.UNITS),
        "phrases": lexicon.PHRASES,
        "beforeANumber": lexicon.BEFORE_A_NUMBER,
        "afterANumber": lexicon.AFTER_A_NUMBER,
        "contractions": lexicon.CONTRACTIONS,
        "letters": lexicon.LETTERS,
        "light": lexicon.LIGHT,
        "figureWords": lexicon.FIGURE_WORDS,
        "negations": lexicon.NEGATIONS,
        "rewrites": terms.REWRITES,
        "token": terms.TOKEN,
    }
    twins = (files(__package__).joinpath(name) for name in ("terms.js", "verdict.js"))
    opening = f"const TABLES = {json.dumps(tables, ensure_ascii=False)};\n"
    return "\n".join([opening, *(twin.read_text("utf-8") for twin in twins)])
