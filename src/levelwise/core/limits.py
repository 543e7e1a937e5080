"""The largest inputs that are accepted."""

from levelwise.core.errors import InputError

MAX_FILE_BYTES = 50_000_000
MAX_JSON_BYTES = 16_000_000
MAX_TEXT_CHARACTERS = 2_000_000
MAX_QUESTIONS = 500
MAX_ANSWER_WORDS = 30
MAX_SENTENCES = 50
MAX_SENTENCE_WORDS = 40
MAX_KEYWORDS = 5
MAX_KEYWORD_WORDS = 6
MAX_KEYWORD_CHARACTERS = 60
MAX_WORKSHEET_WORDS = 100
MAX_EXERCISE_ITEMS = 26
MAX_TABLE_CELLS = 2_000_000


def check_text_length(length: int, name: str) -> None:
    if length > MAX_TEXT_CHARACTERS:
        raise InputError(
            f"{name} is longer than the limit of {MAX_TEXT_CHARACTERS:,} characters. "
            "Split it into parts."
        )
