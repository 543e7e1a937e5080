"""Characters that are a word by themselves and have several readings, told apart by neighbours."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from levelwise.text.chinese.chunks import Chunk

_NOTHING = Chunk("。", "x", ())
_LONGEST_CLAUSE = 12
_DEGREE = "很 太 真 多 最 更 挺 较 比较 好 非常 特别 十分 这么 那么 多么 越来越 有点 够 越 相当"
_POINTING = "这 那 哪 每 几 各 某 多少"
_MODALS = "是 要 想 会 能 可以 应该 愿意 觉得 知道 请"
_BEFORE_MUST = "们 都 还 就 也 总 可 才 又 非 必须 一定 可能 只 恐怕 至少 先 是 真的"


class Around(NamedTuple):
    before: Chunk
    after: Chunk
    earlier: str
    """The clause up to the word."""

    def follows(self, words: str) -> bool:
        return self.before.form in words.split()

    def precedes(self, words: str) -> bool:
        return self.after.form in words.split()

    @property
    def follows_number(self) -> bool:
        return self.before.tag == "m" or self.follows(_POINTING)

    @property
    def follows_predicate(self) -> bool:
        return self.before.tag[0] in "vazi" and not self.follows(_MODALS)

    @property
    def ends_clause(self) -> bool:
        return not self.after.is_word or self.precedes("吗 吧 啊 呢 的")


def _de(at: Around) -> str:
    is_gotten = at.precedes("了 过 到 分 第一 感冒") or at.after.form[-1] in "病癌症奖军"
    if at.follows("不") or (is_gotten and not at.follows_predicate):
        return "de2"
    has_subject = at.follows(_BEFORE_MUST) or at.before.tag in ("r", "t", "x", "c", "nr")
    needs_verb = at.after.tag[0] in "vm" and at.before.tag[0] in "nd" and len(at.before.form) > 1
    return "dei3" if has_subject or needs_verb else "de5"


def _chang(at: Around) -> str:
    if at.follows(f"{_DEGREE} 米 厘米 公里"):
        return "chang2"
    has_result = at.after.form[0] in "得着出满大高胖成在到起" or at.follows("会 能 开始 正在 在")
    has_grown = at.precedes("了") and not any(w in at.earlier for w in ("时间", "头发", "太"))
    is_title = len(at.before.form) > 1 and at.before.form[-1] in "部队会组事"
    return "zhang3" if has_result or has_grown or is_title else "chang2"


def _xing(at: Around) -> str:
    is_all_right = at.follows("这 那") and (at.ends_clause or at.precedes("不"))
    return "hang2" if at.follows_number and not is_all_right else "xing2"


def _di(at: Around) -> str:
    is_object = at.before.tag[0] in "pqumx" or (at.before.tag == "v" and len(at.before.form) == 1)
    return "di4" if is_object or at.ends_clause or at.precedes("上 里 下") else "de5"


def _huan(at: Around) -> str:
    has_object = at.follows("要 会 没 能 去 来 想 就 再") and at.after.tag[0] in "rn"
    return "huan2" if has_object or at.precedes("给 钱 书 了 回") or at.ends_clause else "hai2"


def _zhe(at: Around) -> str:
    return "zhao2" if at.follows("不 得") or (at.follows("睡") and at.precedes("了")) else "zhe5"


def _wei(at: Around) -> str:
    takes_as = "以" in at.earlier.replace("可以", "").replace("所以", "")
    is_becoming = at.before.tag == "v" and at.follows_predicate and at.after.tag != "r"
    return "wei2" if takes_as or is_becoming or at.after.tag == "m" else "wei4"


def _liao(at: Around) -> str:
    """`吃不了`, but not the `我不了` that declines an offer."""
    can_or_cannot = (
        at.follows("不 得") and len(at.earlier) > 1 and at.earlier[-2] not in "我你他她们就"
    )
    return "liao3" if can_or_cannot and (at.follows("不") or at.ends_clause) else "le5"


def _zhi(at: Around) -> str:
    is_counting = at.follows_number or (at.follows("是 有 养 买") and at.after.tag[0] == "n")
    is_only = at.follows("这 那") and at.precedes("是 能 会 有 要")
    return "zhi1" if is_counting and not is_only else "zhi3"


def _shu(at: Around) -> str:
    is_noun = at.before.tag in ("n", "q", "uj") and at.after.tag[0] != "u"
    return "shu4" if is_noun or at.after.form[0] in "十百千万年" else "shu3"


def _chong(at: Around) -> str:
    is_again = at.after.tag == "v" and len(at.after.form) == 1 and not at.follows(_DEGREE)
    return "chong2" if is_again else "zhong4"


def _bei(at: Around) -> str:
    carries = at.precedes("着 起 包 书包 上") and not at.follows("的 在 我 你 他 她 马")
    return "bei1" if carries else "bei4"


def _guo(at: Around) -> str:
    return "guo5" if at.follows_predicate and not at.follows("穿 走 跑 飞 游 跳") else "guo4"


_RULES: dict[str, Callable[[Around], str]] = {
    "得": _de,
    "长": _chang,
    "行": _xing,
    "地": _di,
    "还": _huan,
    "着": _zhe,
    "为": _wei,
    "了": _liao,
    "只": _zhi,
    "数": _shu,
    "重": _chong,
    "背": _bei,
    "过": _guo,
    "种": lambda at: "zhong3" if at.follows_number or at.follows("是") else "zhong4",
    "干": lambda at: "gan1" if at.follows(f"{_DEGREE} 擦 晒 吹 烘 变") else "gan4",
    "倒": lambda at: "dao3" if at.precedes("了 在 下") or at.follows_predicate else "dao4",
    "空": lambda at: "kong4" if at.follows("有 没 没有 抽") else "kong1",
    "量": lambda at: "liang4" if at.before.tag[0] in "nu" and not at.precedes("了") else "liang2",
    "个": lambda at: "ge5" if at.before.is_word else "ge4",
    "觉": lambda at: "jiao4",
    "教": lambda at: "jiao1",
    "弹": lambda at: "tan2",
    "谁": lambda at: "shei2",
}


def reading_in_context(words: Sequence[Chunk], index: int) -> str | None:
    """None for a word that has no rule."""
    if not (rule := _RULES.get(words[index].form)):
        return None
    first = index
    while first and index - first < _LONGEST_CLAUSE and words[first - 1].is_word:
        first -= 1
    before = words[index - 1] if index else _NOTHING
    after = words[index + 1] if index + 1 < len(words) else _NOTHING
    return rule(Around(before, after, "".join(word.form for word in words[first:index])))
