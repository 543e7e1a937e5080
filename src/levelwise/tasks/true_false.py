"""True or false. The text implies a true statement, and contradicts a false one."""

import random
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import product

from levelwise.core.requests import Request
from levelwise.core.worksheet import Statement, TrueFalse, new_id
from levelwise.languages.english.tagger import tag_sentence
from levelwise.languages.grading.ceiling import Ceiling
from levelwise.languages.splitting.passage import Passage
from levelwise.languages.splitting.tokens import lower_words
from levelwise.languages.text import Text
from levelwise.models.catalogue import ENTAILMENT
from levelwise.models.encoders.entailment import load_entailment
from levelwise.models.language_model.prompts import prompt
from levelwise.questions.checks.wording import stands_alone
from levelwise.sentences.checks import sense_odds
from levelwise.tasks import statements
from levelwise.tasks.material import Material
from levelwise.worksheet.locating import Locator

EXERCISE = TrueFalse
_SENTENCES_PER_ITEM, _ATTEMPTS = 5, 2
_MOST_WORDS = 16
# Of a statement's words, the most that may be runs of the text's.
_MOST_COPIED = 0.7
# The entailment model's probability and the language model's lead, set on the tuning articles.
_LEAST_ENTAILED, _LEAST_LEAD = 0.7, 2.0
_VERDICTS = ("True", "False", "Unknown")


def candidates(material: Material, count: int) -> Iterator[Statement]:
    request = material.request
    source, rng = _source(request.text or ""), random.Random(request.seed)
    ceiling, paragraphs = (
        _ceiling(request, source),
        _locator(source.string).paragraphs,
    )
    falses = (count + rng.randrange(2)) // 2
    wanted, used = {False: falses, True: count - falses}, set[int]()
    for attempt, index in product(range(_ATTEMPTS), _sentences(material, count, rng)):
        if index in used:
            continue
        material.meanwhile()
        # At the last, any statement is better than a gap.
        may_be = {truth: bool(attempt) or wanted[truth] > 0 for truth in (False, True)}
        model, seed = material.choice.language_model, attempt and request.seed + 1
        lines = statements.restate(model, source, ceiling, index, seed, falsify=may_be[False])
        written = {truth: line for line, truth in lines}
        # False ones first, since fewer of them pass.
        for truth in (
            own for own in (False, True) if may_be[own] and {own, True} <= written.keys()
        ):
            yield Statement(
                id=new_id(written[truth]),
                statement=written[truth],
                is_true=truth,
                correction=None if truth else written[True],
                paragraph=paragraphs.number_at(source.sentences[index].start),
            )
            if written[truth] in material.printed:
                wanted[truth] -= 1
                used |= {index, _home(source, written[True])}
                break


def faults(item: Statement, others: Sequence[Statement], material: Material) -> Iterator[str]:
    """The cheap checks come first, since a new statement is dropped at its first fault."""
    source = _source(material.request.text or "")
    if not source.sentences:
        yield "There is no text to check it against."
        return
    home = _home(source, item.correction or item.statement)
    if any(_home(source, own.correction or own.statement) == home for own in others):
        yield "Another statement is about the same thing."
    near = source.around(range(home, home + 1), before=1, after=1)
    text, words = Passage(source.joined(near)).line, lower_words(item.statement)
    if len(words) > _MOST_WORDS or not item.statement.endswith((".", '."')):
        yield "It is not one short sentence."
    if not stands_alone(tag_sentence(item.statement)):
        yield "It is not clear by itself who or what is meant."
    runs = SequenceMatcher(None, words, lower_words(text), autojunk=False).get_matching_blocks()
    if sum(run.size for run in runs if run.size > 1) > _MOST_COPIED * len(words):
        yield "It copies the text's words."
    if above := _ceiling(material.request, source).above(item.statement):
        yield f"Above the level: {', '.join(above)}."
    if item.correction and "not" in words and "not" not in lower_words(item.correction):
        yield "Its “not” shows that it is false."
    if item.correction and not _is_entailed(text, item.correction, is_true=True):
        yield "The text does not seem to say what its correction does."
    if not (
        _is_entailed(text, item.statement, item.is_true) and _model_agrees(material, text, item)
    ):
        yield f"The text does not seem to {'say' if item.is_true else 'contradict'} this."
    elif (
        item.is_true
        and sense_odds(material.choice.language_model, source.language, item.statement) < 0
    ):
        yield "It may not read naturally."


def _ceiling(request: Request, source: Text) -> Ceiling:
    return Ceiling(source.language.vocabulary(request), request.level, source.spellings)


def _is_entailed(text: str, statement: str, is_true: bool) -> bool:
    [found] = load_entailment(ENTAILMENT).judge([(text, statement)])
    return (found.implied if is_true else found.contradicted) >= _LEAST_ENTAILED


def _model_agrees(material: Material, text: str, item: Statement) -> bool:
    messages = prompt("truth.verdict", text=text, statement=item.statement)
    odds = material.choice.language_model.score(messages, _VERDICTS)
    return odds.pop(0 if item.is_true else 1) - max(odds) >= _LEAST_LEAD


def _sentences(material: Material, count: int, rng: random.Random) -> list[int]:
    """Those that no question asks about come first."""
    source = _source(material.request.text or "")
    asked = {source.sentence_at(question.answer_start) for question in material.questions}
    most = _SENTENCES_PER_ITEM * count + len(asked)
    sample = rng.sample(range(len(source.sentences)), min(2 * most, len(source.sentences)))
    fit = [index for index in sample if statements.states_a_fact(source, index)]
    return sorted(fit, key=lambda at: 2 * (at in asked) - statements.plainness(source, at))[:most]


@lru_cache(maxsize=64)
def _home(source: Text, statement: str) -> int:
    """The sentence that it is most likely about."""
    locator = _locator(source.string)
    prose = [sentence for sentence in locator.sentences if not sentence.is_title]
    found = locator.likeliest(statement, prose)
    return source.sentence_at(found.start if found else 0)


@lru_cache(maxsize=1)
def _locator(text: str) -> Locator:
    return Locator(text)


@lru_cache(maxsize=1)
def _source(text: str) -> Text:
    return Text(text)
