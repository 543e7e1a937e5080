"""Chinese sentences: the checks, and the writer that ships."""

import pytest

from levelwise import InputError, profile_text, write_sentences
from levelwise.core.loop import reasons_against
from levelwise.languages.chinese.examples.merging import reads_as_written, swallowing_characters
from levelwise.languages.chinese.examples.repeats import doubling_characters, is_doubled
from levelwise.languages.requests import SentenceRequest
from levelwise.sentences.checks import brief_for, rules_of
from levelwise.sentences.chooser import are_alike, frame
from levelwise.sentences.writers import tuned_writer_for


def brief(*keywords, **fields):
    return brief_for(SentenceRequest.parse(keywords=keywords, **{"level": "HSK3", **fields}))


@pytest.mark.parametrize(
    ("keyword", "sentence", "fields", "reason"),
    [
        ("花", "我给妈妈买了一些花。", {}, None),
        ("花", "我给妈妈买了一些花生。", {}, "a keyword is missing"),
        ("花", "我给妈妈买了一些昂贵的花。", {}, "a word is outside the level"),
        ("花", "我给妈妈买了一些昂贵的花。", {"known": ["昂贵"]}, None),
        ("花:noun", "我给妈妈买了一些花。", {}, None),
        ("花：动词", "我给妈妈买了一些花。", {}, "a keyword is another part of speech"),
        ("花（动）", "我买这本书花了很多钱。", {}, None),
        ("花:n", "我买这本书花了很多钱。", {}, "a keyword is another part of speech"),
        ("工作:noun", "我很喜欢我的工作。", {}, None),
        ("工作:noun", "我今天不想工作。", {}, "a keyword is another part of speech"),
        ("认真:adverb", "他正在认真地学习汉语。", {}, None),
        ("花", "我买花。", {}, "the wrong length"),
        ("花", "因为我给妈妈买了一些花。", {}, "unfinished"),
        ("花", "你给妈妈买花了吗。", {}, "ungrammatical"),
        ("花", "妈妈给妈妈买了一些花。", {}, "repeats itself"),
        ("花", "我买了花，也买了啤酒。", {}, "repeats itself"),
        ("一边", "爸爸一边吃饭，一边看书。", {}, None),
        ("有的", "有的人在唱歌，有的在跳舞。", {}, None),
        ("照片", "我想再看看去年的照片。", {}, None),
        ("孩子", "那个孩子对我笑了笑。", {}, None),
        ("茶", "你想不想喝一杯茶？", {}, None),
        ("目的", "他终于达到了自己的目的。", {}, None),
        ("就业", "就业是很多大学生关心的问题。", {}, None),
        ("家人", "和家人在一起真高兴！", {}, None),
        ("难道", "这么大的事难道他不知道？", {}, None),
        ("大哥", "你的大哥结婚了没有？", {}, None),
        ("打车", "如果下雨我们就打车去。", {}, None),
        ("老太太", "我认识那位老太太。", {"length": (3, 9)}, None),
        ("花", "所以我给妈妈买了花。", {}, "unfinished"),
        ("花", "我给妈妈买的花很。", {}, "unfinished"),
        ("花", "我买了花和一瓶啤酒。", {}, "unfit for a classroom"),
        ("花", "这些花成了大麻烦。", {}, None),
        ("花", "如果你去看她，就买一些花。", {"syntax": "complex"}, None),
        ("花", "如果你去看她，就买一些花。", {"syntax": "simple"}, "more than one clause"),
        ("花", "我给妈妈买了一些花。", {"syntax": "complex"}, "no subordinate clause"),
    ],
)
def test_the_rules(keyword, sentence, fields, reason):
    own = brief(keyword, **fields)
    found = reasons_against(own.analyse(sentence), rules_of(own))
    assert found == ([reason] if reason else [])


