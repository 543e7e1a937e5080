"""One page with nothing to fetch. It prints like the DOCX, and on a screen it marks itself."""

import base64
import hashlib
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from levelwise.worksheet.export.fragments import typed_answers
from levelwise.worksheet.export.sheet import GAP, Rendered, Sheet


def render(sheet: Sheet) -> Rendered:
    page, style, script = (
        files(__package__).joinpath(f"page.{ending}").read_text("utf-8")
        for ending in ("html", "css", "js")
    )
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    html = environment.from_string(page).render(
        sheet=sheet,
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        typed_answers=typed_answers,
        gap_length=len(GAP),
    )
    return Rendered(html.encode(), [])
