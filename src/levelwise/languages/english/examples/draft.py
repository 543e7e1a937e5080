"""An English sentence, analysed afresh from its text so that checks owe the writer nothing."""

from dataclasses import dataclass, field
from math import log

from wordfreq import word_frequency

from levelwise.languages.english.examples.brief import Brief
from levelwise.languages.english.tagger import Tagged, tag_sentence
from levelwise.languages.examples import draft
from levelwise.languages.examples.draft import SOMEONE, Role, Spot

_CONTENT_TAGS = ("NN", "VB", "JJ", "RB", "CD", "PR", "MD", "UH")


@dataclass(kw_only=True)
class Draft(draft.Draft):
    tokens: list[Tagged] = field(repr=False)
    uses: list[list[range]]
    """For each keyword, the stretches of tokens that are a form of it."""


def analyse(text: str, brief: Brief) -> Draft:
    tokens = tag_sentence(text)
    uses = [keyword.uses(tokens) for keyword in brief.keywords]
    keywords = {position for own in uses for use in own for position in use}
    return Draft(
        text=text,
        plain=text,
        words=brief.vocabulary.words(text, [tokens])[0],
        spots=[_spot(token, index in keywords) for index, token in enumerate(tokens)],
        tokens=tokens,
        uses=uses,
    )


def log_frequency(word: str) -> float:
    return log(word_frequency(word, "en", minimum=1e-8))


def _spot(token: Tagged, is_keyword: bool) -> Spot:
    role: Role = "content" if token.tag.startswith(_CONTENT_TAGS) else "function"
    role = "name" if token.tag == "NNP" else role
    role = "keyword" if is_keyword else role if token.is_word else "mark"
    form = SOMEONE if token.tag in ("NNP", "PRP", "PRP$") else token.lower
    return Spot(token.start, token.end, role, form)
