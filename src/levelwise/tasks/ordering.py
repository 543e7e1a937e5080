"""Put a sentence's parts in order. One that reads nearly as well in another order is not used."""

import random
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, permutations, zip_longest

from levelwise.core.worksheet import Jumble, Ordering, new_id
from levelwise.languages import language_called
from levelwise.languages.english.tagger import tag_sentence
from levelwise.languages.examples.draft import Draft
from levelwise.tasks.material import Material

EXERCISE = Ordering
# The last part shows by its full stop, and in English the first by its capital. Four more can be
# put in 24 orders, each of which is read by a model.
_MOST_FREE_PARTS = 4
_LEAST_LEAD = {"en": 9.0, "zh": 6.0}  # in log-probability
_TRIES_PER_ITEM = 4
_LONGEST = 200
# Chinese words that stay with the word after them, and those that stay with the word before.
_LEANING = frozenset("很 不 没 最 太 真 非常 这 那 一 每 几 两 第".split())
_CLINGING = frozenset("的 地 得 了 着 过 们 吗 呢 吧 个 上 里 下 中".split())


def candidates(material: Material, count: int) -> Iterator[Jumble]:
    return islice(_jumbles(material), _TRIES_PER_ITEM * count)


def faults(item: Jumble, others: Sequence[Jumble], material: Material) -> Iterator[str]:
    from levelwise.sentences.word_orders import likelihoods

    language = material.request.language or "en"
    space, fixed = (" ", 1) if language == "en" else ("", 0)
    if len(item.parts) - fixed - 1 > _MOST_FREE_PARTS or len(item.text) > _LONGEST:
        yield "It is too long to be checked for a second right order."
        return
    whole = "".join(item.text.lower().split())
    fitting = (o for o in permutations(item.parts) if "".join("".join(o).lower().split()) == whole)
    if not (parts := next(fitting, None)):
        yield "The parts do not make the first answer."
        return
    middles = permutations(parts[fixed:-1])
    orders = {space.join([*parts[:fixed], *middle, parts[-1]]) for middle in middles}
    rivals = sorted(orders - {" ".join(answer.split()) for answer in item.answers})
    own, *scores = likelihoods([item.text, *rivals], language_called(language))
    if rivals and own - max(scores) < _LEAST_LEAD[language]:
        yield f"This order may be right too: {rivals[scores.index(max(scores))]}"


def _jumbles(material: Material) -> Iterator[Jumble]:
    rng = random.Random(material.request.seed)
    is_english = material.request.language == "en"
    own = ([(taught, s.text) for s in reversed(taught.sentences)] for taught in material.words)
    for taught, text in filter(None, (row for turn in zip_longest(*own) for row in turn)):
        if material.can_spare(taught, text):
            draft = taught.brief.analyse(text)
            parts = cut_parts(draft, is_english=is_english)
            if len(set(parts)) == len(parts) >= _MOST_FREE_PARTS + is_english:
                yield Jumble(id=new_id(text), parts=_jumbled(parts, rng), answers=[text])


def cut_parts(draft: Draft, *, is_english: bool) -> list[str]:
    """Noun phrases stay whole, particles stay with their word, and short neighbours join."""
    text, space = draft.text, " " * is_english
    if is_english:
        cuts = [t.start for t in tag_sentence(text) if t.is_word and t.chunk != "I"]
    else:
        cuts = [0] + [
            spot.start
            for before, spot in pairwise(draft.spots)
            if spot.role != "mark" and spot.form not in _CLINGING and before.form not in _LEANING
        ]
    parts = [text[start:end].strip() for start, end in pairwise([0, *cuts[1:], len(text)])]
    while len(parts) > _MOST_FREE_PARTS + 1 + is_english:
        at = min(
            range(len(parts) - 1),
            key=lambda at: len(parts[at] + parts[at + 1]) + 9 * (parts[at][-1] in ",，、"),
        )
        parts[at : at + 2] = [parts[at] + space + parts[at + 1]]
    return parts


def _jumbled(parts: list[str], rng: random.Random) -> list[str]:
    """No part stands beside the one that follows it."""
    while True:
        order = rng.sample(range(len(parts)), len(parts))
        if all(after != before + 1 for before, after in pairwise(order)):
            return [parts[index] for index in order]
