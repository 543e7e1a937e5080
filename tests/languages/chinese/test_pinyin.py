"""Pinyin, for a sentence and for a word."""

import pytest

from levelwise.languages.chinese import CHINESE
from levelwise.languages.chinese.pinyin import sentence_pinyin, word_pinyin
from levelwise.languages.requests import Request


def pinyin(text):
    return sentence_pinyin(CHINESE.vocabulary(Request()).tag_line(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("他跑得很快。", "Tā pǎo de hěn kuài."),
        ("我得走了。", "Wǒ děi zǒu le."),
        ("她得了第一名。", "Tā dé le dìyī míng."),
        ("这条路很长。", "Zhè tiáo lù hěn cháng."),
        ("孩子长得很高。", "Háizi zhǎng de hěn gāo."),
        ("校长在銀行。", "Xiàozhǎng zài yínháng."),
        ("请读第三行，行吗？", "Qǐng dú dìsān háng, xíng ma?"),
        ("他还没把书还给我。", "Tā hái méi bǎ shū huán gěi wǒ."),
        ("我只有一只猫。", "Wǒ zhǐyǒu yì zhī māo."),
        ("她高兴地说：“不是一个！”", "Tā gāoxìng de shuō: “Bú shì yí ge!”"),
        ("小明一月去西安玩儿。", "Xiǎomíng yī yuè qù Xī'ān wánr."),
    ],
)
def test_pinyin_in_context(text, expected):
    assert pinyin(text) == expected


READINGS = {
    "还": {
        "huán": """把书还到图书馆 把钱包还我 请把书还回去 我明天去图书馆还书 你什么时候还我钱
            他把钱还了 借了东西要还 我得还信用卡 这笔钱我还不起 请按时还自行车 这本书还给你
            我忘了还钥匙 他已经还清了""",
        "hái": """他还给我买了一本书 妈妈还给我打了电话 他还给了我一个苹果 我还想再吃一个 你还好吗
            他还小 外面还下着雨 我比他还高 他还不知道 我还得去学校 他还没回来 他还回家吃饭
            我想还是算了""",
    },
    "地": {
        "de": """渐渐地，天黑了 他们一个一个地走了 天气一天天地变冷 他头也不回地走了 雨不停地下
            他慢慢地上了楼 她很快地跑了 他认真地学习 孩子们高高兴兴地回家 他一遍又一遍地读
            雪静静地下着 我们要更好地工作 他大声地说 尽可能快地跑""",
        "dì": """这块地很大 地很滑 我在扫地 他扫完地就走了 农民在种地 两地之间很远 东西掉了一地
            书掉在地上 他把地扫干净了 爷爷家的地不多 下雨以后地很湿""",
    },
    "得": {
        "de": """她伤心得哭了 他病得很重 我看得见 这本书买得到 他高兴得跳了起来 他汉语说得不错
            我累得不想动 他吃得了 他工作得很认真 今天比昨天冷得多
            他气得说不出话 我懒得去 你听得懂吗""",
        "děi": """这封信得花三天 这事得问他 学中文得多练习 去北京得坐飞机 开车得小心 我还得去学校
            这个工作得今天完成 明天得早起 妈妈得上班 我想你得休息 我们得快点儿""",
        "dé": """弟弟可能得了感冒 他考试得了一百分 她得过奖 我们队得了冠军 他想得第一 他得病了
            先到先得 他得到了帮助 我不得不走""",
    },
}


@pytest.mark.parametrize(
    ("character", "syllable", "text"),
    [
        (character, syllable, text)
        for character, readings in READINGS.items()
        for syllable, texts in readings.items()
        for text in texts.split()
    ],
)
def test_a_character_with_several_readings(character, syllable, text):
    spelt = pinyin(text + "。").lower()
    rivals = set(READINGS[character]) - {syllable} - ({"de"} if "的" in text else set())
    assert syllable in spelt
    assert not any(rival in spelt.replace(syllable, "") for rival in rivals)


def test_pinyin_of_a_word():
    found = map(word_pinyin, ["东西", "告诉", "女儿", "一起", "绿色"])
    assert list(found) == ["dōngxi", "gàosu", "nǚ'ér", "yìqǐ", "lǜsè"]
