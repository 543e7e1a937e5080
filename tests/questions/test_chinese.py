"""Questions on a Chinese text, from the scripted language model."""

import re
from random import Random

import pytest

from levelwise import make_worksheet, write_questions
from levelwise.languages.chinese.script import traditional
from levelwise.languages.text import Text
from levelwise.questions.answer import locate
from levelwise.questions.chinese.building import questions_on
from levelwise.questions.chinese.checks import quick_fault
from levelwise.questions.chinese.choosing import chosen_by
from levelwise.questions.chinese.cue import cue
from levelwise.questions.chinese.figures import other_figures
from levelwise.questions.chinese.options import fault_of_one
from levelwise.questions.chinese.rewording import reworded
from levelwise.questions.draft import analyse
from levelwise.questions.request import QuestionRequest

pytest_plugins = ["stand_ins"]
TEXT = (
    "李明是北京的一名学生。他每天早上七点起床，然后去公园跑步。"
    "星期天他没去跑步，因为外面下雨了。李明在商店买了苹果和牛奶。他最喜欢的动物是老虎。"
)
KEYS = {
    "李明每天早上几点起床？": "七点",
    "李明一般早上几点起来？": "七点",
    "李明去哪里跑步？": "公园",
    "星期天，李明为什么没去跑步？": "因为外面下雨了",
    "李明在商店买了什么？": "苹果和牛奶",
    "李明在哪里买了苹果和牛奶？": "商店",
    "李明最喜欢的动物是什么？": "老虎",
}


@pytest.fixture
def teacher(model):
    model.on("几个字回答", lambda ask: KEYS.get(re.search(r"回答：(.*)", ask)[1], ""))
    model.on("哪个正确", lambda ask: re.search(r"(?m)^(.)\. (?:老虎|七[点點])$", ask)[1])
    return model


def text_of(string, level=None):
    return Text(string, QuestionRequest.parse(text=string, level=level))


def drafted(question, key, level=None):
    source = text_of(TEXT, level)
    return source, analyse(source, locate(source, key), question)


def built_on(source):
    return questions_on(source, range(len(source.sentences)))


def asked_on(string):
    source = Text(string)
    return {own.question: own.answer.line(source) for own in built_on(source)}


def test_each_key_is_a_span_and_the_questions_are_in_order(teacher):
    quiz = write_questions(TEXT, count=3, difficulty="easy", level="HSK3").questions
    assert [TEXT[own.answer_start : own.answer_end] for own in quiz] == [
        KEYS[own.question] for own in quiz
    ]
    assert len(quiz) == 3
    assert quiz == sorted(quiz, key=lambda own: own.answer_start)


def test_a_question_that_the_model_answers_otherwise_is_dropped(teacher):
    teacher.on("几个字回答", "八点半")
    quiz = write_questions(TEXT, answers=["七点"], difficulty="easy")
    assert (quiz.questions, "finds another answer" in quiz.shortfall.reason) == ([], True)


def test_the_model_asks_for_an_answer_that_no_rule_fits(teacher):
    teacher.on("李明是什么的一名学生？$|李明是哪儿的一名学生？$", "李明是哪儿的学生？")
    teacher.on("几个字回答", "北京")
    [item] = write_questions(TEXT, answers=["北京"], difficulty="easy").questions
    assert item.question == "李明是哪儿的学生？"


def test_a_hard_question_has_lost_its_hints(teacher):
    teacher.on("几个字回答", "看报纸")
    text = "爷爷的身体很好。吃完早饭，爷爷喜欢看报纸。"
    [item] = write_questions(text, answers=["看报纸"], difficulty="hard").questions
    assert (item.question, item.difficulty) == ("爷爷有什么爱好？", "hard")


@pytest.mark.parametrize("script", [str, traditional])
def test_options_are_like_the_key_and_all_is_in_the_text_s_script(teacher, script):
    teacher.on("几个字回答", "七点")
    fields = {"answers": [script("七点")], "difficulty": "easy", "kind": "choice"}
    [item] = write_questions(script(TEXT), **fields).questions
    assert item.question == script("李明每天早上几点起床？")
    assert len(set(item.options)) == 4
    assert all(re.fullmatch(script("[四五六七八九十]点"), own) for own in item.options)


