import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from levelwise import InputError, profile_text
from levelwise.languages.lists.files import (
    read_entries,
    read_known,
    read_translations,
    read_word_list,
    read_words_to_teach,
)
from levelwise.languages.lists.rows import typed_words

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
        "item,level\ncat,A1\nlook after,B1\n",
        "```csv\ncat 🐈,A1\nlook after,B1\n```\n",
        "Unit 1,cat,A1\nUnit 2,look after,B1\n",
        "Unit 1,cat,A1\n,look after,B1\n",
        "Unit 1: Pets (A1)\ncat\nUnit 2: Family (B1)\nlook after\n",
        "cat n. A1\nlook after phr. v. B1\n",
        "cat n. A1, v. B2\nlook after sb/sth v. B1\n",
        "1 cat /kæt/ n. A1 猫\n2 look after [lʊk ˈɑːftə] B1 照顾\n",
        "cat noun A1\nlook after phrasal verb B1\n",
        "cat - le chat (A1)\nlook after - garder, soigner (B1)\n",
        "cat [A1]\nto look after: B1\n",
        "cat,A1+\nlook after,B1.2\n",
        "cat,Level A1\nlook after,B1/B2\n",
        "A1\ncat\n\nB1\nlook after\n",
        "Spring term\nLevel A1 words:\n1. cat\n## B1 (Intermediate)\n1. look after\n",
        "Word,Translation\nA1,\ncat,chat\nB1,\nlook after,garder\n",
        "A1: cat\nB1 look after\n",
        "A1,A2,B1\ncat,,look after\n",
        "Word,Level,Word,Level\ncat,A1,look after,B1\n",
        "cat,A1,look after,B1\n",
        "Word,Notes\ncat (A1),\nlook after (B1),new\n",
        "Englisch;Deutsch;Niveau\ncat;Katze;A1\nlook after;aufpassen;B1\n",
        "Word,Level\nUnit 1,\ncat,A1\nUnit 2,\nlook after,B1\n",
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
        ("colo(u)r\nget on/off", ["color", "colour", "get on", "get off"]),
        ("Unit 1\ncat\nUnit 2: Food\nbread", ["cat", "bread"]),
        ("Unit 1: cat, dog\nAnimals: cow, hen", ["cat", "dog", "cow", "hen"]),
        ("go (went, gone)\nsee (saw, seen)", ["go", "see"]),
        ("cat,chat\ndog,chien\nwheat,blé", ["cat", "dog", "wheat"]),
        ("кошка;cat\nсобака, пёс - dog", ["cat", "dog"]),
        ("blé,wheat\nchien,dog", ["wheat", "dog"]),
        ("déjà vu\nmaître d'hôtel\nau négatif", ["déjà vu", "maître d'hôtel", "au négatif"]),
        ("cat;кошка\ndog;собака", ["cat", "dog"]),
        ("cat\ta small furry animal\nrun\tto move fast", ["cat", "run"]),
        ("wheat - a grain, used for bread\nvault = a safe room", ["wheat", "vault"]),
        ("wheat 小麦, barley 大麦，oats", ["wheat", "barley", "oats"]),
        ("cat,noun\nrun,verb", ["cat", "run"]),
        ("noun\nverb\nphrasal verb\nrock n roll", ["noun", "verb", "phrasal verb", "rock n roll"]),
        ("24 hours\np.m.\nMr.\na lot\nT-shirt", ["24 hours", "p.m.", "Mr.", "a lot", "T-shirt"]),
        ("☐ to abandon\n• a ladder\n(3) quiet.", ["abandon", "ladder", "quiet"]),
        ("cat, term, dog, fish", ["cat", "term", "dog", "fish"]),
        (
            "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n"
            "x8Jq\tEnglish\t<b>big</b>&nbsp;[sound:big.mp3]\tlarge<br>huge\n",
            ["big"],
        ),
        ("//Lesson 1\n爱[愛]\tai4\tto love\n啊\ta1\tah\n", ["爱", "啊"]),
        ("1、苹果\n②T恤\n卡拉OK\n虽然…但是…", ["苹果", "T恤", "卡拉OK", "虽然", "但是"]),
        ("苹果\t名\tpíngguǒ\tapple\t我喜欢吃苹果。", ["苹果"]),
        ("有（一）点儿\n水果：苹果、香蕉", ["有点儿", "有一点儿", "苹果", "香蕉"]),
        ("English,Pinyin,Chinese\napple,píngguǒ,苹果", ["苹果"]),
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
        ("a.txt", "cat\nA1\ndog\nA2\n", "row 4 has the level A2 but no word"),
        ("a.csv", "dog\ncat,A1\n", "row 1: 'dog' has no level"),
        ("a.csv", "cat,1\ndog,3\n", "row 1: '1' is not a level"),
        ("a.csv", "cat,beginner\ndog,advanced\n", "row 1: 'beginner' is not a level"),
        ("a.csv", "苹果,6\n环境,\n经济,1\n", "row 2: '环境' has no level"),
        ("a.csv", "苹果,6\n环境,#N/A\n经济,1\n", "row 2: '#N/A' is not a level"),
        ("a.csv", "Level,Translation\nA1,chat\n", "has no words"),
        ("a.xlsx", "not a workbook", "damaged"),
    ],
)
def test_an_unclear_list_names_the_row(write, name, content, message):
    with pytest.raises(InputError, match=message):
        read_word_list(write(name, content))


