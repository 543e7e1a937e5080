"""From a request to a worksheet."""

from collections.abc import Callable
from statistics import fmean

from levelwise.core.loop import Progress
from levelwise.core.requests import ProfileRequest
from levelwise.core.results import Profile, Question, Shortfall, Signature
from levelwise.core.scales import RANK
from levelwise.core.worksheet import Worksheet, new_id
from levelwise.core.worksheet_requests import WorksheetRequest
from levelwise.languages import language_called
from levelwise.languages.english.tagger import TAGGER_NAME
from levelwise.languages.grading.profile import build_profile
from levelwise.languages.grading.word_list import is_above
from levelwise.languages.text import Text
from levelwise.models.choice import BUILT_IN, WriterChoice, needed_for
from levelwise.models.trained import shipped
from levelwise.questions.job import build_questions, require_english
from levelwise.tasks import KINDS, make_exercise
from levelwise.tasks.material import Material
from levelwise.worksheet.vocabulary import find_targets, teach_all

_WELL_ABOVE = 2


def build_worksheet(
    request: WorksheetRequest,
    progress: Progress | None = None,
    show: Callable[[Worksheet], None] | None = None,
    *,
    choice: WriterChoice = BUILT_IN,
) -> Worksheet:
    """`show` is given the sheet as it grows."""
    profile = profile_of(request)
    targets = find_targets(request, profile)
    sheet = _empty_sheet(request, profile, targets[0].word if targets else "", choice)
    can_ask = bool(request.text) and request.language == "en"
    names = [name for name in KINDS if can_ask or name != "true_false"]
    counts = {name: count for name in names if (count := request.exercises.get(name, 0))}
    questions = request.questions if can_ask else 0
    done = 0
    total = questions + len(targets) + len(counts)

    def report(steps: int = 0, **changes: object) -> None:
        nonlocal sheet, done
        sheet, done = sheet.model_copy(update=changes), done + steps
        if progress:
            progress(done, total)
        if show and changes:
            show(sheet)

    report()
    if questions:
        made = _questions(
            request,
            choice.for_job("questions"),
            lambda *_: report(),
            lambda so_far: report(len(so_far) - done, questions=so_far),
        )
        report(questions - done, questions=made)
        if request.variant and request.word_count and not request.words:
            # Every version teaches the usual one's words. The model remembers those questions.
            usual = request.model_copy(update={"variant": None})
            made = _questions(usual, choice.for_job("questions"), lambda *_: report(), None)
        targets = find_targets(request, profile, made)
    material = Material(request, [], sheet.questions, set(), choice, report)
    for word in teach_all(request, targets, choice, report):
        material.words.append(word)
        report(1, vocabulary=[taught.finished(set()) for taught in material.words])
    for name, count in counts.items():
        exercises = [*sheet.exercises, *filter(None, [make_exercise(name, material, count)])]
        vocabulary = [taught.finished(material.printed) for taught in material.words]
        report(1, exercises=exercises, vocabulary=vocabulary)
    words = len(targets) if request.words else request.word_count
    shortfall = _shortfall(sheet, words, counts, questions)
    notes = _notes(sheet, profile)
    return sheet.model_copy(update={"notes": notes, "shortfall": shortfall})


def profile_of(request: WorksheetRequest) -> Profile | None:
    if not request.text:
        return None
    profile = build_profile(ProfileRequest.parse(text=request.text, **request.class_fields))
    if request.language == "en":
        require_english(request.text)
    return profile


def _empty_sheet(
    request: WorksheetRequest, profile: Profile | None, word: str, choice: WriterChoice
) -> Worksheet:
    language = request.language or "en"
    needed = (name for model in needed_for(language, choice) for name in model.signatures)
    models = [*dict.fromkeys(needed), shipped("sentences", language).signature]
    models += [choice.identity] * bool(choice.source or choice.trained)
    models += [TAGGER_NAME] * (language == "en")
    listed = profile or build_profile(ProfileRequest.parse(text=word, **request.class_fields))
    untitled = (Text(request.text).paragraphs.title or "Reading") if request.text else "Vocabulary"
    return Worksheet(
        signature=Signature(models=models, word_list=listed.signature.word_list, seed=request.seed),
        id=new_id(request.model_dump_json()),
        title=request.title or untitled,
        lang=language,
        level=request.level,
        text=request.text,
        text_level=profile.level if profile else None,
        vocabulary=[],
        exercises=[],
        questions=[],
        credits=list(filter(None, [word and language_called(language).dictionary.credit])),
        shortfall=None,
    )


def _questions(
    request: WorksheetRequest,
    choice: WriterChoice,
    progress: Progress,
    show: Callable[[list[Question]], None] | None,
) -> list[Question]:
    wanted = request.questions_of(
        {"easier": "easy", None: "mixed", "harder": "hard"}[request.variant]
    )
    made = build_questions(wanted, progress, show=show, choice=choice).questions
    if request.variant == "harder" and (missing := request.questions - len(made)):
        rest = wanted.model_copy(update={"difficulty": "easy", "count": missing})
        made += build_questions(rest, progress, choice=choice, beside=made).questions
    return sorted(made, key=lambda question: question.answer_start)


def _notes(sheet: Worksheet, profile: Profile | None) -> list[str]:
    notes = []
    if profile and sheet.level and RANK[profile.level] - RANK[sheet.level] >= _WELL_ABOVE:
        known = fmean(not is_above(word, sheet.level) for word in profile.words if word.level)
        notes.append(
            f"The text is {profile.level}, well above this {sheet.level} class, which knows about "
            f"{known:.0%} of its words. Readers need about 95%."
        )
    if profile and sheet.lang != "en":
        notes.append(
            "Questions and true-or-false statements need an English text, so there are none."
        )
    if unsure := [own.word for own in sheet.vocabulary if not (own.meaning or own.translation)]:
        notes.append(f"Write in the meaning of {', '.join(unsure)}: none passed the checks.")
    return notes


def _shortfall(
    sheet: Worksheet, words: int, counts: dict[str, int], questions: int
) -> Shortfall | None:
    taught = len(sheet.vocabulary)
    made = {str(exercise.kind): len(exercise.items) for exercise in sheet.exercises}
    # Each part's name, how many were wanted, and how many were made.
    tally = [
        ("words", words, taught),
        ("words with an example", taught, sum(bool(e.examples) for e in sheet.vocabulary)),
        ("questions", questions, len(sheet.questions)),
    ]
    for name, count in counts.items():
        wanted = count if name == "true_false" else min(count, taught)
        tally.append((f"{name.replace('_', '-')} items", wanted, min(made.get(name, 0), wanted)))
    if not (short := [f"{got} of {wanted} {name}" for name, wanted, got in tally if got < wanted]):
        return None
    reason = f"Too few passed the checks: {', '.join(short)}. Try again, or ask for fewer."
    return Shortfall(
        wanted=sum(row[1] for row in tally), made=sum(row[2] for row in tally), reason=reason
    )
