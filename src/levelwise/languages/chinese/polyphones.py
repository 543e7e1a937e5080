"""Characters that are a word by themselves and have several readings, told apart by neighbours."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

import regex

from levelwise.languages.chinese.cedict import entries
from levelwise.languages.splitting.tokens import Tagged

_NOTHING = Tagged("。", 0, 0, "x")
_LONGEST_CLAUSE = 12
_DEGREE = "很 太 真 多 最 更 挺 较 比较 好 非常 特别 十分 这么 那么 多么 越来越 有点 够 越 相当"
_POINTING = "这 那 哪 每 几 各 某 多少"
_MODALS = "是 要 想 会 能 可以 应该 愿意 觉得 知道 请"
_BEFORE_MUST = "们 都 还 就 也 总 可 才 又 非 必须 一定 可能 只 恐怕 至少 先 是 真的"
_BEFORE_NOUN = "的 个 份 件 些 种 这 那 封 项 次"
_BEFORE_VERB = (
    "要 会 没 没有 不 别 能 去 来 想 就 再 得 该 应该 必须 记得 忘记 按时 已经 先 可以 了"
)
_MANNER = "很 太 真 最 更 挺 比较 非常 特别 十分 这么 那么 越来越 有点 有点儿 不错 厉害 怎么样 像"
_DUTIES = "花 带 用 坐 先 小心 注意 有 去 买 交 靠 等 排队 提前 戴 找 问 好好 马上 赶快 早点"
_PRIZE = regex.compile(
    r"第|感冒|满分|金牌|[\d一二两三四五六七八九十百]*分(?!钟|开)|.{0,2}[病癌症奖军]"
)
_ADVERB_END = regex.compile(
    r"(?:(.)\1|(..)\2|一(.)[又接]?着?一\3|[很更太不么常].|[般似样]|一五一十)\Z"
)
_GIVEN_BACK = regex.compile(
    r"了|回[去来]?\Z|[钱书债款账车]|贷款|信用卡|房贷|完了?\Z|[清掉]\b|清了|不[起了]\b|得起\b"
)
_GIFT = regex.compile(r"给了?(?:[我你他她]们?|\p{Han}{2,3})[一两几][个本张件些份]")


class Around(NamedTuple):
    before: Tagged
    after: Tagged
    earlier: str
    """The clause up to the word."""
    opening: Sequence[Tagged]
    """The same, as words."""
    rest: Sequence[Tagged]
    """The clause after the word."""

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
    """dé is to get, děi is must, and de joins a verb to how it is done."""
    is_noun = len(at.opening) > 1 and at.opening[-2].form in _BEFORE_NOUN.split()
    follows_verb = _is_predicate(at.before) and not at.follows(f"{_MODALS} {_BEFORE_MUST}")
    later = "".join(word.form for word in at.rest)
    has_prize = at.precedes("了 过 到") or _PRIZE.match(later)
    if at.precedes("了 过") and _PRIZE.match(later, 1):
        return "de2"
    if at.follows("不"):
        return "de5" if len(at.opening) > 1 and _is_predicate(at.opening[-2]) else "de2"
    if (has_prize and (not follows_verb or is_noun)) or (at.follows("先 多") and not at.rest):
        return "de2"
    is_time = at.before.tag == "t" and not at.precedes(_MANNER)
    has_subject = at.follows(_BEFORE_MUST) or at.before.tag in ("r", "x", "c") or is_time
    if has_subject or (at.follows("觉得 想 知道") and at.precedes(_DUTIES)):
        return "dei3"
    if follows_verb:
        is_task = is_noun or (len(at.before.form) > 1 and at.before.tag[0] not in "ab")
        return "dei3" if is_task and (at.precedes(_DUTIES) or at.after.tag == "t") else "de5"
    is_short = len(at.before.form) == 1 and not is_noun and not at.follows("事 人 钱 书 个 这 那")
    return "de5" if is_short or at.precedes(f"{_MANNER} 不") or not at.rest else "dei3"


def _is_predicate(word: Tagged) -> bool:
    """jieba takes many verbs and adjectives for nouns."""
    senses = (entry.senses[0] for entry in entries(word.form))
    return word.tag[0] in "vazib" or any(sense.startswith("to ") for sense in senses)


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
    """dì is the ground, and de ends an adverb."""
    if _is_adverb(at):
        return "de5"
    is_object = at.before.tag[0] in "pqumxr" or len(at.before.form) == 1
    is_subject = at.precedes(f"{_MANNER} 上 里 下 是") and at.before.tag[0] in "nstf"
    return "di4" if is_object or is_subject or at.ends_clause else "de5"


def _is_adverb(at: Around) -> bool:
    """Whether what comes before says how: 慢慢, 一个一个, 很快 or 头也不回."""
    is_manner = len(at.before.form) > 1 and (at.before.tag[0] in "azilo" or at.before.tag == "d")
    is_time = at.follows("已经 正在 曾经 还是 就是")
    is_manner = is_manner or (at.follows("快 慢 多 早 这么 那么") and not at.ends_clause)
    return bool(_ADVERB_END.search(at.earlier)) or (is_manner and not is_time)


def _huan(at: Around) -> str:
    """huán is to give back, and hái is still or also."""
    later = "".join(word.form for word in at.rest)
    if at.ends_clause or _GIVEN_BACK.match(later):
        return "huan2"
    forms = [word.form for word in at.opening]
    handled = at.opening[forms.index("把") + 1 :] if "把" in forms else ()
    if handled and at.precedes("给 到 我 你 他 她 我们 你们 他们 她们 上 过去"):
        return "huan2"
    if at.precedes("给"):
        # In 还给我买了书, the verb is yet to come.
        has_verb = any(word.tag[0] == "v" and word.form != "给" for word in at.rest[2:])
        has_gift = bool(_GIFT.match(later)) and not at.follows(_BEFORE_VERB)
        return "hai2" if has_verb or has_gift else "huan2"
    is_pronoun = at.precedes("我 你 您 他 她 我们 你们 他们 她们")
    has_object = at.after.tag[0] in "nm" and not _is_predicate(at.after) and not at.precedes("没")
    return "huan2" if is_pronoun or (has_object and at.follows(_BEFORE_VERB)) else "hai2"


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
    # jieba joins these, though the first character may belong to the word before.
    "地上": lambda at: "de5 shang4" if _ADVERB_END.search(at.earlier) else "",
    "地下": lambda at: "de5 xia4" if _ADVERB_END.search(at.earlier) else "",
    "得到": lambda at: "de5 dao4" if at.follows("买 找 看 听 做 吃 办 收 猜 闻") else "",
    "谁": lambda at: "shei2",
}


def reading_in_context(words: Sequence[Tagged], index: int) -> str | None:
    """Its syllables, with spaces between them. Nothing for a word that no rule settles."""
    if not (rule := _RULES.get(words[index].form)):
        return None
    first = index
    while first and index - first < _LONGEST_CLAUSE and words[first - 1].is_word:
        first -= 1
    before = words[index - 1] if index else _NOTHING
    after = words[index + 1] if index + 1 < len(words) else _NOTHING
    opening = words[first:index]
    rest = list(takewhile(lambda word: word.is_word, words[index + 1 : index + _LONGEST_CLAUSE]))
    return rule(Around(before, after, "".join(word.form for word in opening), opening, rest))
