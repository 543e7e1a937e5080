"""From a request to a rewritten text. What stands between its paragraphs is left as it is."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import chain, pairwise
from typing import NamedTuple

from pydantic import BaseModel

from levelwise.core.errors import InputError
from levelwise.core.loop import Progress
from levelwise.core.results import Shortfall
from levelwise.languages.splitting.paragraphs import unwrapped
from levelwise.models.choice import BUILT_IN, WriterChoice
from levelwise.rewriting.checks import Original
from levelwise.rewriting.finishing import Growing, Steps, glossed, signature_of
from levelwise.rewriting.passage import HardSentence, Paragraph, Passage
from levelwise.rewriting.requests import ParagraphsRequest, RewriteRequest
from levelwise.rewriting.sentences import Rewriter
from levelwise.rewriting.source import Source
from levelwise.rewriting.writer import Writer


class NewParagraph(BaseModel):
    text: str
    hard_sentences: list[HardSentence]
    """Their offsets are into this `text`."""


def build_rewrite(
    request: RewriteRequest,
    progress: Progress | None = None,
    show: Callable[[Growing], None] | None = None,
    *,
    choice: WriterChoice = BUILT_IN,
    with_glossary: bool = True,
) -> Passage:
    """`show` is given the passage after each paragraph that took time."""
    source = Source(request)
    steps = Steps(progress, total=len(source.text.sentences) + len(source.topic) * with_glossary)
    work, made = _Work(source, request.seed, choice, steps), dict[int, NewParagraph]()
    for index in range(len(source.blocks)):
        tried = work.tried
        made[index] = work.paragraph(index)
        if show and work.tried > tried:
            show(Growing(**dict(work.passage(made)), finished=len(made)))
    passage = work.passage(made)
    return glossed(passage, request, choice, steps) if with_glossary else passage


def rewrite_paragraphs(
    request: ParagraphsRequest, progress: Progress | None = None, *, choice: WriterChoice = BUILT_IN
) -> list[NewParagraph]:
    """Some of a text's, in its order, with the whole of it in mind."""
    source = Source(request)
    if (last := max(request.paragraphs)) >= len(source.blocks):
        raise InputError(f"The text has no paragraph {last}. Count from 0.", "paragraphs")
    wanted = sorted(set(request.paragraphs))
    steps = Steps(progress, total=sum(len(source.blocks[index]) for index in wanted))
    work = _Work(source, request.seed, choice, steps)
    return [work.paragraph(index) for index in wanted]


class _Line(NamedTuple):
    text: str
    fault: str | None


class _Work:
    def __init__(self, source: Source, seed: int, choice: WriterChoice, steps: Steps) -> None:
        self._source, self._seed, self._choice, self._steps = source, seed, choice, steps
        self._signature = signature_of(source.text.vocabulary, choice, seed)
        self.tried = 0
        """How many sentences were hard."""

    @cached_property
    def _rewriter(self) -> Rewriter:
        """A text that is at the level loads no model."""
        writer = Writer(self._choice.language_model, self._source.topic)
        return Rewriter(writer, self._seed, self._steps.report)

    def paragraph(self, index: int) -> NewParagraph:
        source, block = self._source, self._source.blocks[index]
        string, space = source.text.string, source.text.language.typography.word_space
        olds, made = [string[own.start : own.end] for own in block], list[list[_Line]]()
        befores = [source.blocks[index - 1][-1] if index else None, *block]
        for old, sentence, before in zip(olds, block, befores, strict=False):
            made.append(self._lines(old, list(source.originals(sentence, before))))
            self._steps.advance()
        lines = list(chain.from_iterable(made))
        if [own.text for own in lines] == olds:
            return _joined(lines, [string[one.end : two.start] for one, two in pairwise(block)])
        lines = [own._replace(text=unwrapped(own.text)) for own in lines]
        return _joined(lines, [space] * (len(lines) - 1))

    def _lines(self, old: str, originals: Sequence[Original]) -> list[_Line]:
        """What takes a sentence's place."""
        self.tried += len(originals)
        lines = []
        for original in originals:
            wording, fault = self._rewriter.rewrite(original)
            line = original.frame.around(wording.line)
            if line is None or (wording is original.wording and len(originals) == 1):
                return [_Line(old, fault)]
            lines.append(_Line(self._source.in_its_script(line), fault))
        return lines or [_Line(old, None)]

    def passage(self, made: Mapping[int, NewParagraph]) -> Passage:
        """A paragraph that is not made yet is the source's."""
        string, text, paragraphs = self._source.text.string, "", list[Paragraph]()
        for index, block in enumerate(self._source.blocks):
            start, end = block[0].start, block[-1].end
            text += string[paragraphs[-1].source_end if paragraphs else 0 : start]
            new = made.get(index) or NewParagraph(text=string[start:end], hard_sentences=[])
            at, text = len(text), text + new.text
            hard = [
                HardSentence(start=at + own.start, end=at + own.end, reason=own.reason)
                for own in new.hard_sentences
            ]
            paragraphs.append(
                Paragraph(
                    start=at, end=len(text), source_start=start, source_end=end, hard_sentences=hard
                )
            )
        return Passage(
            signature=self._signature,
            text=text + string[paragraphs[-1].source_end :],
            source=string,
            glossary=[],
            paragraphs=paragraphs,
            shortfall=self._shortfall(paragraphs),
        )

    def _shortfall(self, paragraphs: Sequence[Paragraph]) -> Shortfall | None:
        reasons = Counter(own.reason for each in paragraphs for own in each.hard_sentences)
        if not (count := reasons.total()):
            return None
        cause = f"{count} of the {self.tried} hard sentences could not be made easy safely."
        why = "; ".join(f"{own} ({number})" for own, number in reasons.most_common(3))
        reason = f"{cause} The usual causes: {why}. Edit them, or try another seed."
        return Shortfall(wanted=self.tried, made=self.tried - count, reason=reason)


def _joined(lines: Sequence[_Line], gaps: Sequence[str]) -> NewParagraph:
    text, hard = "", []
    for gap, (line, fault) in zip(["", *gaps], lines, strict=True):
        text += gap + line
        if fault:
            hard.append(HardSentence(start=len(text) - len(line), end=len(text), reason=fault))
    return NewParagraph(text=text, hard_sentences=hard)
