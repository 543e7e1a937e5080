"""True or false. The text implies a true statement, and contradicts a false one."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import product

from levelwise.core.worksheet import Statement, TrueFalse, new_id
from levelwise.questions.distractors import Distractors
from levelwise.questions.source import Source
from levelwise.questions.swaps import context_of
from levelwise.runtime.catalogue import ENTAILMENT
from levelwise.runtime.entailment import load_entailment
from levelwise.text.passage import Passage
from levelwise.text.tagger import Tagged
from levelwise.text.tokens import lower_words
from levelwise.worksheet.exercises.clauses import main_clause
from levelwise.worksheet.exercises.falsehoods import by_negation, by_opposites, by_swapping
from levelwise.worksheet.exercises.material import Material
from levelwise.worksheet.paragraphs import Paragraphs

EXERCISE = TrueFalse
_SURE = 0.95
_SENTENCES_PER_ITEM = 30


def candidates(material: Material, count: int) -> Iterator[Statement]:
    source, seed = _source(material.request.text or ""), material.request.seed
    rng, distractors = random.Random(seed), Distractors(source, seed)
    paragraphs = Paragraphs(source.text)
    asked = {source.sentence_at(question.answer_start) for question in material.questions}
    order = rng.sample(range(len(source.sentences)), len(source.sentences))
    order = sorted(order[: _SENTENCES_PER_ITEM * count], key=lambda index: index in asked)
    clauses = [tokens for index in order if (tokens := main_clause(source, index))]
    falses_wanted = (min(count, len(clauses)) + rng.randrange(2)) // 2

    def true(tokens: list[Tagged]) -> Statement:
        line, paragraph = _as_sentence(Passage(tokens).line), paragraphs.number_at(tokens[0].start)
        return Statement(id=new_id(line), statement=line, is_true=True, paragraph=paragraph)

    # False ones first, since fewer sentences can give one. A negation is the easiest to guess.
    ways: tuple[Callable[[list[Tagged]], Iterator[str]], ...] = (
        partial(by_swapping, source, others=distractors),
        by_opposites,
        by_negation,
    )
    for way, tokens in product(ways, clauses):
        for false in map(_as_sentence, way(tokens) if falses_wanted else ()):
            original = true(tokens)
            changes = {"statement": false, "is_true": False, "correction": original.statement}
            yield original.model_copy(update=changes)
            if false in material.printed:
                falses_wanted -= 1
                break
    yield from map(true, clauses)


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


@lru_cache(maxsize=1)
def _source(text: str) -> Source:
    return Source(text)


def _as_sentence(line: str) -> str:
    return f"{line[0].upper()}{line[1:]}."
