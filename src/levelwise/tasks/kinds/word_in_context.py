"""What an underlined word means where it stands, or what a pronoun stands for."""

import random
from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import Field

from levelwise.core.results import Filled
from levelwise.core.shapes import Shape
from levelwise.languages.protocol import Language
from levelwise.languages.splitting.paragraphs import unwrapped
from levelwise.languages.splitting.tokens import Tagged
from levelwise.models.language_model.prompts import phrase
from levelwise.tasks.comprehension.choices import Choice, has_sound_options
from levelwise.tasks.comprehension.likeness import likeness
from levelwise.tasks.comprehension.lines import chances_of, discourse_of, is_prose, is_readable
from levelwise.tasks.comprehension.word_senses import (
    WRONG_OPTIONS,
    Asking,
    marked,
    sense_chances,
    sense_questions,
    usual_sense_questions,
)
from levelwise.tasks.kind import Kind, Picks, Task, new_id
from levelwise.tasks.material import Material
from levelwise.tasks.task import InText

_MOST_SENTENCES, _WORDS_BEFORE = 40, 40
# A cosine and a probability, set on the tuning articles.
_SAME_THING, _LEAST_CHANCE = 0.42, 0.6


class Underlined(Choice, InText):
    underlined: Filled


class WordInContext(Task):
    kind: Literal["word_in_context"] = "word_in_context"
    items: list[Underlined] = Field(min_length=1)


def suits(language: Language) -> bool:
    return is_readable(language) and bool(language.discourse and language.discourse.explains_words)


def propose(material: Material, picks: Picks[Underlined]) -> Iterator[Underlined]:
    """Words and pronouns take turns. A word in its usual sense only makes up the number."""
    text, rng = material.text, random.Random(f"{material.request.seed} {len(material.text.string)}")
    sources = {"sense": sense_questions(material), "reference": _reference_questions(material)}
    reserves = [usual_sense_questions(material)]
    while sources:
        pronouns = sum(_is_pronoun(own, material) for own in picks.others)
        due = "reference" if 2 * pronouns < len(picks.others) else "sense"
        sort = due if due in sources else next(iter(sources))
        if not (asking := next(sources[sort], None)):
            del sources[sort]
            if not sources and reserves:
                sources["sense"] = reserves.pop()
            continue
        word, key, wrong = asking
        fields, written = material.around(word.start, word.end), text.string[word.start : word.end]
        question = phrase(
            f"in_context.{sort}_question", material.language, word=word.form, **fields
        )
        if not picks.replaces or question != picks.replaces.question:
            yield Underlined(
                id=new_id(question),
                question=question,
                answer=key,
                options=rng.sample([key, *wrong], 1 + len(wrong)),
                underlined=unwrapped(written),
                **fields,
            )


def _reference_questions(material: Material) -> Iterator[Asking]:
    """The key is the most prominent phrase that agrees. A rule has the model confirm it."""
    text, rng = material.text, random.Random(material.request.seed)
    prose = (at for at in range(len(text.sentences))[:_MOST_SENTENCES] if is_prose(text, at))
    # A speaker's `it` often stands for a whole situation.
    indices = [at for at in prose if not discourse_of(text).is_personal(text.tokens(at))]
    for index in rng.sample(indices, len(indices)):
        for pronoun, candidates in discourse_of(text).references(text, index):
            # `the car` may be `the vehicle`.
            cosines = likeness(text, candidates[0], candidates) if candidates else []
            wrong = [
                own for own, near in zip(candidates, cosines, strict=True) if near < _SAME_THING
            ]
            if len(wrong) >= WRONG_OPTIONS:
                yield Asking(pronoun, candidates[0], wrong[:WRONG_OPTIONS])


def _is_pronoun(item: Underlined, material: Material) -> bool:
    return item.underlined.lower() in discourse_of(material.text).pronouns


def _word_of(item: Underlined, material: Material) -> Tagged | None:
    text, sentence = material.text, unwrapped(item.before + item.underlined + item.after)
    for index, own in enumerate(text.sentences):
        if unwrapped(text.string[own.start : own.end]) == sentence:
            starts = {
                len(unwrapped(f"{text.string[own.start : t.start]}|")) - 1: t
                for t in text.tokens(index)
            }
            return starts.get(len(item.before))
    return None


def has_its_own_sentence(
    item: Underlined, others: Sequence[Underlined], material: Material
) -> str | None:
    sentence, *taken = (own.before + own.underlined + own.after for own in (item, *others))
    is_repeat = sentence in taken or item.answer in (own.answer for own in others)
    return "Another item is about the same thing." if is_repeat else None


def is_meant_there(
    item: Underlined, others: Sequence[Underlined], material: Material
) -> str | None:
    if not (word := _word_of(item, material)):
        return "The text does not have that word in that sentence."
    if _is_pronoun(item, material):
        fields = {
            "text": marked(material.text, word, words_before=_WORDS_BEFORE),
            "word": word.form,
        }
        chances = chances_of(material, "in_context.reference", item.options, **fields)
    else:
        chances = sense_chances(material, word, item.options)
    return None if chances.get(item.answer, 0) >= _LEAST_CHANCE else "Another option may be right."


KIND: Kind[Underlined] = Kind(
    saved=WordInContext,
    shape=Shape("choice"),
    label="Words in context",
    noun="question",
    heading="Words in context",
    instruction="Find the underlined words in the text, and choose the best answer.",
    place=50,
    made_from="text",
    suits=suits,
    propose=propose,
    rules=[has_its_own_sentence, has_sound_options, is_meant_there],
    sentences_per_item=2.5,
    cost=1.2,
    usual=4,
)
