"""Which chunks are names, and so have no level."""

from levelwise.languages.chinese.cedict import entries

NAME_TAGS = ("nr", "ns", "nt", "nz")
PRONOUNS = frozenset("我 你 您 他 她 我们 你们 他们 她们".split())
TITLES = frozenset(
    "老师 先生 小姐 女士 太太 医生 大夫 经理 教授 校长 同学 阿姨 叔叔 师傅 老板".split()
)
SURNAMES = frozenset(
    "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘蒋蔡余杜叶程苏魏吕"
    "丁任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦方邹孟熊秦邱江尹薛阎段雷侯龙史陶黎贺顾毛郝龚邵钱严武戴莫孔汤"
)


def starts_like_a_name(form: str) -> bool:
    return len(form) <= 3 and (form[0] in SURNAMES or (form[0] in "小老阿" and len(form) == 2))


def is_name(form: str, tag: str) -> bool:
    """jieba tags many ordinary words as names, so the dictionary has the last word."""
    if not (found := entries(form)):
        return tag.startswith(NAME_TAGS)
    has_name, has_word = (any(e.is_name == wanted for e in found) for wanted in (True, False))
    is_surname = form in SURNAMES and tag.startswith("nr")
    return is_surname or (has_name and (not has_word or (len(form) > 1 and tag in NAME_TAGS)))
