"""A rough question, made by putting a question word in the answer's place."""

import regex

from levelwise.languages.splitting.excerpt import Excerpt
from levelwise.languages.text import Text
from levelwise.questions.answer import Answer, with_what_it_leans_on

_REST_OF_CLAUSE = regex.compile(r"[，,]?[^，。；：！？,;:!?]*")
_OPENING = regex.compile(r"(?:^|[。！？])\s*(?:不过|但是|可是|后来|随后)?[在于从到]?$")
# The first that matches the answer's kind and words gives the question word.
_QUESTION_WORDS = (
    ("reason", "", "为什么"),
    ("time", r"\d{3,4}年$", "哪一年"),
    ("time", r"点半?$", "几点"),
    ("time", r"^\D+年$|^\d\d?多?年$|(?:个多?月|天|小时|分钟|个星期)$", "多长时间"),
    ("time", "", "什么时候"),
    ("amount", r"(?:元|块|钱)$", "多少钱"),
    ("amount", r"岁$", "多少岁"),
    ("amount", r"^第", "第几{unit}"),
    ("amount", "", "多少{unit}"),
    ("person", "", "谁"),
    ("place", "", "哪儿"),
)


def cue(source: Text, answer: Answer) -> str:
    """It ends with the answer's clause, or the model would ask about a later one."""
    tokens = source.joined(with_what_it_leans_on(source, answer.sentences))
    before = Excerpt([own for own in tokens if own.end <= answer.start]).line
    after = Excerpt([own for own in tokens if own.start >= answer.end]).line
    # A time or a reason that opens its sentence is nothing without the next clause.
    is_opening = _OPENING.search(before)
    rest = _REST_OF_CLAUSE.findall(after)[0] if is_opening or after[:1] not in "，," else ""
    return f"{before}{_question_word(source, answer)}{rest}？"


def _question_word(source: Text, answer: Answer) -> str:
    line, key = answer.line(source), answer.tokens(source)
    unit = "".join(own.form for own in key if own.tag != "m" and own.form != "多")
    fitting = (
        word.format(unit=unit)
        for kind, pattern, word in _QUESTION_WORDS
        if kind == answer.kind and regex.search(pattern, line)
    )
    return next(fitting, "什么")
