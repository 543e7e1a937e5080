"""A whole kind of task, for a test to put among the others: join the halves of sentences."""

from typing import Literal

from levelwise.core.results import Editable, Filled
from levelwise.core.shapes import Shape
from levelwise.tasks.kind import Kind, Task


class Cut(Editable):
    beginning: Filled
    ending: Filled


class Halves(Task):
    kind: Literal["sentence_halves"] = "sentence_halves"
    items: list[Cut]


def propose(material, picks):
    for sentence in material.text.sentences:
        words = material.text.string[sentence.start : sentence.end].split()
        if not sentence.is_title:
            yield Cut(beginning=" ".join(words[:3]), ending=" ".join(words[3:]))


def is_short(item, others, material):
    return "Its ending is too long." if len(item.ending.split()) > 5 else None


KIND = Kind(
    saved=Halves,
    shape=Shape("pairs", prompt="beginning", answer="ending"),
    label="Sentence halves",
    noun="half",
    heading="Join the halves",
    instruction="Write the letter of each ending.",
    alone="How does “{}” go on?",
    place=50,
    made_from="text",
    propose=propose,
    rules=[is_short],
    usual=3,
)
