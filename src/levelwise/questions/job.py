"""From a request to checked questions."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from levelwise.core.errors import InputError, blaming, quote
from levelwise.core.loop import Check, Progress, describe_rejections, propose_check_choose
from levelwise.core.results import Question, Questions, Shortfall, Signature
from levelwise.languages import all_languages
from levelwise.languages.text import Text
from levelwise.marking.wordings import other_wordings
from levelwise.models.choice import BUILT_IN, WriterChoice
from levelwise.questions.answer import WORDS_BEFORE, locate
from levelwise.questions.choosers import GivenAnswers, WholeText, differs_from_easy_ones
from levelwise.questions.draft import Draft
from levelwise.questions.edited import drafts_of
from levelwise.questions.examiner import examiner_for
from levelwise.questions.options import Options
from levelwise.questions.request import QuestionRequest
from levelwise.questions.search import search_answers, search_text
from levelwise.questions.writers.protocol import Writer
from levelwise.questions.writers.quick.writer import QuickWriter

Chooser = GivenAnswers | WholeText


def build_questions(
    request: QuestionRequest,
    progress: Progress | None = None,
    *,
    show: Callable[[list[Question]], None] | None = None,
    choice: WriterChoice = BUILT_IN,
    beside: Sequence[Question] = (),
    text: Text | None = None,
) -> Questions:
    """`show` is given the questions so far as each passes. None repeats one of `beside`.

    `text` is the request's, where it is analysed already.
    """
    source = text or Text(request.text, request)
    _require_a_known_language(source)
    examiner = examiner_for(source)
    chooser = _chooser(request, source, beside)
    writer = _writer(request, source, choice)
    model = choice.language_model
    # The search asks too, before it has a question reworded.
    quick = cache(partial(examiner.quick_fault, source))
    options = Options(model, source, request.seed) if request.kind == "choice" else None
    written: list[Draft] = []
    checks: list[Check[Draft]] = [
        chooser.objection,
        partial(differs_from_easy_ones, written),
        *([options.objection] if options else []),
        quick,
        partial(examiner.model_fault, source, model),
        *([options.shortage] if options else []),
    ]

    def questions() -> list[Question]:
        return [
            _question(source, own, options.of(own) if options else None) for own in chooser.chosen
        ]

    def is_sound(draft: Draft) -> bool:
        return not (quick(draft) or examiner.model_fault(source, model, draft))

    def rounds() -> Iterator[list[Draft]]:
        shown = 0
        if progress:
            progress(0, request.wanted)
        for draft in (
            search_answers(writer, chooser, is_sound)
            if isinstance(chooser, GivenAnswers)
            else search_text(source, writer, chooser, is_sound, request.seed)
        ):
            written.append(draft)
            yield [draft]
            if show and shown < (shown := len(chooser.chosen)):
                show(questions())
            if progress:
                progress(len(chooser.chosen), request.wanted)

    rejections = propose_check_choose(rounds(), checks, chooser, [])
    return Questions(
        signature=Signature(
            models=list(dict.fromkeys([*writer.models, model.signature, *examiner.models])),
            word_list=source.vocabulary.word_list.name,
            seed=request.seed,
        ),
        text=request.text,
        questions=questions(),
        shortfall=_shortfall(request, chooser, rejections),
    )


def _require_a_known_language(source: Text) -> None:
    if not (source.language.has_questions and source.language.reads_as_own(source.string)):
        names = " or ".join(own.name for own in all_languages() if own.has_questions)
        raise InputError(
            f"Questions need {names} text, and this does not read as that: "
            f"{quote(source.string[:200].strip())}. Give a text in {names}.",
            "text",
        )


def _writer(request: QuestionRequest, source: Text, choice: WriterChoice) -> Writer:
    if choice.trained or (choice.is_quick and examiner_for(source).has_quick_writer):
        return QuickWriter(source, choice.trained, request.seed)
    return examiner_for(source).writer(choice.language_model, source, request.seed)


def _chooser(request: QuestionRequest, source: Text, beside: Sequence[Question]) -> Chooser:
    if request.answers is None:
        return WholeText(request.count, request.difficulty, drafts_of(beside, source))
    with blaming("answers"):
        answers = [locate(source, given) for given in request.answers]
    return GivenAnswers(answers, request.difficulty)


def _question(source: Text, draft: Draft, options: list[str] | None) -> Question:
    answer = draft.answer
    first, last = (
        source.sentences[_evidence_from(source, draft)],
        source.sentences[answer.sentences[-1]],
    )
    return Question(
        question=draft.question,
        answer=source.string[answer.start : answer.end],
        answer_start=answer.start,
        answer_end=answer.end,
        evidence_start=min(first.start, answer.start),
        evidence_end=max(last.end, answer.end),
        difficulty=draft.difficulty,
        difficulty_score=round(draft.difficulty_score, 3),
        options=options,
        accepted=[] if options else other_wordings(draft.question, answer.line(source)),
    )


def _evidence_from(source: Text, draft: Draft) -> int:
    """Evidence reaches back to the sentence that names what the question is about."""
    content, sentences = source.language.content, draft.answer.sentences
    nouns = (word for word in content.topic_words(draft.tokens) if word.tag[0] in "Nn")
    own = content.all_stems(source.joined(sentences))
    borrowed = content.all_stems(noun for noun in nouns if own.isdisjoint(content.stems(noun)))
    earliest = source.around(sentences, before=WORDS_BEFORE, after=0).start
    earlier = reversed(range(earliest, sentences.start))
    naming = (at for at in earlier if borrowed & content.all_stems(source.tokens(at)))
    return next(naming, sentences.start)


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
