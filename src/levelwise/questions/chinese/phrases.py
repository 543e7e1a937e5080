"""A Chinese sentence's words, with names and titles in one piece, and what a run of them is."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import regex

from levelwise.languages.chinese.content import POINTERS, THIRD_PERSON
from levelwise.languages.chinese.names import SURNAMES, TITLES, starts_like_a_name
from levelwise.languages.splitting.tokens import Tagged

Words = Sequence[Tagged]

WOMEN = frozenset("妈妈 母亲 姐姐 妹妹 奶奶 外婆 阿姨 妻子 女儿 女孩 女士 小姐 太太 姑娘".split())
MEN = frozenset("爸爸 父亲 哥哥 弟弟 爷爷 外公 叔叔 丈夫 儿子 男孩 先生 小伙子".split())
_ROLES = frozenset(
    """朋友 同事 邻居 同屋 队友 司机 警察 服务员 售货员 护士 导游 记者 顾客 客人 老人 孩子 学生 父母
    家人 专家 教练 商人 农民 工人 作家 画家 科学家 国王 皇帝 主人 房东""".split()
)
# Those that textbooks give their foreign pupils.
_FOREIGN = frozenset("大卫 玛丽 安娜 麦克 迈克 汤姆 约翰 杰克 彼得 丽莎 山本 琳达".split())
_PEOPLE = WOMEN | MEN | TITLES | _ROLES
# jieba gives a word one tag everywhere, and often the wrong one for these.
_OPENERS = frozenset(
    """是 为 有 在 于 由 被 把 将 给 对 从 自 向 跟 以 用 因 比 也 都 就 才 还 又 再 却 则 便 亦 曾
    已 仍 很 最 更 太 不 没 未 会 能 可 要 想 应 需 共 约 只 正 现 原 乃 即 可以 应该 必须 可能 已经
    曾经 正在 非常 十分 特别 常常 经常 一直 主要 一共 只好 终于 因为 由于 为了 位于 出生 毕业 成立
    通常 一般 首次 正式 成功 逐渐 开始 决定 建议 希望 习惯 喜欢 需要 突然 免费 重新 每
    打算 准备 学 教 玩 爬 跑 养
    又称 又名 简称 原名 俗称 亦称 分布 生活 在家 著有 广泛 生于""".split()
)
_BEFORE_A_NOUN = frozenset("的 盆 束 朵 杯 碗 瓶 份 场 台".split())
_QUANTIFIERS = frozenset("很多 许多 一些 不少 大部分 部分 一半 所有".split())
_UNCLEAR = (
    THIRD_PERSON
    | POINTERS
    | set("你 您 你们 当中 此时 当时 当地 其中 其他 上述 以下 之 本".split())
)
_POINTING = regex.compile(r"[这那该此]|[同次翌当][年月日]|两[人者]|[前后]者")
_VAGUE = regex.compile(
    "等|之一|自己|未知|[很许过]多|不少|一些|大量|大?部[分份]|多[个种部次]|其他|各"
)
_ASIDE = regex.compile(r"[（(][^（()）]*[)）]")
_AFTER_A_NAME = (
    "到开有想说在去是也就很把给对要会买看问叫住用带坐帮教写吃喝找送还都又才从跟被没不每最"
)
_FAMILIAR_NAME = f"[小老][{''.join(sorted(SURNAMES))}]"
_TITLE = r"《[^《》]+》|[“「][^“”「」，。！？]{1,12}[”」]"


def line_of(words: Iterable[Tagged]) -> str:
    return "".join(own.form for own in words)


def spans_of(words: Words) -> list[tuple[int, int]]:
    """Each word's offsets in their line."""
    spans, at = [], 0
    for word in words:
        spans.append((at, at := at + len(word.form)))
    return spans


def whole_words(words: Words, start: int, end: int) -> list[Tagged]:
    """Those at these offsets of their line, or none if that would cut one."""
    spans = spans_of(words)
    inside = [own for own, (a, b) in zip(words, spans, strict=True) if start <= a and b <= end]
    return inside if len(line_of(inside)) == end - start else []


