"""Chinese words that do not belong in a classroom."""

import regex

# Never written, even on request.
_OBSCENE = regex.compile(
    "他妈的|你妈的|肏|操你|傻[逼屄B]|牛逼|屄|屌|鸡巴|婊子|王八蛋|混蛋|狗屎|贱人|杂种|黑鬼|鬼子|色情|做爱"
)
# Written only when the teacher gives them as keywords. Some also spell part of a harmless word.
_SENSITIVE = regex.compile(
    """(?x)
    杀 | 枪 | 子弹 | 炸弹 | 武器 | 恐怖分子 | 尸 | 强奸 | 虐待 | 绑架 | 人质 | 酷刑 | 死刑 | 处死
    | 打死 | 去死(?!记) | 该死 | 上吊(?![着灯]) | 纳粹 | 奴隶
    | 性感(?![冒染]) | 性交(?![通流易]) | 性爱 | 性行为 | 性骚扰 | 裸 | 妓 | 情妇 | 处女(?![作座])
    | 避孕 | 堕胎 | 怀孕 | 乳房 | 内裤 | 阴茎 | 阴道 | 自慰 | 屁
    | 喝酒 | 啤酒 | 白酒 | 红酒 | 葡萄酒 | 酒吧 | 酒鬼 | (?<![陶麻])醉 | 抽烟 | 吸烟
    | 香烟 | 毒品 | 吸毒 | 大麻(?![烦雀袋]) | 海洛因 | 鸦片 | 赌(?!气)
    | 笨蛋 | 白痴 | 蠢 | 傻瓜 | 傻子 | 废物 | 胖子 | 丑八怪 | 闭嘴 | 滚开
    """
)


def is_obscene(text: str) -> bool:
    """Of simplified characters."""
    return bool(_OBSCENE.search(text))


def is_unfit(text: str) -> bool:
    return is_obscene(text) or bool(_SENSITIVE.search(text))
