"""The language model's own question on a sentence. It is kept only where it copies the sentence.

Whatever the model adds or leaves out of its own accord is mostly wrong.
"""

from dataclasses import replace

import regex

from levelwise.languages.chinese.content import CONTENT, QUESTION_WORD, asked_with
from levelwise.languages.chinese.script import simplified
from levelwise.languages.text import Text
from levelwise.models.language_model.prompts import prompt
from levelwise.models.language_model.protocol import LanguageModel
from levelwise.questions.answer import answer_at
from levelwise.questions.chinese.building import Built
from levelwise.questions.chinese.clauses import clauses_in, is_stated
from levelwise.questions.chinese.phrases import (
    Words,
    is_unclear,
    is_vague,
    line_of,
    opens_a_predicate,
    tidied,
    whole_words,
)
from levelwise.questions.chinese.subjects import Subjects

_SENTENCE, _KEY = range(10, 61), range(2, 17)  # their lengths, in characters
_MOST_TOKENS = 70
_GRAMMAR = 'root ::= [^\\n?？]+ "？" [^\\n。，？]+'
_JOINING = frozenset("、 和 与 及 或 以及 至 到 -".split())
_NOT_ONE_QUESTION = regex.compile("但是|因为|由于|所以|哪些|哪两|是谁？|更|的是|，.*，")
_MARKS = frozenset("，。；！,;!")


def chosen_by(model: LanguageModel, source: Text, index: int) -> Built | None:
    names = Subjects(source).names
    words = tidied(source.tokens(index), names)
    if len(line := line_of(words)) not in _SENTENCE or not is_stated(words):
        return None
    clauses = next(clauses_in(source, range(index, index + 1)))
    topic = next(filter(None, (*(own.subject for own in clauses[:1]), *names)), "")
    ask = prompt("choosing.pair", source.language, topic=topic, sentence=line)
    reply = model.write(ask, most_tokens=_MOST_TOKENS, grammar=_GRAMMAR)
    question, _, given = simplified(reply).partition("？")
    is_placed = len(given) in _KEY and line.count(given) == 1 and given not in names
    key = whole_words(words, at := line.find(given), at + len(given)) if is_placed else []
    asked = tidied(source.vocabulary.tag_line(question), names)
    if not key or not _is_whole(key, words, question) or not _copies(asked, key, words, topic):
        return None
    answer = replace(answer_at(source, key[0].start, key[-1].end), is_picked=True)
    if answer.line(source) != given:
        return None
    first = next((at for at in range(1, len(asked)) if opens_a_predicate(asked, at)), 0)
    return Built(answer, line_of(asked[:first]), line_of(asked[first:]), asked_with(question), 0)


def _is_whole(key: Words, sentence: Words, question: str) -> bool:
    """No word of its phrase is left over on either side."""
    start = sentence.index(key[0])
    beside = [*sentence[:start][-1:], *sentence[start + len(key) :][:1]]
    is_parted = all(
        own.form in _MARKS or own.form in question or own.form in "了着在于为是" for own in beside
    )
    is_listed = any(own.form in _JOINING for own in beside)
    return is_parted and not (is_listed or is_unclear(key) or is_vague(key) or key[0].form == "的")


def _copies(asked: Words, key: Words, sentence: Words, topic: str) -> bool:
    """It has no word of its own, and has all that the key's clause says besides the key."""
    question, known = line_of(asked), topic + line_of(sentence)
    if len(QUESTION_WORD.findall(question)) != 1 or _NOT_ONE_QUESTION.search(f"{question}？"):
        return False
    start = sentence.index(key[0])
    marks = [at for at, own in enumerate(sentence) if own.form in _MARKS]
    first = max((at + 1 for at in marks if at < start), default=0)
    stop = min((at for at in marks if at > start), default=len(sentence))
    said = CONTENT.content_words(own for own in sentence[first:stop] if own not in key)
    is_faithful = all(own.form in known for own in CONTENT.topic_words(asked))
    adds_a_time = regex.search("时(?![候间])", question) and "时" not in known
    return is_faithful and not adds_a_time and bool(said) and all(w.form in question for w in said)
