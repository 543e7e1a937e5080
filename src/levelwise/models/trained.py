"""A writer that we or a user trained: one safetensors file, which says what it was trained on."""

import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import BaseModel, ValidationError
from safetensors import SafetensorError, safe_open

from levelwise.core.errors import InputError
from levelwise.core.regression import WEIGHTS
from levelwise.documents.files import read_file
from levelwise.languages import language_called
from levelwise.languages.requests import LanguageCode
from levelwise.models.catalogue import QUESTION_BASES, Adapter, Model, find_base, find_model

FORMAT = 1
FILE = "writer.safetensors"

Job = Literal["questions", "sentences"]
Control = Literal["dlph-gdc", "prompt", "both"]
"""How a question writer is told the difficulty: as in the paper, by a word, or in both ways."""


class About(BaseModel):
    format: Literal[1] = 1
    job: Job
    language: LanguageCode
    base: str
    """A name in the catalogue, so that a file can point to no code and no other download."""
    control: Control | None = None
    reads_parts_of_speech: bool | None = None
    """Whether a sentence writer was shown keywords such as `book (verb)`."""

    @property
    def metadata(self) -> dict[str, str]:
        return {"levelwise": self.model_dump_json(exclude_none=True)}


class Trained(NamedTuple):
    path: Path
    base: Model
    digest: str
    control: Control | None = None
    reads_parts_of_speech: bool = False

    @property
    def signature(self) -> str:
        return Adapter(self.path, self.digest).signature


@cache
def shipped(job: Job, language: str) -> Trained:
    return open_trained(WEIGHTS / f"{job}-{language}.safetensors", job, language)


def open_trained(path: Path, job: Job, language: str) -> Trained:
    """`path` is the file, or the folder that `lab train` wrote."""
    file = _file_at(path)
    about = _read_about(file)
    if (about.job, about.language) != (job, language):
        raise InputError(
            f"{path} writes {language_called(about.language).name} {about.job}, but "
            f"{language_called(language).name} {job} were asked for. Name another model."
        )
    base = find_base(about.base, QUESTION_BASES if job == "questions" else sentence_bases(language))
    return Trained(file, base, digest_of(file), about.control, bool(about.reads_parts_of_speech))


def sentence_bases(language: str) -> list[Model]:
    models = language_called(language).sentence_models
    return list(map(find_model, models.writing.bases)) if models else []


def job_of(path: Path) -> Job:
    return _read_about(_file_at(path)).job


def digest_of(path: Path) -> str:
    return hashlib.sha256(read_file(_file_at(path))).hexdigest()[:8]


def _file_at(path: Path) -> Path:
    file = path / FILE if path.is_dir() else path
    if not file.is_file():
        raise InputError(f"There is no file {file}. Name a folder that `lab train` wrote.")
    return file


def _read_about(file: Path) -> About:
    try:
        with safe_open(file, "np") as weights:
            fields = json.loads((weights.metadata() or {})["levelwise"])
        if fields["format"] > FORMAT:
            raise InputError(f"{file} is from a newer levelwise. Upgrade to open it.")
        return About.model_validate(fields)
    except (SafetensorError, OSError, KeyError, TypeError, ValidationError, json.JSONDecodeError):
        raise InputError(
            f"{file} is damaged or holds another kind of model. Train it again."
        ) from None
