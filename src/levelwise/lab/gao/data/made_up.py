"""A small corpus of invented facts, so that the smoke recipe needs no data."""

import random

from levelwise.lab.gao.data.corpus import Corpus
from levelwise.lab.gao.data.squad import Item

_NAMES = "Anna Boris Carla Dev Emma Farid Gina Hugo Ines Jon Kira Luis Mona Nils".split()
_TOWNS = "Oslo Lima Cairo Quito Hanoi Perth Dakar Porto Kyoto Accra Riga Sofia".split()
_THINGS = "bridge tower school garden market harbour library theatre mill road".split()
_DEEDS = "built painted opened sold visited repaired".split()
_PARAGRAPHS_PER_ARTICLE = 4


def made_up_corpus(articles: int = 18) -> Corpus:
    rng = random.Random(0)
    train = [item for number in range(articles) for item in _article(f"Story {number}", rng)]
    dev = [item for number in range(4) for item in _article(f"Tale {number}", rng)]
    # One system that always knows, and one that gives the passage's first word.
    answers = {i.id: {"oracle": i.answers[0], "first word": i.context.split()[0]} for i in dev}
    return Corpus(train, dev, answers)


def _article(title: str, rng: random.Random) -> list[Item]:
    return [
        item
        for number in range(_PARAGRAPHS_PER_ARTICLE)
        for item in _paragraph(title, f"{title}.{number}", rng)
    ]


def _paragraph(title: str, name: str, rng: random.Random) -> list[Item]:
    columns = (_NAMES, _DEEDS, _THINGS, _TOWNS, [str(year) for year in range(1900, 1930)])
    facts = list(zip(*(rng.sample(column, 3) for column in columns), strict=True))
    context = " ".join("{} {} the {} at {} in {}.".format(*fact) for fact in facts)
    asked = []
    for person, deed, thing, town, year in facts:
        asked.append((f"Who {deed} the {thing}?", person))
        asked.append((f"When was the {thing} at {town} {deed}?", year))
    # No reader can learn which town is meant, so these give the hard labels.
    asked += [(f"Where was job {name}.{n} done?", rng.choice(facts)[3]) for n in range(3)]
    return [
        Item(f"{name}.{n}", title, context, question, (answer,), start, start + len(answer))
        for n, (question, answer) in enumerate(asked)
        for start in [context.index(answer)]
    ]
