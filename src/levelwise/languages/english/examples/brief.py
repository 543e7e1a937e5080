"""How an English sentence is decoded, analysed and checked."""

from collections.abc import Iterator, Sequence

from tokenizers import Tokenizer

from levelwise.languages.english.examples import checks
from levelwise.languages.english.examples.constraints import Constraints
from levelwise.languages.english.examples.keywords import parse_keyword
from levelwise.languages.english.morphology import part_of_speech
from levelwise.languages.english.names import COMMON_NAMES
from levelwise.languages.examples import promises
from levelwise.languages.examples.brief import Brief
from levelwise.languages.examples.draft import SOMEONE, Role
from levelwise.languages.examples.keywords import Keyword
from levelwise.languages.grading.vocabulary import Vocabulary
from levelwise.languages.splitting.tokens import Tagged

_CONTENT_TAGS = ("NN", "VB", "JJ", "RB", "CD", "PR", "MD", "UH")


class EnglishBrief(Brief):
    rules = (*promises.RULES, *checks.RULES)
    common_names = COMMON_NAMES
    estimated_levels = 2

    @staticmethod
    def keyword(typed: str, vocabulary: Vocabulary) -> Keyword:
        return parse_keyword(typed)

    def uses(self, keyword: Keyword, tokens: Sequence[Tagged]) -> Iterator[range]:
        """A possessive counts too."""
        for start in range(len(tokens) - keyword.size + 1):
            *first, last = (token.lower for token in tokens[start : start + keyword.size])
            if {(*first, last), (*first, last.removesuffix("'s"))} & keyword.forms:
                yield range(start, start + keyword.size)

    def role(self, word: Tagged) -> tuple[Role, str]:
        if word.tag == "NNP":
            return "name", SOMEONE
        form = SOMEONE if word.tag in ("PRP", "PRP$") else word.lower
        return "content" if word.tag.startswith(_CONTENT_TAGS) else "function", form

    def is_used_as(self, part: str, tokens: Sequence[Tagged], use: range) -> bool:
        return any(part_of_speech(tokens[at].tag) == part for at in use)

    def constraints(self, tokenizer: Tokenizer) -> Constraints:
        return Constraints(self, tokenizer)
