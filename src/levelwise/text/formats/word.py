"""The paragraphs of a DOCX file in reading order, those in tables and text boxes included."""

import io

import docx

from levelwise.core.errors import InputError
from levelwise.text.files import check_unpacked_size

# Word stores each text box twice, the second time as a fallback for old readers.
_PARAGRAPHS = "//w:p[not(ancestor::*[local-name() = 'Fallback'])]"
# `Paragraph.text` would skip tracked insertions, content controls and smart tags.
_RUNS = "./w:r | ./*[not(self::w:r or self::w:moveFrom)]//w:r[not(ancestor::w:del)]"


def extract(content: bytes, name: str) -> str:
    check_unpacked_size(content, name)
    try:
        body = docx.Document(io.BytesIO(content)).element
    except Exception as error:  # A damaged file surfaces as any of zip's, lxml's or docx's errors.
        raise InputError(
            f"{name} cannot be read as a Word document. Open it and save a new copy as DOCX."
        ) from error
    paragraphs = (
        "".join(run.text for run in paragraph.xpath(_RUNS)).strip()
        for paragraph in body.xpath(_PARAGRAPHS)
    )
    return "\n\n".join(filter(None, paragraphs))
