import openpyxl
import pytest

from levelwise import InputError
from levelwise.levels.list_files import read_entries, read_known, read_word_list

LEVELS = {"cat": "A1", "look after": "B1"}


@pytest.mark.parametrize(
    "content",
    [
        "word,level\ncat,A1\nlook after,B1\n",
        "cat,A1\nlook after,B1",
        "\ufeffWord;Level\r\ncat;a1\r\n;\r\nlook after; b1 \r\n",
        "sep=;\nword;level\ncat;A1\nlook after;B1\n",
        "CEFR\tHeadword\tNotes\nA1\tcat\tsmall, furry, quiet\nB1\tlook after\t\n",
        "Unit 4, spring term,,\n\nNo.,Word,Level\n1,cat,A1\n2,look after,B1\n",
        "Vocabulary\nword,level\ncat,A1\nword,level\nlook after,B1\n",
        "My words\ncat,A1\nlook after,B1\n",
        '"word","level"\n"cat","A1"\n"look after","B1"\n',
        'word,level,notes\ncat,A1,"two\nlines"\nlook after,B1,\n',
        "cat,noun,A1,le chat\nlook after,verb,B1,garder\n",
        "A1,cat,le chat\nB1,look after,garder\n",
        "cat A1\nlook after (B1)\n",
        "cat,B2\ncat,A1\nlook after (v),B1\n",
        "word,level\ncat,A1\nlook after,B1\n".encode("utf-16"),
    ],
)
def test_a_word_list_however_it_is_saved(write, content):
    assert read_word_list(write("list.csv", content)) == LEVELS


def test_a_workbook_with_a_title_several_sheets_and_a_boolean(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Class 7"], [], [None, "Word", "Level"], [None, "cat", "A1"], [None, True, "A2"]):
        book.active.append(row)
    book.create_sheet("More").append(["look after", "B1"])
    hidden = book.create_sheet("Old")
    hidden.append(["dog", "A1"])
    hidden.sheet_state = "hidden"
    book.save(tmp_path / "list.xlsx")
    assert read_word_list(tmp_path / "list.xlsx") == {**LEVELS, "true": "A2"}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("cat\n\nlook after\n", ["cat", "look after"]),
        ("cat, dog; fish", ["cat", "dog", "fish"]),
        ("1. cat\n2. dog", ["cat", "dog"]),
        ("Unit 4 words\ncat\ndog", ["cat", "dog"]),
        ("Word\ncat\ndog", ["cat", "dog"]),
        ("cat\nword\ndog", ["cat", "word", "dog"]),
        ("word,translation\ncat,chat", ["cat"]),
        ("colour/color", ["colour", "color"]),
    ],
)
def test_known_words(write, content, words):
    assert read_known(write("known.txt", content)) == words


@pytest.mark.parametrize(
    "content",
    [
        "umbrella\ngo, child\n",
        "keywords\numbrella\ngo,child\n",
        'Keywords;Notes\numbrella;new\n"go, child";\n',
        "Keyword 1,Keyword 2\numbrella,\ngo,child\n",
    ],
)
def test_a_keyword_file_has_a_request_per_row(write, content):
    entries = read_entries(write("keywords.csv", content))
    assert [entry.words for entry in entries] == [["umbrella"], ["go", "child"]]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "word,level\ncat,A1\ndog,Z9\n", "row 3: 'Z9' is not a level"),
        ("a.csv", "word,level\ncat,A1\ndog,\n", "row 3: 'dog' has no level"),
        ("a.csv", "word,level\n", "has no words"),
        ("a.csv", 'cat\n"dog\nfish\nbird\n', "quotation mark"),
        ("a.txt", "A1\ncat\nA2\ndog\n", "row 1 has the level A1 but no word"),
        ("a.xlsx", "not a workbook", "damaged"),
    ],
)
def test_an_unclear_list_names_the_row(write, name, content, message):
    with pytest.raises(InputError, match=message):
        read_word_list(write(name, content))
