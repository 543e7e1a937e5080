"""Tuning a question writer for the product, on any file of questions."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, get_args

from levelwise.core.errors import InputError, quote
from levelwise.core.loop import describe_rejections
from levelwise.lab.gao.labels import Label, read_labels
from levelwise.lab.questions.files import Example, read_examples
from levelwise.lab.questions.lessons import pick_lessons
from levelwise.lab.questions.tuning import Tuning, WriterSettings, load_base
from levelwise.lab.training.loop import train
from levelwise.lab.training.stages import digest
from levelwise.lab.training.writers import make_writer, save_trained
from levelwise.models.catalogue import QUESTION_BASE, QUESTION_BASES, find_base, find_model
from levelwise.models.notices import notify
from levelwise.models.trained import About, Control

# A small file is gone through several times, since one pass would be too few steps to learn in.
_FEWEST_EXAMPLES, _MOST_EPOCHS = 3_000, 3


def train_writer(
    files: Sequence[Path],
    out: Path,
    *,
    labels: Path | None,
    control: str,
    samples: int | None,
    base: str | None,
) -> None:
    model = find_base(base or QUESTION_BASE.name, QUESTION_BASES)
    if control.lower() not in get_args(Control):
        names = ", ".join(get_args(Control))
        raise InputError(f"There is no control {quote(control)}. Use one of {names}.")
    chosen = {"base": model.name, "control": control.lower(), "samples": samples}
    settings = WriterSettings.model_validate({k: value for k, value in chosen.items() if value})
    examples = [example for file in files for example in read_examples(file)]
    known = read_labels(labels) if labels else None
    about = About(job="questions", language="en", base=model.name, control=settings.control)
    basis = {**settings.model_dump(), "data": digest(json.dumps([examples, known]).encode())}
    names = ", ".join(f"`{file.name}`" for file in files)
    make_writer(partial(_train, examples, known, settings, about), basis, about, names, out)


def _train(
    examples: Sequence[Example],
    labels: Mapping[str, Label] | None,
    settings: WriterSettings,
    about: About,
    folder: Path,
) -> dict[str, Any]:
    lessons, held_out, dropped = pick_lessons(examples, labels, settings.samples)
    causes = describe_rejections(dropped, "Questions were left out")
    if not lessons:
        raise InputError(f"Too few questions are left to learn from. Give more. {causes}".strip())
    counts = Counter(lesson.difficulty for lesson in lessons)
    notify(f"Learning from {counts['easy']:,} easy and {counts['hard']:,} hard questions. {causes}")
    epochs = min(_FEWEST_EXAMPLES // len(lessons) + 1, _MOST_EPOCHS)
    tuning = Tuning(settings, load_base(find_model(about.base)), (lessons, held_out))
    perplexity = min(train(tuning, settings.training.model_copy(update={"epochs": epochs}), folder))
    save_trained(folder, tuning.network, about)
    return {
        "control": settings.control,
        "easy_examples": counts["easy"],
        "hard_examples": counts["hard"],
        "left_out": "; ".join(f"{why} ({count:,})" for why, count in dropped.most_common()) or 0,
        "validation_perplexity": round(perplexity, 2),
    }
