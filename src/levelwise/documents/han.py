"""Han characters, and the radicals that look just like them and that PDF files often hold."""

import unicodedata

import regex

HAN = regex.compile(r"\p{Han}+")
_KANGXI = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0x2F00, 0x2FD6)}
# Unicode has no normal form for these.
_SUPPLEMENT = str.maketrans(
    "⺎⺏⺒⺓⺛⺟⺠⺽⻁⻄⻅⻆⻉⻋⻑⻒⻓⻔⻘⻙⻚⻛⻜⻝⻡⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯⻰⻱⻲⻳⼾",
    "兀尣巳幺旡母民臼虎西见角贝车長镸长门青韦页风飞食首马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟户",
)
_CHARACTERS = _KANGXI | _SUPPLEMENT


def has_han(text: str) -> bool:
    return bool(HAN.search(text))


def without_radicals(text: str) -> str:
    """Of the same length."""
    return text if text.isascii() else text.translate(_CHARACTERS)