def tidied(words: Words, names: Iterable[str]) -> list[Tagged]:
    """Without asides in brackets. A title, a foreign name and each of `names` is one word."""
    asides = [own.span() for own in _ASIDE.finditer(line_of(words))]
    spans = zip(words, spans_of(words), strict=True)
    kept = [own for own, (at, _) in spans if not any(a <= at < b for a, b in asides)]
    kept = list(_names_freed(kept))
    dots = [at for at, own in enumerate(kept) if at and own.form == "·"]
    dotted = [line_of(kept[at - 1 : at + 2]) for at in dots]
    parted = [
        first.form + second.form
        for first, second in pairwise(kept)
        if first.tag == "nr" and first.form in SURNAMES
        if len(second.form) == 1 and second.tag in ("a", "n", "ng", "g", "nr", "tg", "zg")
    ]
    for pattern in (_TITLE, _FAMILIAR_NAME, *map(regex.escape, (*names, *dotted, *parted))):
        for match in regex.finditer(pattern, line_of(kept)):
            if run := whole_words(kept, *match.span()):
                at = kept.index(run[0])
                kept[at : at + len(run)] = [Tagged(match[0], run[0].start, run[-1].end, "nr")]
    return kept


def _names_freed(words: Words) -> Iterator[Tagged]:
    """jieba often takes the word after a name of two characters for a third, as in 王芳开了."""
    for word in words:
        is_a_name = word.tag == "nr" and len(word.form) == 3 and word.end - word.start == 3
        if is_a_name and word.form[2] in _AFTER_A_NAME and starts_like_a_name(word.form[:2]):
            yield Tagged(word.form[:2], word.start, word.end - 1, "nr")
            yield Tagged(word.form[2], word.end - 1, word.end, "v")
        else:
            yield word


def opens_a_predicate(words: Words, at: int) -> bool:
    word, before, after = words[at], line_of(words[:at][-1:]), line_of(words[at + 1 : at + 2])
    if before == "的" and word.form != "是":
        return False
    if word.form in _OPENERS or word.form in _QUANTIFIERS:
        return word.form in _OPENERS
    return after == "了" or (after != "的" and word.tag in ("v", "d", "p", "ad", "zg"))


def is_noun_phrase(words: Words) -> bool:
    """A verb may stand in it only before a 的, as in 关于茶的书."""
    if not words or words[0].form in ("的", "了", "着", "过", "于", "和", "与", "、"):
        return False
    after_de = max((at + 1 for at, own in enumerate(words) if own.form == "的"), default=0)
    head = words[after_de:]
    if not head or any(not own.is_word and own.form != "、" and own.tag != "nr" for own in words):
        return False
    is_named = head[-1].tag[0] in "nsfjk" or head[-1].tag in ("vn", "an", "l", "eng")
    opens_a_clause = words[0].form in ("到", "以", "被") or words[-1].form in ("后", "时")
    follows_a_marker = line_of(words[-2:-1]) in _BEFORE_A_NOUN
    # After 的 or a measure word, as in 一封感谢信, a verb is part of a noun.
    verbs = [
        own
        for before, own in pairwise([words[after_de - 1] if after_de else words[0], *head])
        if before.form not in _BEFORE_A_NOUN and before.tag != "q"
        if own.tag in ("v", "p", "ul", "uz") or own.form in _OPENERS
    ]
    return not verbs and not opens_a_clause and (is_named or follows_a_marker)


def is_person(words: Words) -> bool:
    if not words or words[-1].form[0] in "《“「":
        return False
    last = words[-1]
    is_foreign = "·" in last.form or last.form in _FOREIGN
    is_name = is_foreign or (last.tag == "nr" and _is_chinese_name(last.form))
    return is_name or last.form in _PEOPLE


def is_individual(words: Words) -> bool:
    """One person, whom 他 or 她 could stand for: not 孩子 or 顾客, which may be any."""
    return is_person(words) and words[-1].form not in _ROLES


def _is_chinese_name(form: str) -> bool:
    is_place = form[-1] in "省市县区镇村岛山河湖海州城江国朝代" and len(form) > 1
    is_lone_surname = form in SURNAMES
    return starts_like_a_name(form) and not is_place and not is_lone_surname


def is_vague(words: Words) -> bool:
    """As an answer, it would say too little, or not be the only one."""
    return bool(_VAGUE.search(line_of(own for own in words if own.tag != "nr")))


def is_unclear(words: Words) -> bool:
    """It points to something outside itself."""
    return any(
        own.form in _UNCLEAR or (own.tag != "nr" and _POINTING.match(own.form)) for own in words
    ) or bool(regex.search("[同次翌当]年|两人", line_of(words)))
