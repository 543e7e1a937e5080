"""The checks on a Chinese question. There is no small reader, so the language model reads."""

from difflib import SequenceMatcher

import regex

from levelwise.languages.chinese.content import (
    CONTENT,
    POINTERS,
    QUESTION_WORD,
    THIRD_PERSON,
    asked_with,
)
from levelwise.languages.chinese.script import simplified
from levelwise.languages.splitting.excerpt import Excerpt
from levelwise.languages.text import Text
from levelwise.models.language_model.prompts import prompt
from levelwise.models.language_model.protocol import LanguageModel
from levelwise.questions.draft import Draft

_SHORTEST, _LONGEST = 5, 36  # in characters
_MALFORMED = regex.compile(r"[?？].|[吗_<>\[\]{}|*#]|短文|文章|文中|句子|问题中")
_NEGATION = regex.compile("[不没未无](?!容易|同|少|错|放心|高兴)")
_VACUOUS = regex.compile(r".{0,6}(?<![的爱目])(?:[有是]|做了)什么？|[什谁].{0,3}？")
# By the question word.
_KINDS_ASKED_FOR = {
    "谁": ("person", "thing"),
    "为什么|为何": ("reason",),
    "什么时候|何时": ("time",),
    "哪": ("place", "thing", "person", "time"),
    "多少|几|多.": ("amount", "time"),
    "怎么|怎么样|怎样|如何": ("manner", "thing", "amount"),
    "什么": ("person", "place", "thing", "manner", "time", "amount"),
}
_REACH = 1000  # in characters
# Of the characters of the model's answer and the key. It is a first estimate, not a fit.
_LEAST_ALIKE = 0.6


def is_well_formed(source: Text, draft: Draft) -> str | None:
    question = simplified(draft.question)
    if (
        not _SHORTEST <= len(question) <= _LONGEST
        or not question.endswith(("？", "?"))
        or _MALFORMED.search(question)
        or len(QUESTION_WORD.findall(question)) != 1
        or any(question.count(a) != question.count(b) for a, b in ("“”", "《》", "（）"))
    ):
        return "not a well-formed question"
    return None


def has_clear_pronouns(source: Text, draft: Draft) -> str | None:
    """我 is the teller of the text, as HSK papers have it."""
    unclear = {*THIRD_PERSON, *POINTERS, "你", "你们"}
    if "我" not in draft.answer.passage(source).line:
        unclear |= {"我", "我们"}
    return "an unclear pronoun" if any(own.form in unclear for own in draft.tokens) else None


def keeps_the_answer_back(source: Text, draft: Draft) -> str | None:
    said = CONTENT.all_stems(CONTENT.topic_words(draft.tokens))
    words = CONTENT.content_words(draft.answer.tokens(source))
    is_quoted = draft.answer.line(source) in simplified(draft.question)
    return "gives its answer away" if is_quoted or CONTENT.share_found(words, said) > 0.5 else None


def fits_the_answer(source: Text, draft: Draft) -> str | None:
    question, kind = simplified(draft.question), draft.answer.kind
    word = asked_with(question)
    kinds = next(own for words, own in _KINDS_ASKED_FOR.items() if regex.fullmatch(words, word))
    is_a_place_for_a_time = kind == "time" and regex.search("哪[儿里]", question)
    fits = kind in kinds and not is_a_place_for_a_time
    return None if fits else "the key does not fit the question"


def keeps_to_the_text(source: Text, draft: Draft) -> str | None:
    """A text may name its topic once, and leave it out from then on."""
    answer, topic = draft.answer, CONTENT.topic_words(draft.tokens)
    nearby = source.string[max(answer.start - _REACH, 0) : answer.end + _REACH]
    seen = simplified("".join((source.string[:_REACH] + nearby).split()))
    if any(own.tag in ("nr", "m", "eng") and own.form not in seen for own in topic):
        return "a name or number that is not in the passage"
    negations = _NEGATION.findall(simplified(regex.sub("《.*?》", "", draft.question)))
    if negations and not _NEGATION.search(Excerpt(source.joined(answer.sentences)).line):
        return "assumes what the text does not say"
    return "too general" if _VACUOUS.fullmatch(simplified(draft.question)) else None


def is_within_level(source: Text, draft: Draft) -> str | None:
    return "a word above the level" if source.ceiling.above(draft.question) else None


RULES = (
    is_well_formed,
    has_clear_pronouns,
    keeps_the_answer_back,
    fits_the_answer,
    keeps_to_the_text,
    is_within_level,
)


def quick_fault(source: Text, draft: Draft) -> str | None:
    return next(filter(None, (rule(source, draft) for rule in RULES)), None)


def model_fault(source: Text, model: LanguageModel, draft: Draft) -> str | None:
    key, text = draft.answer.line(source), draft.answer.passage(source).line
    ask = prompt("reading.answer", source.language, text=text, question=draft.question)
    found = simplified(model.write(ask, most_tokens=2 * len(key) + len(draft.question))).strip(
        "。 "
    )
    # It may answer in a whole sentence, of which only the new part counts.
    blocks = SequenceMatcher(None, found, simplified(draft.question)).get_matching_blocks()
    repeated = {at for own in blocks if own.size > 1 for at in range(own.a, own.a + own.size)}
    new = "".join(char for at, char in enumerate(found) if at not in repeated)
    likeness = max(SequenceMatcher(None, key, own).ratio() for own in (found, new))
    return None if likeness >= _LEAST_ALIKE else "the reader finds another answer"
