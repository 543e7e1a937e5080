"""Teaching material at the level asked for, checked before it is shown."""

from levelwise.api import (
    export,
    make_worksheet,
    mark_answer,
    profile_text,
    write_questions,
    write_sentences,
)
from levelwise.core.errors import InputError, LevelwiseError, ModelError
from levelwise.core.results import (
    VERSION,
    Profile,
    Question,
    Questions,
    Sentence,
    Sentences,
    Shortfall,
    Signature,
    Word,
)
from levelwise.worksheet.form import Worksheet

__version__ = VERSION

__all__ = [
    "InputError",
    "LevelwiseError",
    "ModelError",
    "Profile",
    "Question",
    "Questions",
    "Sentence",
    "Sentences",
    "Shortfall",
    "Signature",
    "Word",
    "Worksheet",
    "export",
    "make_worksheet",
    "mark_answer",
    "profile_text",
    "write_questions",
    "write_sentences",
]
