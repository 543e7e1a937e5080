"""Chinese: HSK levels, words as the lists count them, pinyin and CC-CEDICT."""

from __future__ import annotations

from math import log
from typing import TYPE_CHECKING, ClassVar

from levelwise.languages.protocol import (
    Font,
    Language,
    Proofreading,
    SentenceModels,
    Typography,
    Writing,
)

if TYPE_CHECKING:
    from levelwise.languages.chinese.vocabulary import ChineseVocabulary
    from levelwise.languages.content import Content
    from levelwise.languages.dictionary import Dictionary
    from levelwise.languages.discourse import Discourse
    from levelwise.languages.examples.brief import Brief
    from levelwise.languages.grading.word_list import WordList
    from levelwise.languages.requests import Request, SentenceRequest
    from levelwise.languages.style import Style
    from levelwise.languages.usage.usage import Usage

HSK = ("HSK1", "HSK2", "HSK3", "HSK4", "HSK5", "HSK6", "HSK7-9")


class Chinese(Language):
    code, name, scale = "zh", "Chinese", HSK
    level_aliases: ClassVar = {
        f"HSK{dash}{n}": HSK[min(n, 7) - 1] for dash in ("", "-") for n in range(1, 10)
    }
    level_aliases["HSK-7-9"] = HSK[-1]
    editions = ("2021", "2025", "2.0")
    script = "Han"
    typography = Typography(
        text_size=14,
        headword_size=16,
        line_height=1.8,
        word_space="",
        has_capitals=False,
        has_italics=False,
    )
    characters_per_word = 1.5
    has_questions = True
    # A lemma is simplified, whatever the text's script.
    teaches_lemmas = False
    sentence_models = SentenceModels(
        Writing(
            ("chinese-writer",),
            words=7.0,
            words_per_further_keyword=1.0,
            chances_of_levels=(1, 0.7, 0.45, 0.2, 0.1, 0, 0),
            least_order_lead=6.0,
        ),
        Proofreading("chinese-proofreader", most_rival_fit=0.0, rare_words_fit=True),
        critic="chinese-critic",
    )
    # Three in four of the sentences that the language model would reject are usable.
    least_sense = None
    embedder = "chinese-senses"

    def word_list(self, edition: str | None) -> WordList:
        from levelwise.languages.chinese.hsk import hsk_list

        return hsk_list(edition or self.editions[0])

    def vocabulary(self, request: Request) -> ChineseVocabulary:
        from levelwise.languages.chinese.vocabulary import ChineseVocabulary

        return ChineseVocabulary.for_request(self, request)

    def brief(self, request: SentenceRequest) -> Brief:
        from levelwise.languages.chinese.examples.brief import ChineseBrief

        return ChineseBrief(request, self.vocabulary(request))

    @property
    def content(self) -> Content:
        from levelwise.languages.chinese.content import CONTENT

        return CONTENT

    @property
    def dictionary(self) -> Dictionary:
        from levelwise.languages.chinese.dictionary import Cedict

        return Cedict()

    @property
    def style(self) -> Style:
        from levelwise.languages.chinese.style import ChineseStyle

        return ChineseStyle()

    @property
    def usage(self) -> Usage:
        from levelwise.languages.chinese.usage import USAGE

        return USAGE

    @property
    def discourse(self) -> Discourse:
        from levelwise.languages.chinese.discourse import ChineseDiscourse

        return ChineseDiscourse()

    def plain(self, text: str) -> str:
        from levelwise.languages.chinese.script import simplified

        return simplified(text)

    def other_spellings(self, text: str) -> list[str]:
        from levelwise.languages.chinese.script import simplified, traditional

        return [simplified(text), traditional(text)]

    def east_asian_font(self, sample: str) -> Font:
        from levelwise.languages.chinese.script import is_traditional

        return Font("PMingLiU", "zh-TW") if is_traditional(sample) else Font("SimSun", "zh-CN")

    def pronounce(self, word: str) -> str:
        from levelwise.languages.chinese.pinyin import word_pinyin

        return word_pinyin(self.plain(word))

    def log_frequency(self, word: str) -> float:
        from levelwise.languages.chinese.hsk import zipf

        return (max(zipf(word), 1) - 9) * log(10)


LANGUAGE = CHINESE = Chinese()