@pytest.mark.parametrize(
    ("text", "used", "barred"),
    [
        ("海边有风，我去海", [], "边"),
        ("我汇了钱", ["汇"], "汇"),
        ("他一边吃饭一", ["一边"], ""),
        ("我们的老师教我", [], ""),
        ("他看看", [], ""),
        ("", [], ""),
    ],
)
def test_what_would_be_a_repeat(text, used, barred):
    assert doubling_characters(text, used) == set(barred)


@pytest.mark.parametrize(
    ("text", "keywords", "expected"),
    [
        ("我很困", ["困"], True),
        ("我有困难", ["困"], False),
        ("我的鞋底", ["底"], False),
        ("我很困，想吃", ["困"], True),
        ("我很困，想吃小吃", ["困"], False),
        ("这是小吃", ["小吃"], True),
        ("我有三", [], True),
    ],
)
def test_words_that_would_merge(text, keywords, expected):
    assert reads_as_written(brief("困"), text, keywords) == expected


def test_what_would_swallow_a_keyword():
    swallowing = swallowing_characters(brief("看"), "看")
    assert "法" in swallowing
    assert swallowing.isdisjoint("完书了")


@pytest.mark.models
@pytest.mark.parametrize("keywords", [("困", "面对"), ("顺利", "度")])
def test_the_decoder_keeps_a_keyword_out_of_longer_words(keywords):
    own = brief(*keywords)
    proposals = tuned_writer_for(own, 0).propose()
    assert sum(all(own.analyse(text).uses) for text in proposals) > 0.8 * len(proposals)


@pytest.mark.parametrize(
    ("other", "alike"), [("这些苹果又大又甜。", True), ("妈妈买了一些苹果。", False)]
)
def test_sentences_that_differ_in_one_word_are_alike(other, alike):
    drafts = map(brief("苹果").analyse, ["这个苹果又大又甜。", other])
    assert are_alike(*map(frame, drafts)) == alike


def test_the_script_follows_the_keywords_to_the_character():
    assert brief("這裏").analyse("我在这里学习汉语。").text == "我在這裏學習漢語。"
    assert brief("这里").analyse("我在這裡學習漢語。").text == "我在这里学习汉语。"


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        (["书", "book"], "not a Chinese word"),
        (["书:thing"], "no part of speech"),
        (["书" * 13], "long"),
    ],
)
def test_bad_keywords(keywords, message):
    with pytest.raises(InputError, match=message):
        write_sentences(keywords, level="HSK2")


@pytest.mark.models
def test_the_decoder_itself_keeps_the_keywords_and_mostly_the_level():
    proposals = tuned_writer_for(brief("医院", "妈妈", level="HSK1"), 0).propose()
    assert len(proposals) >= 8
    assert all("医院" in text and "妈妈" in text for text in proposals)
    assert not any(map(is_doubled, proposals))
    # Two easy words can spell a hard one, which only the checks see.
    assert (
        sum(bool(profile_text(text, level="HSK1").above) for text in proposals)
        <= len(proposals) / 2
    )


@pytest.mark.models
def test_traditional_sentences_with_pinyin_by_another_list():
    result = write_sentences("圖書館", level="HSK3", hsk="2.0", length=(6, 9))
    assert (len(result.sentences), result.signature.word_list) == (3, "HSK 2.0")
    for sentence in result.sentences:
        assert "圖書館" in sentence.text
        assert "túshūguǎn" in sentence.pinyin.lower()
        assert 6 <= len(sentence.words) <= 9
        assert all(sentence.text[word.start : word.end] == word.text for word in sentence.words)
        assert profile_text(sentence.text, level="HSK3", hsk="2.0").above == []


@pytest.mark.models
def test_levels_and_syntax():
    [sentence] = write_sentences("下雨", levels="HSK2", syntax="complex", count=1).sentences
    assert {word.level for word in sentence.words} - {None} == {"HSK1", "HSK2"}
    openers = (
        "如果 因为 由于 虽然 尽管 即使 就算 只要 不管 无论 要是 假如 时 后 前 "
        "觉得 知道 听说 希望 认为 以为 相信 发现 担心 记得"
    )
    assert any(word in sentence.text for word in openers.split())
