"""A Chinese sentence, analysed afresh from its text so that checks owe the writer nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import log

from levelwise.languages.chinese.chunks import Chunk
from levelwise.languages.chinese.examples.brief import Brief
from levelwise.languages.chinese.hsk import zipf
from levelwise.languages.chinese.pinyin import sentence_pinyin
from levelwise.languages.chinese.script import simplified, traditional
from levelwise.languages.examples import draft
from levelwise.languages.examples.draft import SOMEONE, Role, Spot

PRONOUNS = frozenset("我 你 您 他 她 我们 你们 他们 她们".split())
# jieba's particles, prepositions and measure words.
_FUNCTION_TAGS = ("u", "y", "p", "q")


@dataclass(kw_only=True)
class Draft(draft.Draft):
    chunks: list[Chunk] = field(repr=False)
    uses: list[list[range]]
    """For each keyword, the stretches of chunks that spell it."""


def analyse(text: str, brief: Brief) -> Draft:
    plain = simplified("".join(text.split()))
    chunks = brief.vocabulary.segmenter.words(plain)
    uses = [uses_of(keyword, chunks) for keyword in brief.keywords]
    letters = list(traditional(plain) if brief.is_traditional else plain)
    for typed, own in zip(brief.typed, uses, strict=True):
        for use in own:
            # Conversion has choices, such as 裡 or 裏, and the teacher has made this one.
            letters[chunks[use[0]].start : chunks[use[-1]].end] = typed
    keywords = {position for own in uses for use in own for position in use}
    return Draft(
        text=(written := "".join(letters)),
        plain=plain,
        words=brief.vocabulary.words(written, chunks),
        spots=[_spot(chunk, index in keywords) for index, chunk in enumerate(chunks)],
        pinyin=sentence_pinyin(chunks),
        chunks=chunks,
        uses=uses,
    )


def uses_of(keyword: str, chunks: Sequence[Chunk]) -> list[range]:
    """Whole words only: 花 is not used in 花生."""
    return [
        range(start, stop)
        for start in range(len(chunks))
        for stop in range(start + 1, min(start + len(keyword), len(chunks)) + 1)
        if "".join(chunk.form for chunk in chunks[start:stop]) == keyword
    ]


def log_frequency(word: str) -> float:
    return (max(zipf(word), 1) - 9) * log(10)


def _spot(chunk: Chunk, is_keyword: bool) -> Spot:
    role: Role = "function" if chunk.tag.startswith(_FUNCTION_TAGS) else "content"
    role = "name" if chunk.tag == "nr" else role
    role = "keyword" if is_keyword else role if chunk.is_word else "mark"
    form = SOMEONE if role == "name" or chunk.form in PRONOUNS else chunk.form
    return Spot(chunk.start, chunk.end, role, form)
