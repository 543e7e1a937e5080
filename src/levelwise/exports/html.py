"""One page with nothing to fetch. It prints like the DOCX, and on a screen it marks itself."""

import base64
import hashlib
from importlib.resources import files

from levelwise.core.shapes import GAP
from levelwise.exports import Rendered
from levelwise.exports.templates import filled
from levelwise.marking.answers import scheme_of
from levelwise.marking.script import marker_script
from levelwise.worksheet.layout import Sheet


def render(sheet: Sheet) -> Rendered:
    folder = files(__package__)
    style, script = ((folder / name).read_text("utf-8") for name in ("page.css", "page.js"))
    marks_itself = bool(sheet.with_answers and sheet.for_pupils and sheet.sections)
    script = f"{marker_script()}\n{script}" if marks_itself else ""
    html = filled(
        "page.html",
        sheet=sheet,
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        scheme=scheme_of,
        gap_length=len(GAP),
    )
    return Rendered(html, [])
