"""Stages: each generator learns, then writes for the test set; then its questions are scored."""

import json
from functools import partial
from pathlib import Path
from typing import Any

from levelwise.core.errors import InputError
from levelwise.core.writing import write_file
from levelwise.lab.gao.generators.prompts import prompt_at, prompt_for
from levelwise.lab.gao.generators.variants import VARIANTS
from levelwise.lab.gao.generators.written import QUESTIONS, as_question, write_written
from levelwise.lab.gao.labels import DIFFICULTIES, with_labels
from levelwise.lab.gao.recipes import GeneratorSettings
from levelwise.lab.gao.stages.labelling import LABELS_STAGE, digest_items
from levelwise.lab.gao.stages.run import HUMAN, Run, articles_of, generator_stage_name
from levelwise.lab.measures.meteor import has_java
from levelwise.lab.training.stages import WEIGHTS, Stage

QUALITY_STAGE, QUALITY = "quality", "quality.json"

# Fixed before any generator was trained, so that the report cannot pick its best.
EXAMPLES = (
    (
        "The lighthouse, which a local merchant paid for after two ships sank in one winter, was "
        "finished in 1874 and guided sailors for a century.",
        "1874",
    ),
    (
        "Although she trained as a chemist in Vienna, Marta Keller is best known for her maps of "
        "the ocean floor, which showed that the continents move.",
        "Marta Keller",
    ),
    (
        "Honey keeps for many years because it holds very little water, and so the bacteria that "
        "spoil other foods cannot grow in it.",
        "bacteria",
    ),
    (
        "When the railway reached the valley in the spring, the farmers began to send their milk "
        "to the capital, where prices were three times higher.",
        "the capital",
    ),
)


def generating_stages(run: Run) -> list[Stage]:
    data = [digest_items(part) for part in run.split]
    stages = [
        Stage(
            generator_stage_name(variant),
            partial(_train_and_write, run, settings),
            (QUESTIONS,),
            {"generator": settings.model_dump(), "data": data},
            needs=(LABELS_STAGE,),
        )
        for variant in VARIANTS
        for settings in [run.recipe.generator.model_copy(update={"variant": variant})]
    ]
    needs = (LABELS_STAGE, *(stage.name for stage in stages))
    settings = {"meteor": has_java(), "data": data}
    return [*stages, Stage(QUALITY_STAGE, partial(_score, run), (QUALITY,), settings, needs)]


def _train_and_write(run: Run, settings: GeneratorSettings, folder: Path) -> dict[str, Any]:
    from levelwise.lab.gao.generators.generator import Generator

    parts = {name: with_labels(part, run.labels) for name, part in run.split._asdict().items()}
    for name, part in parts.items():
        if missing := set(DIFFICULTIES) - {labelled.difficulty for labelled in part}:
            raise InputError(f"The {name} articles have no {min(missing)} question. Use more data.")
    generator = Generator.untrained(settings, parts["train"])
    perplexities = generator.learn(parts["train"], parts["validation"], folder)
    generator.save(folder / WEIGHTS)
    # From the file, so that what is reported is what `lab ask` would write.
    generator = Generator.load(folder / WEIGHTS)
    prompts = [prompt_for(labelled) for labelled in run.test]
    as_labelled = flipped = generator.write(prompts)
    if generator.variant.is_controlled:
        flipped = generator.write([prompt.flipped() for prompt in prompts])
    write_written(folder / QUESTIONS, prompts, as_labelled, flipped)
    examples = [prompt_at(s, s.index(a), s.index(a) + len(a), "easy") for s, a in EXAMPLES]
    return {
        "validation_perplexity": [round(perplexity, 2) for perplexity in perplexities],
        "examples": [list(map(as_question, generator.write([p, p.flipped()]))) for p in examples],
    }


def _score(run: Run, folder: Path) -> dict[str, Any]:
    from levelwise.lab.measures.overlap import overlap_scores

    references = run.questions(HUMAN)
    scores = {
        variant: overlap_scores(run.questions(variant), references, articles_of(run.test))
        for variant in VARIANTS
    }
    write_file(folder / QUALITY, json.dumps(scores) + "\n")
    return {"questions": len(references)}
