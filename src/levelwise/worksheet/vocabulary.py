"""From the words to teach to their entries: part of speech, meaning and example sentences."""

from collections.abc import Callable, Container, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from levelwise.core.errors import InputError
from levelwise.core.loop import Progress
from levelwise.core.requests import ProfileRequest
from levelwise.core.results import Profile, Question, Sentence
from levelwise.core.scales import RANK
from levelwise.core.worksheet import Entry, Example
from levelwise.core.worksheet_requests import WorksheetRequest
from levelwise.languages import language_called
from levelwise.languages.chinese import classroom as chinese_classroom
from levelwise.languages.chinese.pinyin import word_pinyin
from levelwise.languages.chinese.script import simplified
from levelwise.languages.english.classroom import is_unfit
from levelwise.languages.english.examples.keywords import parse_keyword
from levelwise.languages.examples.brief import Brief
from levelwise.languages.examples.keywords import split_part
from levelwise.languages.grading.ceiling import Ceiling
from levelwise.languages.grading.profile import build_profile
from levelwise.meanings import explain
from levelwise.meanings.meant import Meant
from levelwise.models.choice import WriterChoice
from levelwise.sentences.checks import brief_for
from levelwise.sentences.job import build_sentences
from levelwise.worksheet.words import PARTS, Target, Uses, check_one_script, is_a_label

# Two to show, one for a gap and one to put in order.
_SENTENCES, _EXAMPLES = 4, 2


class Taught(NamedTuple):
    entry: Entry
    sentences: list[Sentence]
    """The best first."""
    brief: Brief

    def finished(self, printed: Container[str]) -> Entry:
        free = [sentence for sentence in self.sentences if sentence.text not in printed]
        examples = [Example(text=s.text, pinyin=s.pinyin) for s in free[:_EXAMPLES]]
        return self.entry.model_copy(update={"examples": examples})


def find_targets(
    request: WorksheetRequest, profile: Profile | None, questions: Sequence[Question] = ()
) -> list[Target]:
    """Loads no model, so that a bad word is refused at once. The questions' words count more."""
    is_english = request.language == "en"
    uses = Uses(profile, questions, is_english=is_english) if profile else None
    if request.words:
        check_one_script(request.words, is_english=is_english)
        targets = (_own_target(request, word, uses) for word in request.words)
        return list({(target.word.lower(), target.part): target for target in targets}.values())
    assert uses
    return list(islice(_teachable(uses, request.level, is_english), request.word_count))


def teach_all(
    request: WorksheetRequest,
    targets: Sequence[Target],
    choice: WriterChoice,
    meanwhile: Callable[[], None],
) -> Iterator[Taught]:
    """In order. `meanwhile` is called often, and may raise to stop the work."""
    return (teach(request, target, choice, lambda *_: meanwhile()) for target in targets)


def teach(
    request: WorksheetRequest,
    target: Target,
    choice: WriterChoice,
    progress: Progress | None = None,
) -> Taught:
    ceiling = Ceiling(language_called(request.language or "en").vocabulary(request), request.level)
    meaning = explain(target.word, target.part, target.contexts, ceiling, choice.language_model)
    is_english = request.language == "en"
    entry = Entry(
        word=target.word,
        pinyin=None if is_english else word_pinyin(simplified(target.word)),
        part_of_speech=meaning.part,
        level=target.level,
        meaning=meaning.wording,
        other_meanings=meaning.others,
    )
    if target.translation:
        entry.translation = target.translation
    return with_examples(request, entry, target.part, choice, progress)


def with_examples(
    request: WorksheetRequest,
    entry: Entry,
    fixed_part: str | None,
    choice: WriterChoice,
    progress: Progress | None = None,
) -> Taught:
    """They use the entry's meaning and, in English, its part of speech."""
    senses, part = (
        language_called(request.language or "en").dictionary.senses(entry.word),
        fixed_part,
    )
    if request.language == "en":
        has_other_parts = len({sense.part for sense in senses}) > 1
        is_a_part = entry.part_of_speech in PARTS.values()
        part = entry.part_of_speech if has_other_parts and is_a_part else None
    wanted = request.sentences_for(f"{entry.word}:{part}" if part else entry.word, _SENTENCES)
    meant = Meant(entry.word, entry.meaning) if entry.meaning and len(senses) != 1 else None
    made = build_sentences(wanted, progress, choice=choice.for_job("sentences"), meaning=meant)
    return Taught(entry, made.sentences, brief_for(wanted))


def _own_target(request: WorksheetRequest, typed: str, uses: Uses | None) -> Target:
    try:
        brief_for(request.sentences_for(typed))
    except InputError as error:
        raise InputError(str(error).replace("The keyword", "The word", 1), "words") from None
    bare, tag = split_part(typed)
    word = parse_keyword(typed).text if request.language == "en" else "".join(bare.split())
    part = PARTS.get(tag or "")
    graded = build_profile(ProfileRequest.parse(text=word, **request.class_fields)).words
    level = max(filter(None, (w.level for w in graded)), key=RANK.__getitem__, default=None)
    translation = request.translations.get(typed)
    if uses and len(graded) == 1 and graded[0].lemma in uses.by_lemma:
        found = uses.target(graded[0].lemma)
        return Target(word, level, part or found.part, found.contexts, translation)
    return Target(word, level, part, [], translation)


def _teachable(uses: Uses, level: str, is_english: bool) -> Iterator[Target]:
    dictionary = language_called("en" if is_english else "zh").dictionary
    for lemma in uses.ranked(level):
        if is_english and (not lemma.isalpha() or not lemma.isascii() or is_unfit(lemma)):
            continue
        if is_english and (not uses.stands_alone(lemma) or is_a_label(lemma)):
            continue
        if not is_english and (len(lemma) < 2 or chinese_classroom.is_unfit(lemma)):
            continue
        target = uses.target(lemma)
        if (target.part or not is_english) and dictionary.senses(target.word, target.part):
            yield target
