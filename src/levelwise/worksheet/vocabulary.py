"""From the words to teach to their entries: part of speech, meaning and example sentences."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

import rjieba

from levelwise.core.errors import InputError
from levelwise.core.loop import Progress
from levelwise.core.requests import ProfileRequest
from levelwise.core.results import Profile, Sentence
from levelwise.core.scales import RANK
from levelwise.core.worksheet import Entry, Example
from levelwise.core.worksheet_requests import WorksheetRequest
from levelwise.levels.english.classroom import is_unfit
from levelwise.levels.profile import build_profile
from levelwise.runtime.pooling import in_groups
from levelwise.sentences.assignment import Assignment, assign
from levelwise.sentences.chinese import classroom as chinese_classroom
from levelwise.sentences.english.keywords import parse_keyword
from levelwise.sentences.job import build_sentences
from levelwise.sentences.parts_of_speech import split_part
from levelwise.text.chinese.pinyin import word_pinyin
from levelwise.text.chinese.script import simplified
from levelwise.worksheet.meanings import choose_meaning, likeness
from levelwise.worksheet.senses import Sense, senses_of
from levelwise.worksheet.words import PARTS, Target, Uses, check_one_script

# Two to show, one for a gap and one to put in order.
_SENTENCES, _EXAMPLES = 4, 2
_OTHER_MEANINGS = 4
_AT_ONCE = 8
_JIEBA_PARTS = {"n": "noun", "a": "adjective", "d": "adverb", "c": "conjunction", "v": "verb"}


class Taught(NamedTuple):
    entry: Entry
    sentences: list[Sentence]
    """Those nearest to the word's sense come first."""
    assignment: Assignment

    def finished(self, printed: Container[str]) -> Entry:
        free = [sentence for sentence in self.sentences if sentence.text not in printed]
        examples = [Example(text=s.text, pinyin=s.pinyin) for s in free[:_EXAMPLES]]
        return self.entry.model_copy(update={"examples": examples})


def find_targets(request: WorksheetRequest, profile: Profile | None) -> list[Target]:
    """Loads no model, so that a bad word is refused at once."""
    is_english = request.language == "en"
    uses = Uses(profile, is_english=is_english) if profile else None
    if request.words:
        check_one_script(request.words, is_english=is_english)
        targets = (_own_target(request, word, uses) for word in request.words)
        return list({(target.word.lower(), target.part): target for target in targets}.values())
    assert uses
    return list(islice(_teachable(uses, request.level, is_english), request.word_count))


def teach_all(
    request: WorksheetRequest, targets: Sequence[Target], meanwhile: Callable[[], None]
) -> Iterator[Taught]:
    """In order. `meanwhile` is called often, and may raise to stop the work."""
    return in_groups((partial(teach, request, target) for target in targets), _AT_ONCE, meanwhile)


def teach(request: WorksheetRequest, target: Target, progress: Progress | None = None) -> Taught:
    is_english = request.language == "en"
    senses = senses_of(target.word, target.part)
    usual = choose_meaning(target.word, senses, target.contexts)
    part = target.part or next((sense.part for sense in usual.senses), None)
    has_other_parts = is_english and len({s.part for s in senses_of(target.word, None)}) > 1
    needs_part = has_other_parts if is_english else bool(target.part)
    keyword = f"{target.word}:{part}" if needs_part else target.word
    wanted = request.sentences_for(keyword, _SENTENCES)
    sentences = build_sentences(wanted, progress).sentences
    texts = [sentence.text for sentence in sentences]
    # With no text, an English word means what its examples use it for.
    fitting = [sense for sense in senses if sense.part == part]
    is_settled = target.contexts or not is_english
    likeliest, is_sure = usual if is_settled else choose_meaning(target.word, fitting, texts)
    if likeliest and sentences:
        nearness = dict(zip(texts, likeness(target.word, likeliest[0], texts), strict=True))
        sentences.sort(key=lambda sentence: -nearness[sentence.text])
    wordings = list(dict.fromkeys(sense.wording for sense in likeliest))
    # A Chinese word's senses are mostly English words for one thing, so two say more than one.
    shown = int(is_sure) if is_english else 2 - (is_sure and bool(target.contexts))
    entry = Entry(
        word=target.word,
        pinyin=None if is_english else word_pinyin(simplified(target.word)),
        part_of_speech=part if is_english else _chinese_part(target, likeliest[:shown]),
        level=target.level,
        meaning="; ".join(wordings[:shown]) or None,
        other_meanings=wordings[shown:][:_OTHER_MEANINGS],
    )
    return Taught(entry, sentences, assign(wanted))


def _own_target(request: WorksheetRequest, typed: str, uses: Uses | None) -> Target:
    try:
        assign(request.sentences_for(typed))
    except InputError as error:
        raise InputError(str(error).replace("The keyword", "The word", 1), "words") from None
    bare, tag = split_part(typed)
    word = parse_keyword(typed).text if request.language == "en" else "".join(bare.split())
    part = PARTS.get(tag or "")
    graded = build_profile(ProfileRequest.parse(text=word, **request.class_fields)).words
    level = max(filter(None, (w.level for w in graded)), key=RANK.__getitem__, default=None)
    if uses and len(graded) == 1 and graded[0].lemma in uses.by_lemma:
        found = uses.target(graded[0].lemma)
        return Target(word, level, part or found.part, found.contexts)
    return Target(word, level, part, [])


def _teachable(uses: Uses, level: str, is_english: bool) -> Iterator[Target]:
    for lemma in uses.ranked(level):
        if is_english and (not lemma.isalpha() or not lemma.isascii() or is_unfit(lemma)):
            continue
        if is_english and not uses.stands_alone(lemma):
            continue
        if not is_english and (len(lemma) < 2 or chinese_classroom.is_unfit(lemma)):
            continue
        target = uses.target(lemma)
        if (target.part or not is_english) and senses_of(target.word, target.part):
            yield target


def _chinese_part(target: Target, senses: list[Sense]) -> str | None:
    """jieba gives a word one tag whatever its use, so a verb is known by its gloss."""
    if target.part:
        return target.part
    tagged = _JIEBA_PARTS.get(rjieba.tag(simplified(target.word))[-1][1][0])
    parts = (sense.part or (None if tagged == "verb" else tagged) for sense in senses)
    return ", ".join(dict.fromkeys(filter(None, parts))) or tagged
