"""From the words to teach to their entries: part of speech, meaning and example sentences."""

from collections.abc import Iterator, Sequence
from itertools import filterfalse, islice

from levelwise.core.errors import InputError, quote
from levelwise.core.limits import MAX_SENTENCES
from levelwise.core.results import Question
from levelwise.languages.examples.keywords import PART_NAMES
from levelwise.languages.grading.ceiling import Ceiling
from levelwise.languages.grading.profile import profile_of
from levelwise.languages.levels import rank_of
from levelwise.languages.text import Text
from levelwise.meanings import explain
from levelwise.meanings.meant import Meant
from levelwise.sentences.checks import brief_for
from levelwise.sentences.job import build_sentences
from levelwise.tasks.entries import Entry, Taught
from levelwise.tasks.material import Material
from levelwise.worksheet.requests import WorksheetRequest
from levelwise.worksheet.words import Target, Uses

# Two to show, one for a gap and one to put in order.
_SENTENCES = 4


def text_of(request: WorksheetRequest) -> Text:
    """Empty for a word list. A text in the wrong language is refused."""
    text = Text(request.text or "", request)
    if request.text and not text.language.reads_as_own(request.text):
        name, start = text.language.name, quote(request.text[:200].strip())
        raise InputError(f"This does not read as {name}: {start}. Give a text in {name}.", "text")
    return text


def find_targets(
    request: WorksheetRequest, text: Text, questions: Sequence[Question] = ()
) -> list[Target]:
    """Loads no model, so that a bad word is refused at once. The questions' words count more."""
    if not request.words:
        return list(islice(teachable(text, request.level, questions), request.count))
    uses = Uses(text) if text.string else None
    targets = (_own_target(request, word, uses) for word in request.words)
    return list({(target.word.lower(), target.part): target for target in targets}.values())


def teach(target: Target, material: Material) -> Taught:
    request, language = material.request, material.language
    ceiling = Ceiling(language.vocabulary(request), request.level)
    model = material.choice.language_model
    meaning = explain(target.word, target.part, target.contexts, ceiling, model)
    entry = Entry(
        word=target.word,
        pinyin=language.pronounce(target.word),
        part_of_speech=meaning.part,
        level=target.level,
        meaning=meaning.wording,
        other_meanings=meaning.others,
    )
    if target.translation:
        entry.translation = target.translation
    return with_sentences(entry, material, target.part)


def with_sentences(entry: Entry, material: Material, part: str | None = None) -> Taught:
    """They use the entry's meaning and its part of speech."""
    dictionary = material.language.dictionary
    senses = dictionary.senses(entry.word)
    # A gloss does not show the part for sure, so there only the teacher can fix one.
    if not dictionary.is_bilingual:
        has_other_parts = len({sense.part for sense in senses}) > 1
        is_a_part = entry.part_of_speech in PART_NAMES.values()
        part = entry.part_of_speech if has_other_parts and is_a_part else None
    keyword = f"{entry.word}:{part}" if part else entry.word
    forms = material.text.vocabulary.forms(entry.word.lower())
    seen = {own for own in material.request.seen if any(form in own.lower() for form in forms)}
    wanted = material.request.sentences_for(keyword, min(_SENTENCES + len(seen), MAX_SENTENCES))
    example = dictionary.example(entry.word, entry.meaning) if entry.meaning else None
    made = build_sentences(
        wanted,
        lambda *_: material.meanwhile(),
        choice=material.choice.for_job("sentences"),
        meaning=Meant(entry.word, entry.meaning) if entry.meaning and len(senses) != 1 else None,
        ready=[example] if example else [],
    )
    brief = brief_for(wanted)
    fresh = [own.text for own in made.sentences if own.text not in seen]
    return Taught(entry, list(map(brief.analyse, fresh[:_SENTENCES])))


def _own_target(request: WorksheetRequest, typed: str, uses: Uses | None) -> Target:
    try:
        [keyword] = brief_for(request.sentences_for(typed)).keywords
    except InputError as error:
        raise InputError(str(error).replace("The keyword", "The word", 1), "words") from None
    word, part = keyword.written, PART_NAMES.get(keyword.part or "")
    graded = profile_of(Text(word, request)).words
    level = max(filter(None, (w.level for w in graded)), key=rank_of, default=None)
    translation = request.translations.get(typed)
    if uses and len(graded) == 1 and graded[0].lemma in uses.by_lemma:
        found = uses.target(graded[0].lemma)
        return Target(word, level, part or found.part, found.contexts, translation)
    return Target(word, level, part, [], translation)


def teachable(text: Text, level: str, questions: Sequence[Question] = ()) -> Iterator[Target]:
    """The best first."""
    uses, dictionary = Uses(text, questions), text.language.dictionary
    for lemma in filterfalse(text.vocabulary.is_unfit, uses.ranked(level)):
        target = uses.target(lemma)
        if (plain := uses.plain(lemma)) and dictionary.can_teach(text, plain, target.part):
            yield target
