"""QTI 1.2, as Canvas reads it: a quiz and its manifest, in a ZIP file."""

import io
import zipfile

from levelwise.exports import Rendered, fragments
from levelwise.exports.templates import filled
from levelwise.worksheet.layout import Sheet, digest


def render(sheet: Sheet) -> Rendered:
    quiz = f"levelwise_{digest(sheet.identity)}"
    path, packed = f"{quiz}/{quiz}.xml", io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("imsmanifest.xml", filled("qti-manifest.xml", quiz=quiz, path=path))
        archive.writestr(path, filled("qti.xml", quiz=quiz, sheet=sheet))
    essays = fragments.essays(own for own in sheet.sections if own.shape != "pairs")
    return Rendered(packed.getvalue(), fragments.quiz_omissions(sheet, essays))
