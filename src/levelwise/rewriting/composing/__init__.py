"""A new text that uses the given words, written a few sentences at a time."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from levelwise.core.loop import Progress, describe_rejections, propose_check_choose
from levelwise.core.results import Shortfall, Signature
from levelwise.languages.text import Text
from levelwise.models.choice import BUILT_IN, WriterChoice
from levelwise.models.language_model.prompts import phrase
from levelwise.rewriting.audience import Wording
from levelwise.rewriting.composing.checks import CHECKS, Best
from levelwise.rewriting.composing.conversation import Conversation, Exchange
from levelwise.rewriting.composing.outline import Outline, Part, Wanted
from levelwise.rewriting.finishing import Growing, Steps, blocks_of, glossed, signature_of
from levelwise.rewriting.passage import Paragraph, Passage
from levelwise.rewriting.requests import TextRequest
from levelwise.rewriting.swaps import with_plainer_phrases, with_swaps

_DRAFTS, _TEMPERATURE = 2, 0.5
_MOST_TOKENS = 90


def build_text(
    request: TextRequest,
    progress: Progress | None = None,
    show: Callable[[Growing], None] | None = None,
    *,
    choice: WriterChoice = BUILT_IN,
    with_glossary: bool = True,
) -> Passage:
    """`show` is given the passage after each step."""
    outline = Outline(request)
    signature = signature_of(outline.audience.vocabulary, choice, request.seed)
    steps = Steps(progress, total=outline.parts + len(request.words) * with_glossary)
    conversation = Conversation(choice.language_model, outline.audience.language)
    rejections: Counter[str] = Counter()
    for part in outline.next_parts():
        if part.scene:
            conversation.forget()
        asked: dict[Wording, Exchange] = {}
        chooser, checks = Best(part), [partial(check, part) for check in CHECKS]
        rounds = _drafts(conversation, request, part, asked, steps)
        rejections += propose_check_choose(rounds, checks, chooser, [])
        if chosen := chooser.chosen:
            outline.add(part, chosen)
            conversation.remember(asked[chosen]._replace(lines=chosen.line.split("\n\n")))
        steps.advance()
        if show and chosen:
            so_far = _passage(outline, signature, None)
            show(Growing(**dict(so_far), finished=len(so_far.paragraphs)))
    passage = _passage(outline, signature, _shortfall(outline, rejections))
    return glossed(passage, outline.request, choice, steps) if with_glossary else passage


def _drafts(
    conversation: Conversation,
    request: TextRequest,
    part: Part,
    asked: dict[Wording, Exchange],
    steps: Steps,
) -> Iterator[list[Wording]]:
    """Each is put in `asked`, with the exchange that it came of."""
    audience = part.audience
    space = "\n\n" if request.form == "dialogue" else audience.language.typography.word_space
    for attempt in range(_DRAFTS):
        steps.report()
        exchange = conversation.ask(
            _ask(request, part),
            most_tokens=_MOST_TOKENS,
            temperature=_TEMPERATURE if attempt or request.seed or part.is_retried else 0,
            seed=(request.seed * 100 + part.number) * _DRAFTS + attempt,
        )
        line = audience.language.plain(space.join(exchange.lines))
        draft = part.cut_to_fit(with_swaps(with_plainer_phrases(audience.read(line))))
        asked[draft] = exchange
        yield [draft]


def _ask(request: TextRequest, part: Part) -> list[str]:
    """Without a name in each ask, the model drifts into another story."""
    style = part.audience.style
    one, other = Random(repr((request.words, request.seed))).sample(style.people, 2)
    text = phrase(f"composing.{request.form}", one=one, other=other)
    if part.scene:
        time = style.times[(part.scene - 1) % len(style.times)]
        step = phrase("composing.scene", one=one, time=time)
    else:
        name = "begin" if not part.before else "end" if part.is_last else "more"
        step = phrase(f"composing.{name}", text=text)
    words = ", ".join(map(_label, part.words))
    return [
        step,
        *([phrase("composing.topic", topic=request.topic)] if request.topic else []),
        phrase("composing.words", words=words) if words else phrase("composing.free"),
        *(phrase("composing.example", sentence=own.example) for own in part.words if own.example),
    ]


def _label(word: Wanted) -> str:
    if not word.meaning:
        return word.keyword.label
    return phrase("composing.gloss", word=word.keyword.text, gloss=word.meaning)


def _passage(outline: Outline, signature: Signature, shortfall: Shortfall | None) -> Passage:
    text = outline.text
    blocks = blocks_of(Text(text, outline.request))
    paragraphs = [Paragraph(start=own[0].start, end=own[-1].end) for own in blocks]
    return Passage(
        signature=signature,
        text=text,
        source=None,
        glossary=[],
        paragraphs=paragraphs,
        shortfall=shortfall,
    )


def _shortfall(outline: Outline, rejections: Counter[str]) -> Shortfall | None:
    why = describe_rejections(rejections)
    if unused := [word.keyword.written for word in outline.unused]:
        cause = f"Nothing that passed the checks uses {', '.join(unused)}."
        wanted, made = len(outline.words), len(outline.words) - len(unused)
    elif outline.length < outline.fewest:
        cause = f"The text has only {outline.length} words."
        wanted, made = outline.fewest, outline.length
    else:
        return None
    reason = (cause, why, "Try another seed, fewer words or a higher level.")
    return Shortfall(wanted=wanted, made=made, reason=" ".join(filter(None, reason)))