def test_a_chinese_sheet_has_questions(teacher, stand_ins):
    sheet = make_worksheet(TEXT, level="HSK3", word_count=0, exercises=[], questions=2)
    assert [KEYS[own.question] == own.answer for own in sheet.questions] == [True, True]


@pytest.mark.parametrize(
    ("text", "question", "key"),
    [
        ("张伟很着急，因为路上堵车。", "张伟为什么很着急？", "因为路上堵车"),
        ("路上堵车，所以张伟迟到了。", "张伟为什么迟到了？", "路上堵车"),
        ("为了减肥，王芳每天跑步。", "王芳为什么每天跑步？", "为了减肥"),
        ("张伟到了。他在门口等了两个小时。", "张伟在门口等了多长时间？", "两个小时"),
        ("1998年，王芳开了一家店。", "王芳是哪一年开一家店的？", "1998年"),
        ("我坐地铁去公司。", "“我”怎么去公司？", "坐地铁"),
        ("老张住在上海。", "老张住在哪里？", "上海"),
        ("李明打算学做饭。", "李明打算做什么？", "学做饭"),
        ("刘星得了第二名。", "刘星得了第几名？", "第二名"),
        ("张伟很累。王老师建议他多休息。", "王老师建议张伟怎么做？", "多休息"),
        ("一位司机把手机送到了旅馆。", "谁把手机送到了旅馆？", "一位司机"),
        ("青山湖（Qingshan）是一个湖，位于浙江省。", "青山湖位于哪里？", "浙江省"),
        ("青山湖是一个湖。面积约8.5平方公里。", "青山湖的面积约多少平方公里？", "8.5平方公里"),
    ],
)
def test_a_question_word_takes_the_key_s_place(text, question, key):
    assert asked_on(text).get(question) == key


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("他在门口等了两个小时。", "两个小时"),
        ("张伟去找李明。他等了两个小时。", "两个小时"),
        ("张伟有一个朋友，住在上海。", "上海"),
        ("如果下雨，张伟就坐地铁去公司。", "坐地铁"),
        ("张伟住在上海吗？", "上海"),
        ("张伟说：“我住在上海。”", "上海"),
        ("张伟买了苹果，还买了牛奶。", "苹果"),
        ("张伟买了很多东西。", "很多东西"),
        ("张伟喜欢音乐。张伟喜欢电影。", "音乐"),
        ("张伟失去了工作。", "工作"),
        ("张伟跑了超过500米。", "500米"),
        ("张伟在1987年至1990年学习法语。", "1987年"),
    ],
)
def test_nothing_is_asked_where_the_key_or_the_subject_is_not_certain(text, key):
    assert key not in asked_on(text).values()


@pytest.mark.parametrize(
    ("level", "question"), [("HSK7-9", "张伟几点动身？"), ("HSK3", "张伟几点出门？")]
)
def test_a_rewording_is_within_the_level(level, question):
    source = text_of("张伟八点出发。", level)
    assert [reworded(source, own).question for own in built_on(source)] == [question]


@pytest.mark.parametrize(
    ("reply", "is_kept"),
    [
        ("蜜蜂通过什么告诉同伴花的方向？跳舞", True),
        ("蜜蜂通过什么告诉同伴花的方向？舞蹈", False),
        ("聪明的蜜蜂通过什么告诉同伴花的方向？跳舞", False),
        ("蜜蜂通过什么？跳舞", False),
        ("蜜蜂通过跳舞告诉同伴花的方向吗？跳舞", False),
    ],
)
def test_the_model_s_own_question_must_copy_its_sentence(model, reply, is_kept):
    model.on("蜜蜂", reply)
    assert bool(chosen_by(model, Text("蜜蜂通过跳舞告诉同伴花的方向。"), 0)) is is_kept


