"""Where the experiment's data comes from: a folder that the user names, or the official site."""

import hashlib
import urllib.request
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from levelwise.core.errors import InputError, LevelwiseError
from levelwise.core.writing import write_file
from levelwise.lab.data.corpora import read_text
from levelwise.lab.data.json_faults import json_values, refusal
from levelwise.lab.gao.data.squad import Item, read_squad
from levelwise.models.cache import cache_folder
from levelwise.models.notices import notify

SITE = "https://rajpurkar.github.io/SQuAD-explorer/dataset"
OFFICIAL = {
    "train-v1.1.json": "3527663986b8295af4f7fcdff1ba1ff3f72d07d61a20f487cb238a6ef92fd955",
    "dev-v1.1.json": "95aa6a52d5d6a735563366753ca50492a658031da74f301ac5238b03966972c9",
}
_ENDINGS = (".jsonl", "-v1.1.json", ".json")
# A system that skipped more than this would make every question look hard.
_LEAST_ANSWERED = 0.95

SystemAnswers = dict[str, dict[str, str]]
"""A dev question's id, then a leaderboard system's name, then its answer."""


class Corpus(NamedTuple):
    train: list[Item]
    dev: list[Item]
    system_answers: SystemAnswers


class _Predictions(BaseModel):
    id: str
    predictions: dict[str, str | None]


def read_corpus(data: Path | None) -> Corpus:
    folder = data or _download()
    if not folder.is_dir():
        raise InputError(f"There is no folder {folder}. Name the one that holds SQuAD's files.")
    train, dev = (_find(folder, part) for part in ("train", "dev"))
    if not (train and dev):
        part = "dev" if train else "train"
        raise InputError(
            f"Neither {folder} nor its squad folder has {part}-v1.1.json or {part}.jsonl.gz. "
            f"Put the file there; it is at {SITE}/{part}-v1.1.json."
        )
    answers = _find(folder, "dev-system-answers")
    return Corpus(
        read_squad(train), read_squad(dev), read_system_answers(answers) if answers else {}
    )


def read_system_answers(path: Path) -> SystemAnswers:
    text = read_text(path)
    rows = []
    for offset, value in json_values(text, path):
        try:
            rows.append(_Predictions.model_validate(value))
        except ValidationError as error:
            raise refusal(error, text, offset, path) from None
    systems = [
        system
        for system in sorted({name for row in rows for name in row.predictions})
        if sum(bool(row.predictions.get(system)) for row in rows) > _LEAST_ANSWERED * len(rows)
    ]
    return {row.id: {s: row.predictions.get(s) or "" for s in systems} for row in rows if systems}


def _find(folder: Path, stem: str) -> Path | None:
    files = {path.name.lower(): path for path in (*folder.glob("*"), *folder.glob("squad/*"))}
    names = (f"{stem}{ending}{packing}" for ending in _ENDINGS for packing in (".gz", ""))
    return next((files[name] for name in names if name in files), None)


def _download() -> Path:
    folder = cache_folder() / "squad"
    for name, checksum in OFFICIAL.items():
        if (folder / name).is_file():
            continue
        notify(f"Downloading {name} from {SITE}.")
        remedy = f"Put {' and '.join(OFFICIAL)} from {SITE} in {folder}, or name their folder with"
        try:
            with urllib.request.urlopen(f"{SITE}/{name}", timeout=30) as response:
                content = response.read()
            folder.mkdir(parents=True, exist_ok=True)
        except (OSError, HTTPException) as error:
            raise LevelwiseError(f"Cannot download {name} ({error}). {remedy} --data.") from None
        if hashlib.sha256(content).hexdigest() != checksum:
            raise LevelwiseError(f"The download of {name} is not SQuAD 1.1. {remedy} --data.")
        write_file(folder / name, content)
    return folder
