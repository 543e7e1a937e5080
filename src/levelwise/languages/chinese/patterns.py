"""Chunks whose meaning follows from their parts, though a dictionary lists them whole."""

from collections.abc import Iterator

import regex

_DIGITS = "〇零一二两三四五六七八九十百千万亿"
NUMBER = regex.compile(rf"百分之|(?:第|百分之)?[\d{_DIGITS}][\d.,:．{_DIGITS}]*")

_MEASURE = "[个些种条本件位次天年周月号岁只张块家杯点名辆双句场份遍边里样晚口套倍层声堆]|小时"
_VERB = "[看听说写读吃喝做买卖找走跑学拿放送带想等搬飞寄借还住坐站睡洗用来去回进修留扔跟试活停闻]"
_PATTERNS = {
    "counted": rf"([这那哪每各某几半多另]|{NUMBER.pattern})({_MEASURE})",
    "weekday": r"(星期|周|礼拜)([一二三四五六日])",
    "negated": r"(不|没|不太)([是会能要想去在好对到再用多大高远够吃说来懂怕该比电])",
    "negated verb": r"(不|没)(喜欢|知道|可以|可能)",
    "graded": r"(很|更|最|多|还)([多少好大小快慢高低早晚长久难新])",
    "adverb and verb": r"([都也还就只才却而又总真将想正])([是有要会能在不没])",
    "plural": r"(.+)(们)",
    "possessive": r"([我你他她它您谁])(的)",
    "person or place": r"(..+)([人里上中])",
    "on or in": r"([街村头班山湖海河树床车桌手书屋店水])([上里])",
    "verb and result": rf"({_VERB})([到完懂错给在过了着进出回来去好掉饱]|[上下进出回起过][来去])",
    "can or cannot": rf"({_VERB})([不得])([到懂见完着清出了动])",
    "verb and manner": r"([过长变])(得)",
    "verb and object": r"([看写喝开关做洗付])([书信字酒茶水门窗灯菜碗手脸钱])",
    "size": r"([大小])([狗猫鸟鸡鱼树雨雪船])",
    "repeated": r"([看听说想试走坐等问找聊玩尝谈写读天人个])(\1)",
    "repeated around": r"(.)([一不没])(\1)",
    "everyday": r"(?|(你|您)(好)|(在)(一起)|(太)(好)(了)|(有)(钱)|(我)(去))",
    "time": r"(?|(点)(钟)|([上下]个)(星期|月))",
}
REGULAR = [regex.compile(pattern) for pattern in _PATTERNS.values()]

# Words that stay whole, each with the words from which a learner understands it.
_TRANSPARENT = {
    r"([今昨明])晚": r"\1天 晚上",
    r"([今昨明])[早晨]": r"\1天 早上",
    r"([今昨])夜": r"\1天 夜里",
    r"([今明])儿": r"\1天",
    r"([鞋车村刀袜盒瓶]|[男女小]孩)子": r"\1",
    r"([桌椅杯])": r"\1子",
    r"(..)([站票店汁室课赛证家])": r"\1 \2",
    r"([牛羊鸡猪鱼])(肉)|([河湖])(边|水)|([左右])([手脚转])|([头牙])([疼痛])": r"\1 \2",
    r"(坐)([车船])|(骑)(马)|(吃)(药)|([借花])(钱)|(到)(家)|(教)(书)|(做)(事)|(早)(起)": r"\1 \2",
    r"(弄)([坏脏丢伤])|([装坐写开])(满)|([发寄卖借])(给)|([带穿戴])(上)|([写记])(下)": r"\1 \2",
    r"(好)([喝几])|(十)(几)|([上下])(个)|(爸)(妈)|(饭)(菜)|([往门])(前)": r"\1 \2",
}
_EXPANSIONS = [(regex.compile(f"(?|{pattern})"), words) for pattern, words in _TRANSPARENT.items()]


def easier_words(form: str) -> Iterator[list[str]]:
    for pattern, words in _EXPANSIONS:
        if match := pattern.fullmatch(form):
            yield match.expand(words).split()
