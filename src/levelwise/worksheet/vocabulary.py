"""From the words to teach to their entries: part of speech, meaning and example sentences."""

from collections.abc import Iterator, Sequence
from itertools import islice

from levelwise.core.errors import InputError
from levelwise.core.results import Question
from levelwise.core.scales import RANK
from levelwise.languages.chinese import classroom as chinese_classroom
from levelwise.languages.english.classroom import is_unfit
from levelwise.languages.english.examples.keywords import parse_keyword
from levelwise.languages.examples.keywords import split_part
from levelwise.languages.grading.ceiling import Ceiling
from levelwise.languages.grading.profile import profile_of
from levelwise.languages.text import Text
from levelwise.meanings import explain
from levelwise.meanings.meant import Meant
from levelwise.questions.job import require_english
from levelwise.sentences.checks import brief_for
from levelwise.sentences.job import build_sentences
from levelwise.tasks.entries import Entry, Taught
from levelwise.tasks.material import Material
from levelwise.worksheet.requests import WorksheetRequest
from levelwise.worksheet.words import PARTS, Target, Uses, check_one_script, is_a_label

# Two to show, one for a gap and one to put in order.
_SENTENCES = 4


def text_of(request: WorksheetRequest) -> Text:
    """Empty for a word list. A text in the wrong language is refused."""
    text = Text(request.text or "", request)
    if request.text and text.language.has_questions:
        require_english(request.text)
    return text


def find_targets(
    request: WorksheetRequest, text: Text, questions: Sequence[Question] = ()
) -> list[Target]:
    """Loads no model, so that a bad word is refused at once. The questions' words count more."""
    if not request.words:
        return list(islice(teachable(text, request.level, questions), request.word_count))
    check_one_script(request.words, is_english=request.language == "en")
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
    """They use the entry's meaning and, in English, its part of speech."""
    senses = material.language.dictionary.senses(entry.word)
    if material.language.code == "en":
        has_other_parts = len({sense.part for sense in senses}) > 1
        is_a_part = entry.part_of_speech in PARTS.values()
        part = entry.part_of_speech if has_other_parts and is_a_part else None
    keyword = f"{entry.word}:{part}" if part else entry.word
    wanted = material.request.sentences_for(keyword, _SENTENCES)
    made = build_sentences(
        wanted,
        lambda *_: material.meanwhile(),
        choice=material.choice.for_job("sentences"),
        meaning=Meant(entry.word, entry.meaning) if entry.meaning and len(senses) != 1 else None,
    )
    brief = brief_for(wanted)
    return Taught(entry, [brief.analyse(sentence.text) for sentence in made.sentences])


def _own_target(request: WorksheetRequest, typed: str, uses: Uses | None) -> Target:
    try:
        brief_for(request.sentences_for(typed))
    except InputError as error:
        raise InputError(str(error).replace("The keyword", "The word", 1), "words") from None
    bare, tag = split_part(typed)
    word = parse_keyword(typed).text if request.language == "en" else "".join(bare.split())
    part = PARTS.get(tag or "")
    graded = profile_of(Text(word, request)).words
    level = max(filter(None, (w.level for w in graded)), key=RANK.__getitem__, default=None)
    translation = request.translations.get(typed)
    if uses and len(graded) == 1 and graded[0].lemma in uses.by_lemma:
        found = uses.target(graded[0].lemma)
        return Target(word, level, part or found.part, found.contexts, translation)
    return Target(word, level, part, [], translation)


def teachable(text: Text, level: str, questions: Sequence[Question] = ()) -> Iterator[Target]:
    """The best first."""
    uses, dictionary = Uses(text, questions), text.language.dictionary
    is_english = text.language.code == "en"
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
