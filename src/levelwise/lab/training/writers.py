"""A writer's folder: the weights that training changed, and a card that says how."""

import shlex
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from safetensors.torch import save
from torch import nn

from levelwise.core.results import VERSION
from levelwise.core.writing import write_file
from levelwise.lab.training.stages import WEIGHTS, Stage, read_record, run_stages
from levelwise.models.catalogue import find_model
from levelwise.models.trained import FILE, FORMAT, About

_STAGE = "training"


def save_trained(folder: Path, network: nn.Module, about: About) -> None:
    trained = {n: w.detach().half().cpu() for n, w in network.named_parameters() if w.requires_grad}
    write_file(folder / WEIGHTS, save(trained, metadata=about.metadata))


def make_writer(
    work: Callable[[Path], Mapping[str, Any]],
    settings: Mapping[str, Any],
    about: About,
    data: str,
    out: Path,
) -> None:
    """`work` trains, calls `save_trained` and returns its figures. Run again, it resumes."""
    run_stages([Stage(_STAGE, work, (WEIGHTS,), settings)], out)
    record = read_record(out / _STAGE)
    rows = {
        "Format": f"{FORMAT}, written by levelwise {VERSION}",
        "Base model": f"`{find_model(about.base).signature}`, whose licence applies",
        "Data": f"{data}, whose licences apply",
        "Command": f"`levelwise {shlex.join(sys.argv[1:])}`",
        "Hardware": record["hardware"],
        **{name.replace("_", " ").capitalize(): value for name, value in record["figures"].items()},
    }
    table = "".join(f"| {name} | {value} |\n" for name, value in rows.items())
    write_file(out / FILE, (out / _STAGE / WEIGHTS).read_bytes())
    write_file(
        out / "README.md", f"# A levelwise writer of {about.job}\n\n| | |\n|---|---|\n{table}"
    )
