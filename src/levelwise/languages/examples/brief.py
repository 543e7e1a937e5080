"""What a sentence must be: a request, made precise for the writer and the checks."""

from collections.abc import Callable, Iterable, Sequence, Set
from typing import TYPE_CHECKING, ClassVar

from levelwise.core.errors import InputError
from levelwise.core.results import Word
from levelwise.languages.examples import promises
from levelwise.languages.examples.draft import Draft, Role, Spot
from levelwise.languages.examples.keywords import Keyword, plain_keyword
from levelwise.languages.examples.moves import Constraints
from levelwise.languages.grading.vocabulary import Vocabulary
from levelwise.languages.levels import rank_of
from levelwise.languages.requests import SentenceRequest
from levelwise.languages.splitting.tokens import Tagged

if TYPE_CHECKING:
    from tokenizers import Tokenizer

# The most words at each level, when the request sets no length.
_USUAL_LONGEST = (12, 14, 16, 18, 20, 20, 20)
_USUAL_SHORTEST = 5

Rule = Callable[["Brief", Draft], str | None]
"""Takes the brief and a draft, and gives the reason for rejecting the draft, if there is one."""


class Brief:
    """As it is, it holds a sentence to the promises alone. A language adds its grammar."""

    rules: ClassVar[Sequence[Rule]] = promises.RULES
    """They run in order and the first reason counts, so each may count on those before it."""
    common_names: ClassVar[Set[str]] = frozenset()
    """A sentence may have one of these."""
    estimated_levels: ClassVar[int] = 1
    """At this many of the highest levels, a word that is on no list may be used."""

    def __init__(self, request: SentenceRequest, vocabulary: Vocabulary) -> None:
        self.vocabulary, self.language = vocabulary, vocabulary.language
        parsed = (self.keyword(typed, vocabulary) for typed in request.keywords)
        self.keywords = tuple({(own.text.lower(), own.part): own for own in parsed}.values())
        self.syntax = request.syntax

        scale = self.language.scale
        ceiling = max(map(rank_of, request.named_levels), default=len(scale) - 1)
        self.top_level = scale[ceiling] if request.named_levels else None
        """None where only a word list was given."""
        allowed = [scale[0], *request.levels] if request.levels else scale[: ceiling + 1]
        self.allowed_levels = frozenset(allowed)
        self.required_levels = tuple(sorted(set(request.levels or ())))
        self.allows_estimates = self.top_level in scale[-self.estimated_levels :]

        size = sum(own.size for own in self.keywords)
        usual_longest = min(_USUAL_LONGEST[ceiling] + 2 * (size - 1), 30 + size)
        self.fewest_words, self.most_words = request.length or (_USUAL_SHORTEST, usual_longest)
        if size > self.most_words:
            raise InputError(
                f"The keywords take {size} words, but the length allows {self.most_words}. "
                "Allow more words, or give fewer keywords.",
                "length",
            )

    @staticmethod
    def keyword(typed: str, vocabulary: Vocabulary) -> Keyword:
        """Raises an `InputError` for one that cannot be used."""
        return plain_keyword(typed, vocabulary)

    def admits(self, word: Word) -> bool:
        if not word.level or word.known:
            return True
        return word.level in self.allowed_levels and (self.allows_estimates or not word.estimated)

    def syntax_fault(self, found: str | None) -> str | None:
        if self.syntax in (None, found):
            return None
        return "more than one clause" if self.syntax == "simple" else "no subordinate clause"

    def analyse(self, text: str) -> Draft:
        """Afresh from its text, so that the checks owe the writer nothing."""
        tokens = self.vocabulary.tag_line(text)
        uses = [list(self.uses(keyword, tokens)) for keyword in self.keywords]
        keywords = {position for own in uses for use in own for position in use}
        spots = []
        for index, token in enumerate(tokens):
            role, form = self.role(token) if token.is_word else ("mark", token.form)
            spots.append(
                Spot(token.start, token.end, "keyword" if index in keywords else role, form)
            )
        return Draft(text, text, tokens, self.vocabulary.words(text, [tokens])[0], spots, uses)

    def uses(self, keyword: Keyword, tokens: Sequence[Tagged]) -> Iterable[range]:
        """The stretches of tokens that are a form of the keyword."""
        stretches = (range(at, at + keyword.size) for at in range(len(tokens) - keyword.size + 1))
        return (own for own in stretches if tuple(tokens[at].lower for at in own) in keyword.forms)

    def role(self, word: Tagged) -> tuple[Role, str]:
        """With the form by which sentences are compared."""
        return "content", word.lower

    def is_used_as(self, part: str, tokens: Sequence[Tagged], use: range) -> bool:
        return True

    def constraints(self, tokenizer: "Tokenizer") -> Constraints:
        """Only a language that has a tuned writer needs them."""
        raise NotImplementedError
