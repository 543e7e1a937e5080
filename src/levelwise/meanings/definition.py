"""A word's definition: the dictionary's that fits, or else one that the language model writes."""

from collections.abc import Iterator, Sequence

import regex

from levelwise.core.loop import propose_check_choose
from levelwise.languages.dictionary import Sense
from levelwise.languages.grading.ceiling import Ceiling
from levelwise.languages.protocol import Language
from levelwise.languages.splitting.tokens import lower_words
from levelwise.meanings.choosing import best_first
from levelwise.meanings.meant import Meant
from levelwise.meanings.ranking import OTHER_MEANINGS, Meaning, in_context, likeness
from levelwise.models.language_model.prompts import phrase, prompt, reply_lines
from levelwise.models.language_model.protocol import LanguageModel

_TEMPERATURES = (0.0, 0.0, 0.7, 0.7)
_MOST_WORDS, _MOST_TOKENS = 18, 32
_WORDS_AROUND = 14
_STEM, _SHORTEST = 5, 25  # in characters
# The cosine to the nearest of the dictionary's senses, set on the tuning articles.
_LEAST_LIKENESS = 0.25
_GRAMMAR = "root ::= [a-z] [a-zA-Z0-9 ,'-]+ [.]?"
# The model goes on after the meaning, with what is true of this one text or of nothing.
_AFTERTHOUGHT = regex.compile(
    r",? (?:especially|often|usually|typically|in this case)\b.*|, (?:like|such as) .*|[.,]$"
)


class _First:
    chosen: str | None = None

    @property
    def satisfied(self) -> bool:
        return self.chosen is not None

    def consider(self, passed: list[str]) -> None:
        self.chosen = next(iter(passed), None)


def define(
    word: str, part: str | None, contexts: Sequence[str], ceiling: Ceiling, model: LanguageModel
) -> Meaning:
    listed = ceiling.vocabulary.language.dictionary.definitions(word)
    # The tagger gives `minus 18` no part of speech, and the dictionary calls it an adjective.
    ready = [own for own in listed if part and own.part == part] or listed
    ready = best_first(word, ready, next(iter(contexts), ""), ceiling.vocabulary, model)
    others = list(dict.fromkeys(own.wording for own in [*ready, *listed]))
    # If the right one is too hard for the class, the next would be easy and wrong.
    if ready and not _is_too_hard(ready[0].wording, ceiling):
        return Meaning(ready[0].wording, ready[0].part or part, others[1:][:OTHER_MEANINGS])
    part = part or next((own.part for own in ready), None)
    written = _write(word, part, contexts, ceiling, model)
    return written._replace(others=[*others, *written.others][:OTHER_MEANINGS])


def _is_too_hard(meaning: str, ceiling: Ceiling) -> bool:
    return bool(ceiling.above(meaning)) or len(meaning.split()) > _MOST_WORDS


def _write(
    word: str, part: str | None, contexts: Sequence[str], ceiling: Ceiling, model: LanguageModel
) -> Meaning:
    language = ceiling.vocabulary.language
    sentence = _around(word, contexts[0]) if contexts else ""
    senses = in_context(language, language.dictionary.senses(word, part), contexts)
    part = part or next((sense.part for sense in senses), None)
    # With no text, the sense is the dictionary's first.
    fitting = senses if sentence else senses[:1]
    chooser, faults = _First(), list[tuple[str, str]]()

    def fault(meaning: str) -> str | None:
        if names_the_word(meaning, word):
            return "uses the word itself"
        if fitting and not _is_like_one_of(fitting, meaning, language):
            return "unlike the dictionary's senses"
        if _is_too_hard(meaning, ceiling):
            return "too hard"
        is_meant = not sentence or Meant(word, meaning).is_used_in(sentence, model)
        return None if is_meant else "another sense"

    def rounds() -> Iterator[list[str]]:
        label = f"{word} ({part})" if part else word
        place = phrase("meanings.sentence", sentence=sentence) if sentence else ""
        if senses and not sentence:
            place = phrase("meanings.dictionary", gloss=senses[0].wording)
        for attempt, temperature in enumerate(_TEMPERATURES):
            avoid = sorted({own for line, _ in faults for own in _culprits(line, word, ceiling)})
            if attempt and not (avoid or temperature):
                continue
            ask = "meanings.again" if avoid else "meanings.write"
            reply = model.write(
                prompt(ask, place=place, word=label, avoid=", ".join(avoid)),
                most_tokens=_MOST_TOKENS,
                grammar=_GRAMMAR,
                banned=ceiling.banned().union(ceiling.vocabulary.forms(word), avoid),
                temperature=temperature,
                seed=attempt,
            )
            yield [_trimmed(line) for line in reply_lines(reply)[:1]]
        yield [sense.wording for sense in senses[:1]]

    propose_check_choose(rounds(), [fault], chooser, faults)
    others = dict.fromkeys(sense.wording for sense in senses if sense.wording != chooser.chosen)
    return Meaning(chooser.chosen, part, list(others)[:OTHER_MEANINGS])


def _trimmed(line: str) -> str:
    cut = _AFTERTHOUGHT.search(line, pos=min(len(line) - 1, _SHORTEST))
    return line[0].lower() + line[1 : cut.start() if cut else None]


def _culprits(meaning: str, word: str, ceiling: Ceiling) -> list[str]:
    own = (other for other in lower_words(meaning) if names_the_word(other, word))
    return [*ceiling.above(meaning), *own]


def _is_like_one_of(senses: Sequence[Sense], meaning: str, language: Language) -> bool:
    glosses = [sense.description.partition('"')[0] for sense in senses]
    embedder = language.embedder
    return not embedder or max(likeness(embedder, meaning, glosses)) >= _LEAST_LIKENESS


def _around(word: str, sentence: str) -> str:
    """A long sentence costs the model time, and its far words say little of the sense."""
    words = sentence.split()
    at = next((at for at, own in enumerate(words) if names_the_word(own, word)), 0)
    return " ".join(words[max(at - _WORDS_AROUND, 0) : at + _WORDS_AROUND])


def names_the_word(meaning: str, word: str) -> bool:
    """`storage: the act of storing something` is matched by its letters alone."""
    stem = word.lower()[: max(min(len(word) - 3, _STEM), 4)]
    return bool(regex.search(rf"(?i)\b{regex.escape(stem)}", meaning))
