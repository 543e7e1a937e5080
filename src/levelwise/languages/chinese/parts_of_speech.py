"""A Chinese word's part of speech in its sentence. jieba gives a word the same one everywhere."""

import json
from collections.abc import Sequence
from functools import cache

import numpy as np

from levelwise.core.regression import WEIGHTS
from levelwise.languages.splitting.tokens import Tagged

PARTS = ("NOUN", "VERB", "ADJ", "ADV", None)
# Words that say the same of what follows them, and are each too rare in the labels to learn it.
_GROUPS = {
    word: group
    for group, words in {
        "degree": "很 非常 太 最 更 挺 真 特别 十分 比较 这么 那么 有点儿 有点",
        "helper": "不 没 别 要 会 想 能 可以 应该 必须 正在 已经 一起 请 去 地 愿意 打算 开始 继续",
        "pointer": "的 这 那 个 些 种 这个 那个 这些 那些 一些 很多 把 有",
    }.items()
    for word in words.split()
}
_EDGE = Tagged("#", 0, 0, "#")


def part_of_speech(words: Sequence[Tagged], use: range) -> str | None:
    weights = _weights()
    scores = np.sum([weights[name] for name in features(words, use) if name in weights], axis=0)
    return PARTS[scores.argmax()]


def is_used_as(part: str, words: Sequence[Tagged], use: range) -> bool:
    """认真 in 认真地 is an adjective to a dictionary, and an adverb to many a learner."""
    tells_how = [word.form for word in words[use.stop : use.stop + 1]] == ["地"]
    return part == part_of_speech(words, use) or (part == "ADV" and tells_how)


def features(words: Sequence[Tagged], use: range) -> list[str]:
    """The word, the two on each side of it, and their usual parts of speech."""
    earlier, before = [_EDGE, _EDGE, *words[: use.start]][-2:]
    after, later = [*words[use.stop :], _EDGE, _EDGE][:2]
    form, tag = "".join(words[at].form for at in use), words[use[-1]].tag
    left, own, right = before.tag[0], tag[0], after.tag[0]
    return [
        "always",
        f"word {form}",
        f"tag {tag}",
        f"size {min(len(form), 4)} {own}",
        f"ending {form[-1]}",
        f"before {before.form}",
        f"after {after.form}",
        f"group {_GROUPS.get(before.form)}",
        f"group and tag {_GROUPS.get(before.form)} {own}",
        f"before and tag {before.form} {own}",
        f"tag and after {own} {after.form}",
        f"tags before {left} {own}",
        f"tags after {own} {right}",
        f"tags around {left} {right}",
        f"two before {earlier.tag[0]} {left}",
        f"two after {right} {later.tag[0]}",
        f"word and left {form} {left}",
        f"word and right {form} {right}",
    ]


@cache
def _weights() -> dict[str, list[float]]:
    return dict(json.loads((WEIGHTS / "chinese-usage.json").read_bytes()))
