"""From a request to checked questions."""

import random
from collections import Counter
from collections.abc import Iterator

from levelwise.core.errors import InputError, quote
from levelwise.core.loop import Progress, describe_rejections, propose_check_choose
from levelwise.core.requests import QuestionRequest
from levelwise.core.results import Question, Questions, Shortfall, Signature
from levelwise.levels.english.vocabulary import Vocabulary
from levelwise.questions.answers import locate
from levelwise.questions.checks import checks_for
from levelwise.questions.checks.content import WORDS_BEFORE
from levelwise.questions.choosers import GivenAnswers, WholeText
from levelwise.questions.draft import Draft, analyse
from levelwise.questions.picking import pick_answers
from levelwise.questions.source import Source
from levelwise.questions.words import all_stems, stems, topic_words
from levelwise.questions.writer import QuestionWriter
from levelwise.runtime.catalogue import QUESTION_WRITER, READER
from levelwise.runtime.reader import load_reader
from levelwise.runtime.seq2seq import load_seq2seq
from levelwise.text.language import is_english
from levelwise.text.tagger import TAGGER_NAME

Chooser = GivenAnswers | WholeText


def build_questions(request: QuestionRequest, progress: Progress | None = None) -> Questions:
    if request.kind == "choice":
        raise InputError("Multiple choice is not supported in this release. Use the kind 'short'.")
    if not is_english(request.text):
        raise InputError(
            f"Questions need English text, and this does not read as English: "
            f"{quote(request.text[:200].strip())}. Give a text in English."
        )
    vocabulary = Vocabulary.for_request(request)
    source = Source(request.text)
    chooser = _chooser(request, source)
    writer = QuestionWriter(load_seq2seq(QUESTION_WRITER), source)
    checks = checks_for(request, source, load_reader(READER))

    def rounds() -> Iterator[list[Draft]]:
        seen = set()
        for answers, effort in chooser.rounds():
            if progress:
                progress(len(chooser.chosen), request.wanted)
            drafts = []
            for answer, question, fluency in writer.propose(answers, effort):
                if (answer, question) not in seen:
                    seen.add((answer, question))
                    drafts.append(analyse(source, answer, question, fluency))
            yield drafts

    rejections = propose_check_choose(rounds(), checks, chooser)
    return Questions(
        signature=Signature(
            models=[QUESTION_WRITER.signature, READER.signature, TAGGER_NAME],
            word_list=vocabulary.word_list.name,
            seed=request.seed,
        ),
        text=request.text,
        questions=[_question(source, draft) for draft in chooser.chosen],
        shortfall=_shortfall(request, chooser, rejections),
    )


def _chooser(request: QuestionRequest, source: Source) -> Chooser:
    if request.answers is not None:
        answers = [locate(source, given) for given in request.answers]
        return GivenAnswers(answers, request.difficulty)
    parts = pick_answers(source, request.count, random.Random(str(request.seed)))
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
