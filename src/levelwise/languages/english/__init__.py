"""English: CEFR-J levels, a tagger, inflections and WordNet."""

from __future__ import annotations

from typing import TYPE_CHECKING

from levelwise.languages.protocol import Language, Proofreading, SentenceModels, Writing

if TYPE_CHECKING:
    from levelwise.languages.content import Content
    from levelwise.languages.dictionary import Dictionary
    from levelwise.languages.discourse import Discourse
    from levelwise.languages.english.vocabulary import EnglishVocabulary
    from levelwise.languages.examples.brief import Brief
    from levelwise.languages.grading.word_list import WordList
    from levelwise.languages.requests import Request, SentenceRequest
    from levelwise.languages.style import Style
    from levelwise.languages.usage.usage import Usage

CEFR = ("A1", "A2", "B1", "B2", "C1", "C2")


class English(Language):
    code, name, scale = "en", "English", CEFR
    has_questions = True
    readers = ("reader", "entailment")
    sentence_models = SentenceModels(
        Writing(
            ("sentence-writer", "small-sentence-writer"),
            words=8.5,
            words_per_further_keyword=0.5,
            chances_of_levels=(1, 0.6, 0.3, 0.1, 0, 0),
            least_order_lead=9.0,
            takes_turns=True,
        ),
        Proofreading("proofreader", most_rival_fit=1.0),
        critic="critic",
        ranking="sentence-ranking-en",
    )
    least_sense = 0.0
    embedder = "english-senses"

    def word_list(self, edition: str | None) -> WordList:
        from levelwise.languages.english.cefrj import CEFR_J

        return CEFR_J

    def vocabulary(self, request: Request) -> EnglishVocabulary:
        from levelwise.languages.english.vocabulary import EnglishVocabulary

        return EnglishVocabulary.for_request(self, request)

    def brief(self, request: SentenceRequest) -> Brief:
        from levelwise.languages.english.examples.brief import EnglishBrief

        return EnglishBrief(request, self.vocabulary(request))

    @property
    def content(self) -> Content:
        from levelwise.languages.english.content import CONTENT

        return CONTENT

    @property
    def dictionary(self) -> Dictionary:
        from levelwise.languages.english.dictionary import EnglishDictionary

        return EnglishDictionary()

    @property
    def style(self) -> Style:
        from levelwise.languages.english.style import EnglishStyle

        return EnglishStyle()

    @property
    def usage(self) -> Usage:
        from levelwise.languages.english.usage import USAGE

        return USAGE

    @property
    def discourse(self) -> Discourse:
        from levelwise.languages.english.discourse import EnglishDiscourse

        return EnglishDiscourse()

    def reads_as_own(self, text: str) -> bool:
        from levelwise.languages.english.detection import is_english

        return is_english(text)


LANGUAGE = ENGLISH = English()
