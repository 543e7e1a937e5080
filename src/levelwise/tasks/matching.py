"""Match words to meanings. No meaning gives a word away or fits two of them."""

from collections.abc import Iterator, Sequence

from levelwise.core.worksheet import Matching, Pair
from levelwise.meanings.definition import names_the_word
from levelwise.models.catalogue import ENGLISH_SENSES
from levelwise.models.encoders.embedder import load_embedder
from levelwise.tasks.material import Material

EXERCISE = Matching
_MOST_ALIKE_MEANINGS, _MOST_ALIKE_WORDS = 0.5, 0.6


def candidates(material: Material, count: int) -> Iterator[Pair]:
    entries = (taught.entry for taught in material.words)
    return (Pair(word=entry.word, meaning=entry.meaning) for entry in entries if entry.meaning)


def faults(item: Pair, others: Sequence[Pair], material: Material) -> Iterator[str]:
    if names_the_word(item.meaning, item.word):
        yield "The meaning gives the word away."
    embedder = load_embedder(ENGLISH_SENSES)
    for other in others:
        meaning, word, other_meaning, other_word = embedder.embed(
            [item.meaning, item.word, other.meaning, other.word]
        )
        # The embedder reads no Chinese, but there the meanings are single words and say enough.
        are_synonyms = material.request.language == "en" and word @ other_word > _MOST_ALIKE_WORDS
        if (
            item.word == other.word
            or are_synonyms
            or meaning @ other_meaning > _MOST_ALIKE_MEANINGS
            or names_the_word(item.meaning, other.word)
            or names_the_word(other.meaning, item.word)
        ):
            yield f"Pupils may confuse it with “{other.word}”."
