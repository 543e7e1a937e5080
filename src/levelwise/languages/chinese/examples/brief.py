"""How a Chinese sentence is decoded, analysed and checked."""

from collections.abc import Sequence
from dataclasses import replace

import regex
from tokenizers import Tokenizer

from levelwise.core.errors import InputError, quote
from levelwise.languages.chinese.classroom import is_obscene
from levelwise.languages.chinese.examples import checks
from levelwise.languages.chinese.examples.constraints import Constraints
from levelwise.languages.chinese.examples.merging import uses_of
from levelwise.languages.chinese.names import PRONOUNS
from levelwise.languages.chinese.parts_of_speech import is_used_as
from levelwise.languages.chinese.pinyin import sentence_pinyin
from levelwise.languages.chinese.script import is_traditional, simplified, traditional
from levelwise.languages.examples import promises
from levelwise.languages.examples.brief import Brief
from levelwise.languages.examples.draft import SOMEONE, Draft, Role
from levelwise.languages.examples.keywords import Keyword, split_part
from levelwise.languages.grading.vocabulary import Vocabulary
from levelwise.languages.splitting.tokens import Tagged

_KEYWORD = regex.compile(r"(?=.*\p{Han})[\p{Han}A-Za-z\d]+")
_LONGEST_KEYWORD = 12
# jieba's particles, prepositions and measure words.
_FUNCTION_TAGS = ("u", "y", "p", "q")


class ChineseBrief(Brief):
    rules = (*promises.RULES, *checks.RULES)
    common_names = frozenset("小明 小红 小王 小李 小张 李明 王明 大卫 玛丽 安娜 上海".split())

    @staticmethod
    def keyword(typed: str, vocabulary: Vocabulary) -> Keyword:
        bare, part = split_part(typed)
        word = "".join(bare.split())
        if len(word) > _LONGEST_KEYWORD:
            fault = f"is too long. Keep it within {_LONGEST_KEYWORD} characters."
        elif not _KEYWORD.fullmatch(word):
            fault = "is not a Chinese word or phrase. Write it in characters, with no punctuation."
        elif is_obscene(plain := simplified(word)):
            fault = "is unfit for a classroom. Choose another."
        else:
            return Keyword(plain, word, part, size=len(vocabulary.tag_line(plain)))
        raise InputError(f"The keyword {quote(bare)} {fault}")

    def analyse(self, text: str) -> Draft:
        """Its script follows the keywords'."""
        draft = super().analyse(simplified("".join(text.split())))
        typed = "".join(keyword.written for keyword in self.keywords)
        letters = list(traditional(draft.plain) if is_traditional(typed) else draft.plain)
        for keyword, uses in zip(self.keywords, draft.uses, strict=True):
            for use in uses:
                # Conversion has choices, such as 裡 or 裏, and the teacher has made this one.
                letters[draft.tokens[use[0]].start : draft.tokens[use[-1]].end] = keyword.written
        written = "".join(letters)
        [words] = self.vocabulary.words(written, [draft.tokens])
        return replace(draft, text=written, words=words, pinyin=sentence_pinyin(draft.tokens))

    def uses(self, keyword: Keyword, tokens: Sequence[Tagged]) -> list[range]:
        return uses_of(keyword.text, tokens)

    def role(self, word: Tagged) -> tuple[Role, str]:
        if word.tag == "nr":
            return "name", SOMEONE
        form = SOMEONE if word.form in PRONOUNS else word.form
        return "function" if word.tag.startswith(_FUNCTION_TAGS) else "content", form

    def is_used_as(self, part: str, tokens: Sequence[Tagged], use: range) -> bool:
        return is_used_as(part, tokens, use)

    def constraints(self, tokenizer: Tokenizer) -> Constraints:
        return Constraints(self, tokenizer)
