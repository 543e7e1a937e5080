"""What the models are shown of a text."""

from levelwise.languages.splitting.passage import Passage
from levelwise.languages.text import Text

_LEANING = frozenset("he him his she her they them their it its this these those such".split())


def in_view(source: Text, part: range) -> range:
    """The part, after the sentence that its first one leans on."""
    leans = not _LEANING.isdisjoint(token.lower for token in source.tokens(part.start))
    return source.around(part, before=leans, after=0)


def passage_of(source: Text, part: range) -> Passage:
    return Passage(source.joined(in_view(source, part)))
