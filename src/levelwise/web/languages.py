"""The languages, as a module of the page. This is all that the page knows of them."""

import json

from fastapi import Response

from levelwise.languages import all_languages


def languages_module() -> Response:
    """Not under /api, since the page needs the levels before it has a token."""
    described = {
        own.code: {
            "name": own.name,
            "scale": own.scale,
            "script": own.script,
            "hasQuestions": own.has_questions,
            "teachesLemmas": own.teaches_lemmas,
            "hasItalics": own.typography.has_italics,
            "textSize": own.typography.text_size,
        }
        for own in all_languages()
    }
    return Response(f"export default {json.dumps(described)};", media_type="text/javascript")
