"""The paper's data: sentences, each with keywords and the levels that occur in it."""

import hashlib
import json
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from levelwise.core.errors import InputError
from levelwise.core.limits import MAX_KEYWORDS
from levelwise.core.writing import write_file
from levelwise.lab.nie.data.corpus import Text, sentences_in
from levelwise.lab.nie.lexis import complexity_of
from levelwise.lab.nie.lexis.protocol import Lexis

FEWEST_WORDS, MOST_WORDS = 4, 25
_LEAST_LISTED = 0.9
_WORDS_PER_KEYWORD = 3
_LONG_ENOUGH_TO_EDIT = 8
# Its articles come at three reading levels, so a sentence's close rewrites are in it too.
_ONLY_FOR_TRAINING = "onestopenglish"


class Sample(NamedTuple):
    sentence: str
    words: list[str]
    keywords: list[str]
    levels: list[str]
    source: str


class Dataset(NamedTuple):
    train: list[Sample]
    validation: list[Sample]
    test: list[Sample]


FILES = tuple(f"{part}.jsonl" for part in Dataset._fields)


def build_dataset(
    texts: Sequence[Text], lexis: Lexis, held_out: int
) -> tuple[Dataset, Counter[str]]:
    """Also counts the sentences that were dropped, by reason."""
    dropped: Counter[str] = Counter()
    seen: set[int] = set()
    samples = []
    for text in texts:
        for found in sentences_in(text):
            sample = _sample(found, text.name, lexis)
            if isinstance(sample, str):
                dropped[sample] += 1
            elif not seen.isdisjoint(keys := set(_likeness_keys(sample, lexis))):
                dropped["a near-duplicate"] += 1
            else:
                seen |= keys
                samples.append(sample)
    return _split(samples, held_out, dropped), dropped


def pick_keywords(words: Sequence[str], lexis: Lexis, rng: random.Random) -> list[str]:
    """Listed content words in a random order: one to five, and more from a longer sentence."""
    level = complexity_of(lexis).listed_level
    pool = [word for word in dict.fromkeys(words) if lexis.is_content(word) and level(word)]
    most = min(_count_words(words) // _WORDS_PER_KEYWORD, MAX_KEYWORDS)
    return rng.sample(pool, min(rng.randint(max(most - 1, 1), most), len(pool)))


def write_dataset(dataset: Dataset, folder: Path) -> None:
    for name, part in zip(FILES, dataset, strict=True):
        lines = (json.dumps(sample._asdict(), ensure_ascii=False) + "\n" for sample in part)
        write_file(folder / name, "".join(lines))


def read_dataset(folder: Path) -> Dataset:
    parts = ((folder / name).read_bytes().splitlines() for name in FILES)
    return Dataset(*([Sample(**json.loads(line)) for line in part] for part in parts))


def _sample(found: str, source: str, lexis: Lexis) -> Sample | str:
    """The sample, or why there is none."""
    if not (sentence := lexis.clean(found)):
        return "a fragment, or has quotation marks or symbols"
    words = lexis.split(sentence)
    count = _count_words(words)
    if not FEWEST_WORDS <= count <= MOST_WORDS:
        return "too short" if count < FEWEST_WORDS else "too long"
    levels = [complexity_of(lexis).listed_level(word) for word in words if word[0].isalnum()]
    if sum(map(bool, levels)) < _LEAST_LISTED * count:
        return "under 90% listed words"
    if lexis.is_unfit(sentence):
        return "unfit for a classroom"
    if not (keywords := pick_keywords(words, lexis, random.Random(sentence))):
        return "no word for a keyword"
    return Sample(
        sentence, words, keywords, [name for name in lexis.scale if name in levels], source
    )


def _count_words(words: Sequence[str]) -> int:
    return sum(word[0].isalnum() for word in words)


def _likeness_keys(sample: Sample, lexis: Lexis) -> Iterator[int]:
    """Shared by sentences that differ only in order, pronouns or, if long, in one word."""
    kept = sorted("" if w in lexis.pronouns else w for w in sample.words if w[0].isalnum())
    yield hash(tuple(kept))
    if len(kept) >= _LONG_ENOUGH_TO_EDIT:
        yield from (hash((*kept[:at], *kept[at + 1 :])) for at in range(len(kept)))


def _split(samples: list[Sample], held_out: int, dropped: Counter[str]) -> Dataset:
    samples.sort(key=lambda sample: hashlib.sha256(sample.sentence.encode()).digest())
    free = [
        index for index, sample in enumerate(samples) if _ONLY_FOR_TRAINING not in sample.source
    ]
    if not (count := min(held_out, len(free) // 10)):
        reasons = "; ".join(f"{reason}: {number:,}" for reason, number in dropped.most_common(3))
        raise InputError(
            f"Only {len(free)} sentences can be used, and 10 are needed. Dropped: {reasons or 0}. "
            "Check the language and the word list, or give a larger corpus."
        )
    apart = set(free[: 2 * count])
    train = [sample for index, sample in enumerate(samples) if index not in apart]
    held = [samples[index] for index in free[: 2 * count]]
    return Dataset(train, held[count:], held[:count])
