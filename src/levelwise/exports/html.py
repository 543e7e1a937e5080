"""One page with nothing to fetch. It prints like the DOCX, and on a screen it marks itself."""

import base64
import hashlib
from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from levelwise.core.shapes import GAP
from levelwise.exports import Rendered
from levelwise.marking.answers import scheme_of
from levelwise.marking.script import marker_script
from levelwise.worksheet.layout import Sheet


def render(sheet: Sheet) -> Rendered:
    page, style, script = (
        files(__package__).joinpath(f"page.{ending}").read_text("utf-8")
        for ending in ("html", "css", "js")
    )
    marks_itself = bool(sheet.with_answers and sheet.for_pupils and sheet.sections)
    script = f"{marker_script()}\n{script}" if marks_itself else ""
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    html = environment.from_string(page).render(
        sheet=sheet,
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        scheme=scheme_of,
        gap_length=len(GAP),
    )
    return Rendered(html.encode(), [])
