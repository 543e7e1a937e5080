"""Word lists, known words and keyword files, as teachers save them."""

from collections.abc import Iterator, Sequence

from levelwise.core.errors import InputError, quote
from levelwise.documents.files import File
from levelwise.documents.han import has_han
from levelwise.documents.tables import read_tables
from levelwise.languages import all_languages
from levelwise.languages.detection import has_script
from levelwise.languages.levels import every_level, rank_of
from levelwise.languages.lists.glosses import translation_in
from levelwise.languages.lists.rows import Entry
from levelwise.languages.lists.spellings import without_gaps
from levelwise.languages.lists.tables import is_cover, read_table
from levelwise.languages.lists.terms import Term


def read_entries(path: File) -> list[Entry]:
    tables = list(filter(None, read_tables(path)))
    lists = [table for table in tables if not is_cover(table)] or tables
    entries = [entry for table in lists for entry in read_table(table)]
    if not entries:
        raise InputError(f"{path} has no words in it. Put one word or phrase on each row.")
    return entries


def read_word_list(path: File) -> dict[str, str]:
    """A list without levels says what the class knows, so its words count as the lowest level."""
    entries = read_entries(path)
    has_levels = any(entry.level for entry in entries)
    lowest = lowest_level([entry.words[0] for entry in entries])
    levels: dict[str, str] = {}
    for entry in entries:
        if entry.grade:
            raise InputError(
                f"{entry.place}: {quote(entry.grade)} is not a level. Use one of {every_level()}. "
                "If that column is something else, name the columns in a first row."
            )
        for term in entry.terms:
            if has_levels and not term.level:
                raise InputError(
                    f"{entry.place}: {quote(term.spellings[0])} has no level, but other rows have "
                    "one. Give it a level, or delete the row."
                )
            level = term.level or lowest
            for word in term.spellings:
                levels[word] = min(level, levels.get(word, level), key=rank_of)
    return levels


def lowest_level(words: Sequence[str]) -> str:
    """Of the language that most of the words are in."""
    usual, *others = all_languages()
    for language in (own for own in others if own.script != usual.script):
        if 2 * sum(has_script(language, word) for word in words) > len(words):
            return language.scale[0]
    return usual.scale[0]


def read_known(path: File) -> list[str]:
    entries = read_entries(path)
    return [word for entry in entries for term in entry.terms for word in term.spellings]


def read_words_to_teach(path: File) -> list[str]:
    """`book (v)` keeps its part of speech. Any other aside, and a second spelling, is dropped."""
    return [word for word, _ in _to_teach(path)]


def read_translations(path: File) -> dict[str, str]:
    """For the words of `read_words_to_teach`, spelt as it gives them, the teacher's translations.

    A word that the file does not explain is left out.
    """
    found: dict[str, str] = {}
    for word, term in _to_teach(path):
        if translation := term.translation or translation_in(term.gloss, term.spellings[0]):
            found.setdefault(word, translation)
    return found


def _to_teach(path: File) -> Iterator[tuple[str, Term]]:
    for entry in read_entries(path):
        for keyword, term in zip(entry.words, entry.terms, strict=True):
            yield without_gaps(term.spellings[0]) if has_han(keyword) else keyword, term
