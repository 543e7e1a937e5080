"""What every experiment's report has: how it was made, and its two files."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from levelwise.core.results import VERSION
from levelwise.core.writing import write_file
from levelwise.lab.training.settings import Settings
from levelwise.lab.training.stages import ARCHIVE, Stage, read_record


def describe_run(recipe: Settings, stages: Sequence[Stage], out: Path) -> dict[str, Any]:
    records = {stage.name: read_record(out / stage.name) for stage in stages}
    older = [s.name for s in stages if records[s.name]["basis"].get("code") != s.code]
    origin = (out / ARCHIVE).read_text("utf-8-sig", "replace") if older else ""
    return {
        "format": 1,
        "version": VERSION,
        "recipe": recipe.model_dump(),
        "hardware": sorted({record["hardware"] for record in records.values()}),
        "minutes": {name: record["minutes"] for name, record in records.items()},
        "archived": {"stages": older, "origin": " ".join(origin.split())} if older else None,
    }


def opening(figures: Mapping[str, Any], paper: str, command: str, resampled: str) -> Iterator[str]:
    recipe = figures["recipe"]["name"]
    yield (
        f"{paper}, built by `levelwise lab run {command} --recipe {recipe}` (version "
        f"{figures['version']}) on {'; and on '.join(figures['hardware'])}."
    )
    if archived := figures.get("archived"):
        yield (
            f"**This version's code did not make {len(archived['stages'])} of the "
            f"{len(figures['minutes'])} stages, and may give other figures.** They are taken from "
            f"an archive. {archived['origin']}"
        ).strip()
    yield (
        f"Brackets hold 95% intervals over {resampled}. Each model was trained once, so they leave "
        "out the spread between seeds."
    )
    if recipe == "smoke":
        yield "**This recipe only shows that every stage runs. Its figures mean nothing.**"


def save_report(out: Path, figures: Mapping[str, Any], blocks: Iterable[str]) -> Path:
    write_file(out / "report.json", json.dumps(figures, indent=1, allow_nan=False) + "\n")
    write_file(out / "report.md", "\n\n".join(blocks) + "\n")
    return out / "report.md"
