"""Chinese: HSK levels, words as the lists count them, pinyin and CC-CEDICT."""

from __future__ import annotations

from math import log
from typing import TYPE_CHECKING

from levelwise.core.scales import HSK
from levelwise.languages.protocol import Language, Proofreading, SentenceModels, Writing

if TYPE_CHECKING:
    from levelwise.core.requests import Request, SentenceRequest
    from levelwise.languages.chinese.vocabulary import ChineseVocabulary
    from levelwise.languages.dictionary import Dictionary
    from levelwise.languages.examples.brief import Brief
    from levelwise.languages.grading.word_list import WordList


class Chinese(Language):
    code, name, scale = "zh", "Chinese", HSK
    editions = ("2021", "2025", "2.0")
    script = "Han"
    sentence_models = SentenceModels(
        Writing(
            "chinese-writer",
            words=7.0,
            words_per_further_keyword=1.0,
            chances_of_levels=(1, 0.7, 0.45, 0.2, 0.1, 0, 0),
        ),
        Proofreading(
            "chinese-proofreader",
            least_fluency=-2.6,
            least_function_word=-4.0,
            least_keyword_fit=0.0,
            least_mean_fit=3.5,
        ),
        critic="chinese-critic",
    )
    sense_prompt, least_sense = "sense-zh", 1.0
    embedder = "chinese-senses"

    def word_list(self, edition: str | None) -> WordList:
        from levelwise.languages.chinese.hsk import hsk_list

        return hsk_list(edition or self.editions[0])

    def vocabulary(self, request: Request) -> ChineseVocabulary:
        from levelwise.languages.chinese.vocabulary import ChineseVocabulary

        return ChineseVocabulary.for_request(self, request)

    def brief(self, request: SentenceRequest) -> Brief:
        from levelwise.languages.chinese.examples.brief import ChineseBrief

        return ChineseBrief.for_request(request, self.vocabulary(request))

    @property
    def dictionary(self) -> Dictionary:
        from levelwise.languages.chinese.dictionary import Cedict

        return Cedict()

    def plain(self, text: str) -> str:
        from levelwise.languages.chinese.script import simplified

        return simplified(text)

    def pronounce(self, word: str) -> str:
        from levelwise.languages.chinese.pinyin import word_pinyin

        return word_pinyin(self.plain(word))

    def log_frequency(self, word: str) -> float:
        from levelwise.languages.chinese.hsk import zipf

        return (max(zipf(word), 1) - 9) * log(10)


LANGUAGE = CHINESE = Chinese()