@pytest.mark.parametrize(
    "content",
    [
        "苹果（六级）\n环境（二级）\n",
        "苹果\t6\n环境\t2\n",
        "苹果 6\n环境 2\n",
        "苹果,6.0\n环境,2.0\n",
        "6,苹果\n2,环境\n",
        "1,苹果,píngguǒ,6\n2,环境,huánjìng,2\n",
        "苹果【名】6级\n环境 huánjìng HSK二级\n",
        "六级词汇表\n1 苹果\n\n二级词汇表\n1 环境\n",
        "HSK 6\n苹果\nHSK2 词汇（150个）\n环境\n",
        "HSK6：苹果\nＨＳＫ２：环境\n",
        "序号,词语,HSK等级\n1,苹果,Level 6\n2,环境,二\n",
    ],
)
def test_chinese_levels_however_they_are_marked(write, content):
    assert read_word_list(write("list.txt", content)) == {"苹果": "HSK6", "环境": "HSK2"}


def test_row_numbers_are_no_levels(write):
    assert set(read_word_list(write("a.csv", "1,苹果\n2,环境\n3,经济\n")).values()) == {"HSK1"}


def test_words_that_could_be_headings_are_entries_among_their_like(write):
    found = read_word_list(write("a.txt", "week A1\nlevel A2\nword n. A1\nlist B1\nunit A2\n"))
    assert found == {"week": "A1", "level": "A2", "word": "A1", "list": "B1", "unit": "A2"}


