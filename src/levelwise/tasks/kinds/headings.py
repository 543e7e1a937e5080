"""A heading for each of some paragraphs, and one too many. Each fits its own paragraph best."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Literal

from pydantic import Field

from levelwise.core.results import Editable, Filled
from levelwise.core.shapes import Shape
from levelwise.models.language_model.prompts import phrase
from levelwise.tasks.comprehension.likeness import likeness
from levelwise.tasks.comprehension.lines import (
    in_script_of,
    is_prose,
    is_readable,
    line_of,
    wording_fault,
    words_in,
    words_of,
    write_lines,
)
from levelwise.tasks.comprehension.themes import has_any, lacking_themes, subject_of
from levelwise.tasks.kind import Id, Kind, Picks, Task, Wording, new_id
from levelwise.tasks.material import Material

_FEWEST, _ATTEMPTS, _PARAGRAPHS_PER_ITEM, _SPARES_TRIED = 3, 2, 2, 5
# In words. The model reads no more of a paragraph than its first and last sentences up to that.
_SHORTEST_PARAGRAPH, _FULL_PARAGRAPH, _MOST_READ = 12, 40, 110
_HEADING_WORDS = range(2, 11)
# Cosines, set on the tuning articles.
_LEAST_FIT, _LEAST_LOSS_IN_A_SWAP, _NOISE = 0.25, 0.12, 0.02
_LEAST_LEAD_OVER_A_SPARE, _MOST_ALIKE = 0.08, 0.75


class Heading(Editable):
    id: Id = None
    paragraph: int = Field(ge=1)
    heading: Filled


class Headings(Task):
    kind: Literal["headings"] = "headings"
    items: list[Heading] = Field(min_length=1)


def needs(material: Material) -> str | None:
    if len(_paragraphs(material, _FEWEST)) < _FEWEST:
        return "The text has fewer than three paragraphs that are long enough for a heading."
    return None


def propose(material: Material, picks: Picks[Heading]) -> Iterator[Heading]:
    numbers = _paragraphs(material, _PARAGRAPHS_PER_ITEM * (len(picks.beside) + picks.count))
    for attempt, number in product(range(_ATTEMPTS), numbers):
        if number not in {own.paragraph for own in picks.others}:
            read = _as_read(material, number)
            for line in write_lines(material, "paragraph_topics.write", attempt=attempt, text=read):
                if not picks.replaces or line != picks.replaces.heading:
                    yield Heading(id=new_id(line), paragraph=number, heading=line)


def finish(material: Material, items: Sequence[Heading]) -> Mapping[str, object]:
    """The heading too many has the text's subject, and a theme that the text lacks."""
    text = material.text
    subject = ", ".join(subject_of(text, (own.heading for own in items)))
    for theme in lacking_themes(text, " ".join(own.heading for own in items))[:_SPARES_TRIED]:
        for line in write_lines(material, "paragraph_topics.spare", theme=theme, subject=subject):
            is_new = has_any(text, line, [theme]) and not _wording_fault(material, line)
            if is_new and not any(_rivals(material, line, own) for own in items):
                told = phrase("paragraph_topics.instruction", material.language)
                return {"extras": [line], "instruction": in_script_of(text, told)}
    return {}


def _paragraphs(material: Material, most: int) -> list[int]:
    """Full ones come before those of a line or two, and else they are in the text's order."""
    text, sizes = material.text, dict[int, int]()
    for number, own in material.paragraphs.items():
        if (size := words_in(text, own)) >= _SHORTEST_PARAGRAPH and is_prose(text, own[0]):
            sizes[number] = min(size, _FULL_PARAGRAPH)
        if sum(own == _FULL_PARAGRAPH for own in sizes.values()) == most:
            break
    return sorted(sizes, key=lambda number: -sizes[number])[:most]


def _as_read(material: Material, number: int) -> str:
    kept = list(material.paragraphs[number])
    while len(kept) > 2 and words_in(material.text, kept) > _MOST_READ:
        del kept[len(kept) * 2 // 3 - (len(kept) == 3)]
    return line_of(material.text, kept)


def _fit(material: Material, heading: str, number: int) -> float:
    """To the paragraph as a whole, and to the sentence of it that is most like the heading."""
    sentences = [line_of(material.text, [index]) for index in material.paragraphs[number]]
    whole, *parts = likeness(material.text, heading, [_as_read(material, number), *sentences])
    return (whole + max(parts)) / 2


def _lead(material: Material, item: Heading, number: int) -> float:
    """How much better the heading fits its own paragraph than that one."""
    return _fit(material, item.heading, item.paragraph) - _fit(material, item.heading, number)


def _rivals(material: Material, heading: str, item: Heading) -> bool:
    """Whether the heading could be given to that item's paragraph."""
    own, other = (_fit(material, line, item.paragraph) for line in (item.heading, heading))
    is_alike = likeness(material.text, heading, [item.heading])[0] > _MOST_ALIKE
    return is_alike or own - other < _LEAST_LEAD_OVER_A_SPARE


def _wording_fault(material: Material, heading: str) -> str | None:
    if len(words_of(material.text, heading)) not in _HEADING_WORDS:
        return "A heading should have two to ten words."
    return wording_fault(material.text, heading)


def is_well_worded(item: Heading, others: Sequence[Heading], material: Material) -> str | None:
    return _wording_fault(material, item.heading)


def fits_one_paragraph(item: Heading, others: Sequence[Heading], material: Material) -> str | None:
    if item.paragraph not in material.paragraphs:
        return f"The text has no paragraph {item.paragraph}."
    if _fit(material, item.heading, item.paragraph) < _LEAST_FIT:
        return "It does not seem to be about its paragraph."
    for other in (own for own in others if own.paragraph in material.paragraphs):
        leads = _lead(material, item, other.paragraph), _lead(material, other, item.paragraph)
        if min(leads) < -_NOISE or sum(leads) < _LEAST_LOSS_IN_A_SWAP:
            return f"It could change places with the heading of paragraph {other.paragraph}."
    is_rivalled = any(_rivals(material, own, item) for own in material.frame.extras)
    return "The extra heading may fit here too." if is_rivalled else None


KIND: Kind[Heading] = Kind(
    saved=Headings,
    shape=Shape("pairs", prompt="paragraph", answer="heading"),
    label="Paragraph headings",
    noun="heading",
    heading="Headings",
    instruction="Choose the best heading for each paragraph.",
    alone="Which heading fits? {}",
    translations={"zh": Wording("小标题", "给每段选择最合适的小标题。", "选择小标题：{}")},
    stage="gist",
    place=37,
    made_from="text",
    suits=is_readable,
    needs=needs,
    reads_all=True,
    propose=propose,
    finish=finish,
    rules=[is_well_worded, fits_one_paragraph],
    cost=0.8,
    fewest=2,
    usual=4,
)
