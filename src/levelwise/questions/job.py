"""From a request to checked questions."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import get_args

from levelwise.core.errors import InputError, blaming, quote
from levelwise.core.loop import Progress, describe_rejections, each, propose_check_choose
from levelwise.core.requests import QuestionRequest
from levelwise.core.results import Difficulty, Question, Questions, Shortfall, Signature
from levelwise.levels.english.vocabulary import Vocabulary
from levelwise.questions.answers import Answer, locate
from levelwise.questions.checks import checks_for
from levelwise.questions.checks.content import WORDS_BEFORE
from levelwise.questions.checks.options import options_for
from levelwise.questions.checks.twins import Twins
from levelwise.questions.choosers import GivenAnswers, WholeText
from levelwise.questions.draft import Ask, Draft, analyse
from levelwise.questions.merit import merit
from levelwise.questions.picking import pick_answers
from levelwise.questions.server_writer import ServerWriter
from levelwise.questions.source import Source
from levelwise.questions.words import all_stems, stems, topic_words
from levelwise.questions.writer import QuestionWriter
from levelwise.runtime.catalogue import ENTAILMENT, PROOFREADER, READER
from levelwise.runtime.choice import BUILT_IN, WriterChoice
from levelwise.text.language import is_english
from levelwise.text.tagger import TAGGER_NAME

Chooser = GivenAnswers | WholeText


def build_questions(
    request: QuestionRequest,
    progress: Progress | None = None,
    *,
    show: Callable[[list[Question]], None] | None = None,
    choice: WriterChoice = BUILT_IN,
) -> Questions:
    """`show` is given the questions that are chosen so far. Better ones may yet replace them."""
    require_english(request.text)
    vocabulary = Vocabulary.for_request(request)
    source = Source(request.text)
    chooser = _chooser(request, source)
    writer = _writer(request, source, choice)
    # Only a user's own answer is ever seen with both of its questions.
    twins = Twins(strict=isinstance(chooser, GivenAnswers))
    options = options_for(request, source) if request.kind == "choice" else None
    checks = [each(twins), *checks_for(request, source), *([each(options)] if options else [])]
    faults: list[tuple[Draft, str]] = []

    def rounds() -> Iterator[list[Draft]]:
        seen = set()
        for answers, effort in chooser.rounds():
            if progress:
                progress(len(chooser.chosen), request.wanted)
            if show:
                show([_question(source, draft) for draft in chooser.chosen])
            if options and request.answers is None:
                answers = [answer for answer in answers if options.has_some(answer)]
            drafts = []
            for answer, question, fluency in writer.propose(
                _asks(chooser, answers, effort), effort, faults
            ):
                if (answer, question) not in seen:
                    seen.add((answer, question))
                    drafts.append(analyse(source, answer, question, fluency))
            twins.remember(drafts)
            yield from _best_first(chooser, drafts)

    rejections = propose_check_choose(rounds(), checks, chooser, faults)
    models = [READER, ENTAILMENT, PROOFREADER]
    return Questions(
        signature=Signature(
            models=[*writer.models, *(model.signature for model in models), TAGGER_NAME],
            word_list=vocabulary.word_list.name,
            seed=request.seed,
        ),
        text=request.text,
        questions=[_question(source, draft) for draft in chooser.chosen],
        shortfall=_shortfall(request, chooser, rejections),
    )


def require_english(text: str) -> None:
    if not is_english(text):
        raise InputError(
            f"Questions need English text, and this does not read as English: "
            f"{quote(text[:200].strip())}. Give a text in English.",
            "text",
        )


def _writer(
    request: QuestionRequest, source: Source, choice: WriterChoice
) -> QuestionWriter | ServerWriter:
    if choice.server:
        return ServerWriter(choice.server, source, request)
    return QuestionWriter(source, choice.model)


def _asks(chooser: Chooser, answers: Sequence[Answer], effort: int) -> list[Ask]:
    """A user's own answer gets an easy question too, for its hard one to be unlike."""
    needs_twin = isinstance(chooser, GivenAnswers) and not effort
    return [
        (answer, difficulty)
        for answer in answers
        for difficulty in get_args(Difficulty)
        if chooser.needs(answer, difficulty) or (needs_twin and difficulty == "easy")
    ]


def _best_first(chooser: Chooser, drafts: Sequence[Draft]) -> Iterator[list[Draft]]:
    """Checking costs more than writing, so a draft waits until its betters have failed."""
    queues: dict[Ask, list[Draft]] = {}
    for draft in sorted(drafts, key=merit):
        queues.setdefault((draft.answer, draft.difficulty), []).append(draft)
    while wave := [queue.pop() for ask, queue in queues.items() if queue and chooser.needs(*ask)]:
        yield wave


def _chooser(request: QuestionRequest, source: Source) -> Chooser:
    if request.answers is not None:
        with blaming("answers"):
            answers = [locate(source, given) for given in request.answers]
        return GivenAnswers(answers, request.difficulty)
    parts = pick_answers(source, request.count, request.seed, request.difficulty)
    return WholeText(parts, request.count, request.difficulty)


def _question(source: Source, draft: Draft) -> Question:
    answer = draft.answer
    first, last = (
        source.sentences[_evidence_from(source, draft)],
        source.sentences[answer.sentences[-1]],
    )
    return Question(
        question=draft.question,
        answer=source.text[answer.start : answer.end],
        answer_start=answer.start,
        answer_end=answer.end,
        evidence_start=min(first.start, answer.start),
        evidence_end=max(last.end, answer.end),
        difficulty=draft.difficulty,
        difficulty_score=round(draft.difficulty_score, 3),
        options=draft.options,
    )


def _evidence_from(source: Source, draft: Draft) -> int:
    """Evidence reaches back to the sentence that names what the question is about."""
    sentences = draft.answer.sentences
    own = all_stems(source.joined(sentences))
    nouns = (word for word in topic_words(draft.tokens) if word.tag.startswith("NN"))
    borrowed = all_stems(noun for noun in nouns if own.isdisjoint(stems(noun)))
    earliest = source.around(sentences, before=WORDS_BEFORE, after=0).start
    earlier = reversed(range(earliest, sentences.start))
    return next((i for i in earlier if borrowed & all_stems(source.tokens(i))), sentences.start)


def _shortfall(
    request: QuestionRequest, chooser: Chooser, rejections: Counter[str]
) -> Shortfall | None:
    made = len(chooser.chosen)
    if made == request.wanted:
        return None
    if isinstance(chooser, GivenAnswers):
        missing = ", ".join(
            f"{quote(request.text[answer.start : answer.end])} ({difficulty})"
            for answer, difficulty in chooser.missing[:10]
        )
        cause = f"No question passed the checks for {missing}. Try another difficulty or answer."
    else:
        kind = "" if request.difficulty == "mixed" else f"{request.difficulty} "
        cause = (
            f"The text supports no more different {kind}questions that pass the checks. "
            "Give a longer text, or ask for fewer."
        )
    reason = f"{cause} {describe_rejections(rejections)}".strip()
    return Shortfall(wanted=request.wanted, made=made, reason=reason)
