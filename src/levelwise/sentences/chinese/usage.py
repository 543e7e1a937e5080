"""A Chinese word's part of speech in its sentence. jieba gives a word the same one everywhere."""

from collections.abc import Sequence

from levelwise.text.chinese.chunks import Chunk

_USUAL = {"n": "NOUN", "v": "VERB", "a": "ADJ", "d": "ADV"}
_DEGREES = frozenset("很 非常 太 最 更 挺 真 特别 十分 比较 这么 那么 有点儿 有点".split())
_BEFORE_A_VERB = frozenset("不 没 别 要 会 想 能 可以 应该 必须 正在 已经 一起 请 去 地".split())
_BEFORE_A_NOUN = frozenset("的 这 那 个 些 种 这个 那个 这些 那些 一些 一个 很多 把 有".split())
_ASPECTS = frozenset("了 着 过".split())


def part_of_speech(words: Sequence[Chunk], use: range) -> str | None:
    before = words[use.start - 1] if use.start else None
    after = words[use.stop].form if use.stop < len(words) else ""
    usual = _USUAL.get(words[use.stop - 1].tag[0])
    if after == "地" or usual == "ADV":
        return "ADV"
    if before and before.form in _DEGREES:
        # Verbs of feeling take a degree too, as in 很喜欢, and then an object.
        return "VERB" if usual == "VERB" and after.isalpha() and after != "的" else "ADJ"
    if before and (before.form in _BEFORE_A_NOUN or before.tag == "q") and after not in _ASPECTS:
        return "ADJ" if usual == "ADJ" and after.isalpha() else "NOUN"
    follows_a_helper = before and (before.form in _BEFORE_A_VERB or before.tag == "d")
    has_an_object = after.isalpha() and after != "的"
    is_predicate = follows_a_helper or (after in _ASPECTS and not (before and before.tag == "v"))
    if is_predicate and (usual != "ADJ" or has_an_object):
        return "ADJ" if usual == "ADJ" and after == "了" else "VERB"
    return usual