def test_a_sheets_name_gives_its_words_their_level(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "A1"
    book.active.append(["cat"])
    book.create_sheet("Notes").append(["Made for Year 7"])
    book.create_sheet("B1 words").append(["look after"])
    book.save(tmp_path / "list.xlsx")
    assert read_word_list(tmp_path / "list.xlsx") == LEVELS


def test_words_to_teach_are_words_that_a_sentence_can_hold(write):
    content = (
        "book (v)\nplant:noun\nquiet adj. A2\nlook after sb\nremind sb of sth\ntake sth off\n"
        "make up one's mind\ncolour/color\nabout prep., adv.\n"
    )
    assert read_words_to_teach(write("a.txt", content)) == [
        *("book:v", "plant:noun", "quiet:adj", "look after", "remind", "take off"),
        *("make up your mind", "colour", "about"),
    ]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Word,Definition,Polish\nwheat,a grain,pszenica\nvault,,\n", {"wheat": "pszenica"}),
        ('Term,Meaning\nbook (v),"réserver, retenir"\n', {"book:v": "réserver, retenir"}),
        ("English,Chinese\nwheat,小麦\n", {"wheat": "小麦"}),
        ("Hanzi,Pinyin,English\n环境,huánjìng,environment\n", {"环境": "environment"}),
        ("Word,Notes\nwheat,page 4\n", {}),
        ("wheat - blé, froment\nvault: caveau\n", {"wheat": "blé, froment", "vault": "caveau"}),
        ("wheat\tWeizen\nvault\tTresor\n", {"wheat": "Weizen", "vault": "Tresor"}),
        ("wheat,noun,B1,пшеница\n", {"wheat": "пшеница"}),
        ("wheat /wiːt/ n. 小麦，麦子\n", {"wheat:n": "小麦，麦子"}),
        ("wheat (pszenica)\ngo (went, gone)\nlift (BrE)\n", {"wheat": "pszenica"}),
        ("环境 huánjìng environment\n爱\tai4\tto love\n", {"环境": "environment", "爱": "to love"}),
        ("苹果 (ping guo) apple\n图书馆 túshūguǎn\n", {"苹果": "apple"}),
        ("wheat, barley\nvault, safe\n", {}),
        ("wheat,B1,farming\n", {}),
        ("пшеница - wheat\n", {"wheat": "пшеница"}),
    ],
)
def test_a_teachers_translations(write, content, expected):
    path = write("words.txt", content)
    assert read_translations(path) == expected
    assert set(expected) <= set(read_words_to_teach(path))


def test_typed_entries_are_read_like_a_list():
    typed = ["1. wheat", "vault (n)", "保护；环境", "Unit 2", "go (went", "wheat\tblé", " ", "word"]
    words = typed_words(typed)
    assert words == ["wheat", "vault", "保护", "环境", "go", "word"]
    assert typed_words(words) == words


def test_known_words_count_as_they_were_typed():
    known = ["1. wheat", "vault (n)", "保护；环境"]
    assert profile_text("The wheat is in a vault.", level="A1", known=known).above == []
    assert profile_text("我们保护环境。", level="HSK1", known=known).above == []
    assert profile_text("wheat", word_list={"1. wheat (n)": "B2"}).words[0].level == "B2"


def test_a_table_in_markdown(write):
    source = "# Words\n\n| Word | Level |\n|---|---|\n| **cat** | A1 |\n| look after | B1 |\n"
    assert read_word_list(write("list.md", source)) == LEVELS


@pytest.mark.parametrize("name", ["far.xlsx", "far.xls", "far.ods"])
def test_a_far_cell_is_refused_before_the_sheet_is_loaded(tmp_path, monkeypatch, name):
    if name.endswith("ods"):
        with zipfile.ZipFile(tmp_path / name, "w") as archive:
            archive.writestr(
                "content.xml",
                '<d xmlns:t="t"><t:table t:name="Sheet">'
                '<t:table-row t:number-rows-repeated="4999"/>'
                '<t:table-row><t:table-cell t:number-columns-repeated="16383"/>'
                '<t:table-cell t:value-type="string"/></t:table-row></t:table></d>',
            )
    else:
        book = openpyxl.Workbook()
        book.active["A1"], book.active["XFD5000"] = "cat", "x"
        book.save(tmp_path / name)
    monkeypatch.delattr("levelwise.documents.workbooks.CalamineWorkbook")
    with pytest.raises(InputError, match=r"sheet Sheet spans .* row 5,000 and column 16,384"):
        read_word_list(tmp_path / name)


def test_far_formatting_and_far_hidden_cells_do_not_matter(tmp_path):
    book = openpyxl.Workbook()
    book.active["A1"] = "cat"
    book.active["XFD5000"].number_format = "0.0"
    hidden = book.create_sheet("Old")
    hidden["XFD5000"], hidden.sheet_state = "x", "hidden"
    book.save(tmp_path / "list.xlsx")
    assert read_known(tmp_path / "list.xlsx") == ["cat"]


@given(st.lists(st.sampled_from([*"1.,;:-/()[] \t\n苹果😀я", "cat", " n.", "A1", " sb", "一级"])))
def test_any_typing_gives_words_that_are_not_blank(pieces):
    assert all(word == word.strip() != "" for word in typed_words(["".join(pieces)]))
