"""Chinese in the experiment: simplified and segmented, on the HSK scale."""

from collections.abc import Mapping, Sequence

import regex

from levelwise.languages.chinese import CHINESE, classroom, parts_of_speech
from levelwise.languages.chinese.names import PRONOUNS
from levelwise.languages.chinese.script import simplified
from levelwise.languages.chinese.syntax import syntax_of
from levelwise.languages.grading.word_list import Grade
from levelwise.languages.requests import Request


class Chinese:
    scale: Sequence[str] = CHINESE.scale
    pronouns = PRONOUNS
    _WHOLE = regex.compile(r"\p{Han}[\p{Han}\d，、；]+[。？！]")
    _WIDE = str.maketrans(",;?!.", "，；？！。")
    _FUNCTION_WORDS = pronouns | frozenset(
        "的 地 得 了 着 过 吗 呢 吧 啊 们 个 是 在 有 不 没 很 也 都 就 和 这 那 一 把 被".split()
    )

    def __init__(self, request: Request) -> None:
        self._vocabulary = CHINESE.vocabulary(request)
        self.stock_names: Mapping[str, Sequence[str]] = {
            "汤姆": "哥哥 弟弟 爸爸 爷爷 老师 我的朋友".split(),
            "玛丽": "姐姐 妹妹 妈妈 奶奶".split(),
        }

    def entries(self) -> dict[str, str]:
        word_list = self._vocabulary.word_list
        return {w: level for w in word_list.own_entries if (level := word_list.level(w))}

    def clean(self, sentence: str) -> str | None:
        plain = simplified("".join(sentence.split())).translate(self._WIDE)
        return plain if self._WHOLE.fullmatch(plain) else None

    def split(self, sentence: str) -> list[str]:
        return [word.form for word in self._vocabulary.segmenter.words(sentence)]

    def join(self, words: Sequence[str]) -> str:
        return "".join(words)

    def grade(self, word: str) -> Grade:
        return self._vocabulary.grade(word)

    def is_content(self, word: str) -> bool:
        return word.isalpha() and word not in self._FUNCTION_WORDS

    def as_keyword(self, word: str) -> str:
        return word

    def syntax(self, sentence: str) -> str | None:
        return syntax_of(self._vocabulary.segmenter.words(sentence))

    def part_of_speech(self, keyword: str, sentence: str) -> str | None:
        words = self._vocabulary.segmenter.words(sentence)
        places = (range(at, at + 1) for at, word in enumerate(words) if word.form == keyword)
        return next((parts_of_speech.part_of_speech(words, place) for place in places), None)

    def is_unfit(self, sentence: str) -> bool:
        return classroom.is_unfit(sentence)
