"""True or false. The text implies a true statement, and contradicts a false one."""

import random
from collections.abc import Iterator, Sequence
from functools import lru_cache

from levelwise.core.worksheet import Statement, TrueFalse, new_id
from levelwise.questions.answers import answer_at
from levelwise.questions.distractors import Distractors
from levelwise.questions.phrases import find_phrases
from levelwise.questions.source import Source
from levelwise.questions.swaps import context_of, judge_swap, swapped
from levelwise.questions.words import all_stems, content_words, share_found
from levelwise.runtime.catalogue import ENTAILMENT
from levelwise.runtime.entailment import load_entailment
from levelwise.text.passage import Passage
from levelwise.text.tagger import Tagged, tag_sentence
from levelwise.text.tokens import lower_words
from levelwise.worksheet.exercises.clauses import main_clause
from levelwise.worksheet.exercises.material import Material
from levelwise.worksheet.paragraphs import Paragraphs

EXERCISE = TrueFalse
_SURE, _DOUBTFUL = 0.95, 0.1
_MOST_SWAPS = 3
_SENTENCES_PER_ITEM = 30


def candidates(material: Material, count: int) -> Iterator[Statement]:
    source, seed = _source(material.request.text or ""), material.request.seed
    rng, distractors = random.Random(seed), Distractors(source, seed)
    paragraphs = Paragraphs(source.text)
    asked = {source.sentence_at(question.answer_start) for question in material.questions}
    order = rng.sample(range(len(source.sentences)), len(source.sentences))
    order = sorted(order[: _SENTENCES_PER_ITEM * count], key=lambda index: index in asked)
    trues, falses_wanted = [], (count + rng.randrange(2)) // 2
    # False ones first, since fewer sentences can give one.
    for tokens in filter(None, (main_clause(source, index) for index in order)):
        line, paragraph = _as_sentence(Passage(tokens).line), paragraphs.number_at(tokens[0].start)
        true = Statement(id=new_id(line), statement=line, is_true=True, paragraph=paragraph)
        if not falses_wanted:
            yield true
            continue
        trues.append(true)
        if false := next(_contradictions(source, tokens, distractors), None):
            yield true.model_copy(update={"statement": false, "is_true": False, "correction": line})
            falses_wanted -= false in material.printed
    yield from trues


def faults(item: Statement, others: Sequence[Statement], material: Material) -> Iterator[str]:
    if any((o.correction or o.statement) == (item.correction or item.statement) for o in others):
        yield "Another statement is about the same thing."
    source = _source(material.request.text or "")
    if not source.sentences:
        yield "There is no text to check it against."
        return
    words = set(lower_words(item.correction or item.statement))
    spans = (lower_words(source.text[own.start : own.end]) for own in source.sentences)
    _, nearest = max((len(words.intersection(own)), at) for at, own in enumerate(spans))
    context = context_of(source, range(nearest, nearest + 1))
    [verdict] = load_entailment(ENTAILMENT).judge([(context, item.statement)])
    if item.is_true and verdict.implied < _SURE:
        yield "The text does not seem to say this."
    if not item.is_true and verdict.contradicted < _SURE:
        yield "The text does not seem to contradict this."


def _contradictions(source: Source, tokens: list[Tagged], others: Distractors) -> Iterator[str]:
    for span, _ in sorted(find_phrases(tokens), key=lambda phrase: -phrase.worth):
        answer = answer_at(source, tokens[span.start].start, tokens[span.stop - 1].end)
        # Another thing in a thing's place is most often nonsense, or only not mentioned.
        if answer.kind == "thing" and not tokens[span.stop - 1].tag.startswith("NNP"):
            continue
        rest = all_stems([*tokens[: span.start], *tokens[span.stop :]])
        for other in others(answer)[:_MOST_SWAPS]:
            if share_found(content_words(tag_sentence(other.text)), rest):
                continue
            statement = _as_sentence(swapped(tokens, answer, other.text))
            verdict = judge_swap(source, answer, other, statement)
            if verdict.contradicted > _SURE and verdict.implied < _DOUBTFUL:
                yield statement


@lru_cache(maxsize=1)
def _source(text: str) -> Source:
    return Source(text)


def _as_sentence(line: str) -> str:
    return f"{line[0].upper()}{line[1:]}."
