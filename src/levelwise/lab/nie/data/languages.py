"""What the experiment needs of a language. A word's level depends on its form alone."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cache
from typing import Protocol

import regex
from wordfreq import top_n_list

from levelwise.core.requests import Request
from levelwise.core.scales import CEFR, HSK, Language
from levelwise.languages.chinese import CHINESE
from levelwise.languages.chinese import classroom as chinese_classroom
from levelwise.languages.chinese import parts_of_speech as usage
from levelwise.languages.chinese import syntax as chinese_syntax
from levelwise.languages.chinese.names import PRONOUNS
from levelwise.languages.chinese.script import simplified
from levelwise.languages.english import ENGLISH, classroom
from levelwise.languages.english import syntax as english_syntax
from levelwise.languages.english.morphology import all_forms, part_of_speech
from levelwise.languages.english.tagger import tag_sentence
from levelwise.languages.examples.complexity import Complexity
from levelwise.languages.grading.word_list import Grade
from levelwise.languages.splitting.tokens import plain_form, tokenize
from levelwise.questions.words import FUNCTION_WORDS

Levels = tuple[tuple[str, str], ...]
"""A word list as pairs. Empty means the built-in list."""


class Lexis(Hashable, Protocol):
    scale: Sequence[str]
    pronouns: frozenset[str]
    entries: dict[str, str]
    """The list's single words, with their levels."""
    stock_names: Mapping[str, Sequence[str]]
    """The names that corpora overuse, and what can stand in for each."""

    def clean(self, sentence: str) -> str | None:
        """None unless it is a whole sentence in the language's own characters."""

    def split(self, sentence: str) -> list[str]:
        """Words and marks, in lower case."""

    def join(self, words: Sequence[str]) -> str: ...

    def grade(self, word: str) -> Grade: ...

    def is_content(self, word: str) -> bool: ...

    def as_keyword(self, word: str) -> str:
        """The form in which a teacher would ask for it."""

    def syntax(self, sentence: str) -> str | None: ...

    def part_of_speech(self, keyword: str, sentence: str) -> str | None:
        """As the product's checks see it. None for a phrase."""

    def is_unfit(self, sentence: str) -> bool: ...


class English:
    scale: Sequence[str] = CEFR
    pronouns = frozenset("i you he she we they me him her us them my your his our their".split())
    _WHOLE = regex.compile(r"[A-Z][A-Za-z\d ,;'-]+[.?!]")

    def __init__(self, request: Request) -> None:
        self._vocabulary = ENGLISH.vocabulary(request)
        self.stock_names: Mapping[str, Sequence[str]] = {
            "Tom": "Adam Ali Ben Carlos Daniel David Jack Leo Omar Paul Peter Sam".split(),
            "Mary": "Alice Amy Ana Emily Emma Hannah Kate Lily Lucy Mia Sara Sofia".split(),
        }
        word_list = self._vocabulary.word_list
        # The built-in list cannot be enumerated, so it is asked about every common word.
        common = (word for word in top_n_list("en", 60_000) if self.grade(word).lemma == word)
        words = word_list.own_entries if request.word_list else common
        self.entries = {w: level for w in words if " " not in w and (level := word_list.level(w))}

    def clean(self, sentence: str) -> str | None:
        plain = " ".join(map(plain_form, sentence.split()))
        return plain if self._WHOLE.fullmatch(plain) else None

    def split(self, sentence: str) -> list[str]:
        return [token.form.lower() for token in tokenize(sentence)]

    def join(self, words: Sequence[str]) -> str:
        text: str = regex.sub(r"\bi\b", "I", regex.sub(r" (?=[,;.?!])", "", " ".join(words)))
        return text[:1].upper() + text[1:]

    def grade(self, word: str) -> Grade:
        return self._vocabulary.grade(word.lower(), "")

    def is_content(self, word: str) -> bool:
        return word.isalpha() and len(word) > 1 and word not in FUNCTION_WORDS

    def as_keyword(self, word: str) -> str:
        return self.grade(word).lemma

    def syntax(self, sentence: str) -> str | None:
        return english_syntax.syntax_of(tag_sentence(sentence))

    def part_of_speech(self, keyword: str, sentence: str) -> str | None:
        tags = (own.tag for own in tag_sentence(sentence) if own.lower in all_forms(keyword))
        return part_of_speech(next(tags, ""))

    def is_unfit(self, sentence: str) -> bool:
        return any(map(classroom.is_unfit, self.split(sentence)))


class Chinese:
    scale: Sequence[str] = HSK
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
        word_list = self._vocabulary.word_list
        self.entries = {w: level for w in word_list.own_entries if (level := word_list.level(w))}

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
        return chinese_syntax.syntax_of(self._vocabulary.segmenter.words(sentence))

    def part_of_speech(self, keyword: str, sentence: str) -> str | None:
        words = self._vocabulary.segmenter.words(sentence)
        places = (range(at, at + 1) for at, word in enumerate(words) if word.form == keyword)
        return next((usage.part_of_speech(words, place) for place in places), None)

    def is_unfit(self, sentence: str) -> bool:
        return chinese_classroom.is_unfit(sentence)


@cache
def lexis_for(language: Language, levels: Levels) -> Lexis:
    return (English if language == "en" else Chinese)(Request(word_list=dict(levels) or None))


@cache
def complexity_of(lexis: Lexis) -> Complexity:
    return Complexity.by_grades(lexis.scale, lexis.grade)
