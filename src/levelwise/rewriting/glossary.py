"""A meaning for every word of a text that is above its class."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from levelwise.core.loop import Progress
from levelwise.core.results import Word
from levelwise.languages.grading.ceiling import Ceiling
from levelwise.languages.grading.word_list import is_above
from levelwise.languages.levels import rank_of
from levelwise.languages.lists.rows import typed_words
from levelwise.languages.protocol import Language
from levelwise.languages.requests import Request
from levelwise.languages.splitting.paragraphs import unwrapped
from levelwise.languages.text import Text
from levelwise.meanings import explain
from levelwise.meanings.ranking import Meaning
from levelwise.models.language_model.protocol import LanguageModel
from levelwise.rewriting.passage import Gloss

_WORDS_AROUND = 8
_GLOSSES_SHOWN = 2


def glossary_of(
    text: Text,
    model: LanguageModel,
    *,
    taught: Iterable[str] = (),
    most: int | None = None,
    progress: Progress | None = None,
) -> list[Gloss]:
    """In the text's order, without the `taught` words. `most` keeps those that are used most."""
    left_out = {word.lemma for word in uses_of(text, taught)}
    uses = {lemma: own for lemma, own in hard_words(text).items() if lemma not in left_out}
    wanted = dict(Counter({lemma: len(own) for lemma, own in uses.items()}).most_common(most))
    glossary: list[Gloss] = []
    for lemma in filter(wanted.__contains__, uses):
        if progress:
            progress(len(glossary), len(wanted))
        glossary.append(_gloss(text, uses[lemma], model))
    return glossary


def hard_words(text: Text) -> dict[str, list[Word]]:
    """The uses of each, by its lemma."""
    uses: dict[str, list[Word]] = {}
    for word in chain.from_iterable(text.words):
        if is_above(word, text.request.level):
            uses.setdefault(word.lemma, []).append(word)
    return uses


def uses_of(text: Text, words: Iterable[str]) -> list[Word]:
    """Where the text has these words, in any form."""
    vocabulary = text.vocabulary
    entries = map(vocabulary.normal_entry, typed_words(words))
    lemmas = {lemma for entry in entries if entry for lemma in vocabulary.lemmas(entry)}
    return [
        word
        for word in chain.from_iterable(text.words)
        if word.lemma in lemmas or text.language.plain(word.text).lower() in lemmas
    ]


def can_be_explained(language: Language, word: Word) -> bool:
    """Whatever the model replies."""
    return _is_in_dictionary(language, word.lemma if language.teaches_lemmas else word.text)


def _is_in_dictionary(language: Language, word: str) -> bool:
    return bool(language.dictionary.definitions(word) or language.dictionary.senses(word))


def _gloss(text: Text, uses: Sequence[Word], model: LanguageModel) -> Gloss:
    language, first = text.language, uses[0]
    forms = list(dict.fromkeys(unwrapped(use.text) for use in uses))
    is_acronym = all(map(str.isupper, forms)) and not _around(text, first).isupper()
    word = first.lemma if language.teaches_lemmas and not is_acronym else forms[0]
    part = language.dictionary.part_in(text, first)
    # `According` looks like a form of a verb, but is a small word of its own.
    as_written = language.dictionary.definitions(forms[0])
    if as_written and not any(own.part for own in as_written):
        word, part = forms[0].lower(), None
    meanings = _meanings(text, word, part, _around(text, first), model)
    found = next((own for own in meanings if own.wording), Meaning(None, part, []))
    return Gloss(
        word=word,
        meaning=found.wording,
        forms=forms,
        part_of_speech=found.part,
        level=first.level,
        pinyin=language.pronounce(word),
    )


def _meanings(
    text: Text, word: str, part: str | None, context: str, model: LanguageModel
) -> Iterator[Meaning]:
    """The best first. An explanation that is not quite easy enough is better than none."""
    language, ceiling = text.language, _ceiling(text)
    if not _is_in_dictionary(language, word) and "-" in word:
        yield _by_its_pieces(text, word, context, model)
    # Where all of its glosses are shown, the model need not choose.
    dictionary = language.dictionary
    is_plain = dictionary.is_bilingual and len(dictionary.senses(word, part)) <= _GLOSSES_SHOWN
    yield (meaning := explain(word, part, [] if is_plain else [context], ceiling, model))
    # The tagger may have been wrong about its part of speech.
    listed = [*meaning.others, *(own.wording for own in dictionary.senses(word))]
    yield meaning._replace(wording=next(iter(listed), None))
    yield explain(word, part, [context], Ceiling(ceiling.vocabulary, None), model)


def _by_its_pieces(text: Text, word: str, context: str, model: LanguageModel) -> Meaning:
    """What a class lacks of `anti-pollution` or `heat-related` is a piece of it."""
    lines = []
    for piece in hard_words(Text(word.replace("-", " "), text.request)):
        if not _is_in_dictionary(text.language, piece):
            return Meaning(None, None, [])
        found = (own.wording for own in _meanings(text, piece, None, context, model))
        lines.append(f"{piece}: {next(filter(None, found), '')}")
    return Meaning("; ".join(lines), None, [])


def _ceiling(text: Text) -> Ceiling:
    """Little can be explained in the lowest level's words, or in those of a class's own list."""
    scale, request = text.language.scale, text.request
    level = max(request.level or scale[0], scale[1], key=rank_of)
    return Ceiling(text.language.vocabulary(Request(known=request.known, hsk=request.hsk)), level)


def _around(text: Text, use: Word) -> str:
    tokens = text.tokens(text.sentence_at(use.start))
    at = sum(token.start < use.start for token in tokens)
    near = tokens[max(at - _WORDS_AROUND, 0) : at + _WORDS_AROUND + 1]
    return unwrapped(text.string[near[0].start : near[-1].end])
