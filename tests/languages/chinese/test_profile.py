"""The profile and lists in Chinese."""

import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from levelwise import InputError, profile_text
from levelwise.languages.chinese import CHINESE
from levelwise.languages.chinese.pinyin import sentence_pinyin
from levelwise.languages.chinese.script import is_traditional, simplified, traditional
from levelwise.languages.lists.files import read_known, read_word_list
from levelwise.languages.requests import Request
from levelwise.languages.splitting.sentences import split_sentences


def words(text, **options):
    return " ".join(word.text for word in profile_text(text, **options).words)


def levels(text, **options):
    return [(word.lemma, word.level) for word in profile_text(text, **options).words]


def pinyin(text):
    return sentence_pinyin(CHINESE.vocabulary(Request()).tag_line(text))


@pytest.mark.parametrize(
    "expected",
    [
        "我 的 朋友 每 天 七 点 起床",
        "这 本 书 不 是 很 好看",
        "孩子 们 吃 完 了",
        "星期 三 我 在 家里 看 书",
        "他 的 电话 号码",
        "你 好",
        "太 好 了",
        "妹妹 伤心 地 哭 了",
        "怎样 提高 效率",
        "请 翻译 成 中文",
    ],
)
def test_a_chunk_on_no_list_is_split_into_its_listed_words(expected):
    assert words(expected.replace(" ", "")) == expected


@pytest.mark.parametrize(
    "word", ["花生", "马虎", "太子", "火星", "天文学", "人山人海", "不法", "大猩猩"]
)
def test_a_hard_word_never_passes_as_its_easy_characters(word):
    assert profile_text(f"他说{word}。", level="HSK3").above == [word]


def test_names_and_numbers_have_no_level():
    found = profile_text("王老师和小明在波士顿买了3.5公斤苹果和二十个iPhone。").words
    assert [(word.text, word.kind) for word in found if not word.level] == [
        ("王", "name"),
        ("小明", "name"),
        ("波士顿", "name"),
        ("3.5", "number"),
        ("二十", "number"),
        ("iPhone", "name"),
    ]


def test_both_scripts_get_the_same_levels():
    assert levels("他看著我的頭髮，問我週末在哪裡學習漢語。") == levels(
        "他看着我的头发，问我周末在哪里学习汉语。"
    )
    assert simplified("效果显著") == "效果显著"
    assert traditional("他看着头发") == "他看著頭髮"
    assert (is_traditional("圖書館"), is_traditional("图书馆"), is_traditional("后面")) == (
        True,
        False,
        False,
    )


def test_the_lists_erhua_and_doubled_words_count_as_the_plain_ones():
    assert levels("玩") == [("玩儿", "HSK1")]
    assert levels("高高兴兴") == [("高兴", "HSK1")]


@pytest.mark.parametrize(
    ("hsk", "level", "name"),
    [(None, "HSK6", "2021 standard"), ("2025", "HSK3", "2025 syllabus"), (2.0, "HSK3", "HSK 2.0")],
)
def test_each_list_on_request(hsk, level, name):
    profile = profile_text("铅笔", hsk=hsk)
    assert profile.words[0].level == level
    assert name in profile.signature.word_list


def test_coverage_level_and_score():
    easy, hard = profile_text("我喜欢喝茶。"), profile_text("这项研究揭示了神经网络的内在缺陷。")
    assert (easy.level, easy.score, easy.coverage["HSK1"]) == ("HSK1", 1, 1)
    assert (hard.level, list(hard.coverage)[-1]) == ("HSK7-9", "HSK7-9")
    assert hard.score > 6


def test_a_word_on_no_list_is_estimated_above_hsk4():
    word = profile_text("长颈鹿").words[0]
    assert (word.estimated, word.level) == (True, "HSK7-9")


@pytest.mark.parametrize(
    ("word", "level"),
    [("今晚", "HSK1"), ("昨晚", "HSK1"), ("明早", "HSK1"), ("火车站", "HSK1"), ("鞋子", "HSK2")],
)
def test_a_word_on_no_list_is_no_harder_than_the_words_that_explain_it(word, level):
    assert levels(word) == [(word, level)]


