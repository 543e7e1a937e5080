"""Moodle XML, as `moodle.xml` lays it out."""

from levelwise.exports import Rendered, fragments
from levelwise.exports.templates import filled
from levelwise.worksheet.layout import Sheet


def render(sheet: Sheet) -> Rendered:
    essays = fragments.essays(own for own in sheet.sections if not fragments.moodle_can_pair(own))
    return Rendered(filled("moodle.xml", sheet=sheet), fragments.quiz_omissions(sheet, essays))