@pytest.mark.parametrize(
    ("key", "near"),
    [
        ("1998年", {"1996年", "2000年"}),
        ("2008年12月", {"2008年11月", "2008年10月"}),
        ("1,000米", {"2,000米"}),
        ("8.5公里", {"7.3公里", "9.7公里"}),
        ("半个小时", {"一个小时", "两个小时"}),
        ("第三名", {"第二名", "第四名"}),
        ("二十张", {"三十张"}),
        ("十二点", {"十一点", "十点"}),
        ("上个星期六", {"上个星期五", "上个星期天"}),
    ],
)
def test_other_figures_are_near_the_key_and_written_like_it(key, near):
    found = set(other_figures(key, Random(0)))
    assert near <= found
    assert found.isdisjoint({key, "2008年13月", "十三点", "一十张", "第两名", "0米"})


def test_the_key_may_be_the_least_figure_or_the_greatest():
    options = ([*other_figures("50米", Random(seed))][:3] for seed in range(20))
    assert {sum(own < "50米" for own in wrong) for wrong in options} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("question", "key", "reason"),
    [
        ("李明每天早上几点起床？", "七点", None),
        ("李明星期天为什么没去跑步？", "因为外面下雨了", None),
        ("李明早上去哪儿跑步？", "公园", None),
        ("李明每天七点起床吗？", "七点", "not a well-formed question"),
        ("谁每天几点起床？", "七点", "not a well-formed question"),
        ("他每天早上几点起床？", "七点", "an unclear pronoun"),
        ("李明在商店给他买了什么？", "苹果和牛奶", "an unclear pronoun"),
        ("“我”每天早上几点起床？", "七点", "an unclear pronoun"),
        ("李明去哪个公园跑步？", "公园", "gives its answer away"),
        ("李明早上去哪儿跑步？", "七点", "the key does not fit the question"),
        ("李明为什么喜欢动物？", "老虎", "the key does not fit the question"),
        ("李明最喜欢的动物被称为什么？", "老虎", None),
        ("王芳每天早上几点起床？", "七点", "a name or number that is not in the passage"),
        ("李明不喜欢什么动物？", "老虎", "assumes what the text does not say"),
        ("李明有什么？", "老虎", "too general"),
    ],
)
def test_rules(question, key, reason):
    assert quick_fault(*drafted(question, key)) == reason


def test_the_text_s_own_words_may_be_above_the_level_and_no_others():
    assert quick_fault(*drafted("李明最喜欢的动物是什么？", "老虎", "HSK1")) is None
    fault = quick_fault(*drafted("李明最欣赏的动物是什么？", "老虎", "HSK1"))
    assert fault == "a word above the level"


@pytest.mark.parametrize(
    ("option", "reason"),
    [
        ("八点", None),
        ("七点半", "a repeat"),
        ("8点", "unlike the key in form"),
        ("公园", "right too"),
    ],
)
def test_a_wrong_option(option, reason):
    assert fault_of_one(*drafted("李明每天早上几点起床？", "七点"), option, []) == reason


@pytest.mark.parametrize(
    ("text", "key", "rough"),
    [
        ("张伟很着急，因为路上堵车。", "因为路上堵车", "张伟很着急，为什么？"),
        ("1998年，王芳开了一家店，生意很好。", "1998年", "哪一年，王芳开了一家店？"),
        ("张伟到了。他等了两个小时，才走。", "两个小时", "张伟到了。他等了多长时间？"),
        ("铁路共有47个车站，全长很长。", "47个", "铁路共有多少个车站？"),
        ("刘星得了第二名。", "第二名", "刘星得了第几名？"),
        ("妈妈买了一本词典。", "一本词典", "妈妈买了什么？"),
    ],
)
def test_the_model_s_cue_has_a_question_word_in_the_answer_s_place(text, key, rough):
    source = Text(text)
    assert cue(source, locate(source, key)) == rough


def test_an_answer_is_found_where_a_line_breaks_inside_it():
    source = Text("他最喜欢的动物是熊\n猫。")
    assert locate(source, "熊猫").line(source) == "熊猫"


def test_a_part_is_as_long_in_words_as_an_english_one():
    assert len(Text(TEXT * 6).parts) == 3