def test_radicals_pasted_from_a_pdf_are_their_characters():
    assert levels("这个⼈在⻔⼝看⽉亮。") == levels("这个人在门口看月亮。")


def test_a_long_profile_keeps_little_for_each_word():
    text = "我们今天下午一起去图书馆看书。" * 500
    profile_text(text[:15])
    tracemalloc.start()
    profile = profile_text(text)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak / len(profile.words) < 600


def test_a_teachers_own_words():
    text = "我喜欢長頸鹿和小火锅。"
    assert profile_text(text, level="hsk 1", known=["长颈鹿", "小火鍋"]).above == []
    assert profile_text(text, word_list=["我", "喜欢", "和", "小火锅"]).above == ["长颈鹿"]


def test_a_wrapped_line_does_not_break_a_word():
    text = "标题\n\n我们今天下午一起去学校旁边的图书\n馆看书，然后回家吃饭。他说：“好！”你呢？"
    sentences = split_sentences(text)
    assert [text[s.start : s.end][-2:] for s in sentences][:2] == ["标题", "饭。"]
    assert [s.is_title for s in sentences][:2] == [True, False]
    assert ("图书馆", "HSK1") in levels(text)
    assert levels("图(tú)书(shū)馆(guǎn)") == [("图书馆", "HSK1")]
    assert levels("图 书 馆") == [("图书馆", "HSK1")]


@given(st.text("我的们圖書館第一儿长得 \n\u200b3a。“𠀀〇々", min_size=1))
def test_offsets_index_the_text_and_every_character_is_in_a_word(rest):
    profile = profile_text("书" + rest, lang="zh")
    assert all(profile.text[word.start : word.end] == word.text for word in profile.words)
    covered = "".join(word.text for word in profile.words)
    assert list(filter(str.isalnum, covered)) == list(filter(str.isalnum, profile.text))
    assert pinyin(profile.text)


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("我们去图书馆。", {"level": "B1"}, "is Chinese"),
        ("We went home.", {"level": "HSK2"}, "no Chinese characters"),
        ("We went home.", {"level": "A1", "hsk": "2025"}, "does not go with English"),
        ("我们", {"hsk": "2019"}, "2021"),
        ("我们", {"word_list": {"我们": "A1"}}, "Chinese needs HSK1"),
    ],
)
def test_a_mismatch_names_its_cause(text, options, cause):
    with pytest.raises(InputError, match=cause):
        profile_text(text, **options)


@pytest.mark.parametrize(
    "content",
    [
        "苹果,HSK1\n图书馆,HSK 7-9\n",
        "第三课 生词表\n词语,拼音,等级\n苹果,píngguǒ,一级\n图书馆,túshūguǎn,7\n",
        "Chinese;Pinyin;English;HSK\n苹果;píngguǒ;apple;1\n图书馆;túshūguǎn;library;7-9\n",
        "1.苹果（名） hsk1\n2.图书馆 HSK8\n",
        "苹果,píngguǒ,apple,HSK1\n图书馆,túshūguǎn,library,HSK7-9\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "gb18030"])
def test_lists_as_teachers_save_them(write, content, encoding):
    path = write("list.csv", content.encode(encoding))
    assert read_word_list(path) == {"苹果": "HSK1", "图书馆": "HSK7-9"}


def test_a_translation_or_pinyin_beside_a_word_is_no_word(write):
    assert read_known(write("a.txt", "苹果、香蕉，茶\n图书馆 túshūguǎn\n")) == [
        "苹果",
        "香蕉",
        "茶",
        "图书馆",
    ]
    assert read_known(write("b.txt", "apple,苹果\nice cream 冰淇淋\n")) == ["apple", "ice cream"]


def test_the_command_shows_hsk_levels(run):
    done = run("profile", "-", "--level", "hsk2", stdin="我喜欢长颈鹿。")
    assert (done.returncode, done.stderr) == (0, "")
    assert "HSK7-9 长颈鹿*" in done.stdout
