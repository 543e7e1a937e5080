"""A batch's output, whose lines are matched to the requests by their ids."""

import codecs
import json
import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, NamedTuple

from levelwise.batch.source import Source, id_key, refuse_utf_16
from levelwise.core.errors import LevelwiseError
from levelwise.core.writing import check_writable, explaining, flush, replacing


class Tally(NamedTuple):
    whole: int
    short: int
    refused: int


class _Answer(NamedTuple):
    offset: int
    kind: str


class Output:
    """Every answer is on the disk when it is added. `tidy` puts them in the requests' order."""

    def __init__(self, path: Path, source: Source) -> None:
        self.set_aside_in = path.with_name(f"{path.name}.aside")
        self.strays: list[int] = []
        """The offsets of lines that are damaged or doubled, or that answer no request."""
        self._path, self._source = path, source
        self._answers: dict[int, _Answer] = {}
        self._is_tidy = True
        with self._explaining():
            self._read()

    @property
    def answered(self) -> set[int]:
        """The numbers of those lines of the input."""
        return set(self._answers)

    @property
    def tally(self) -> Tally:
        kinds = Counter(answer.kind for answer in self._answers.values())
        return Tally(*(kinds[kind] for kind in Tally._fields))

    def add(self, number: int, line: str) -> None:
        with self._explaining(), self._path.open("ab") as file:
            offset = file.tell()
            file.write(f"{line}\n".encode())
            file.flush()
            os.fsync(file.fileno())
        self._answers[number] = _Answer(offset, _kind(json.loads(line)))

    def tidy(self) -> None:
        """Leaves one whole line for each answer, in order."""
        offsets = [self._answers[number].offset for number in sorted(self._answers)]
        if self._is_tidy and not self.strays and offsets == sorted(offsets):
            return
        check_writable(self._path)
        with self._explaining():
            if self.strays:
                with self.set_aside_in.open("ab") as aside:
                    aside.writelines(self._lines_at(self.strays))
                flush(self.set_aside_in)
            with replacing(self._path) as partial, partial.open("wb") as file:
                file.writelines(self._lines_at(offsets))
            self._read()

    def _lines_at(self, offsets: Iterable[int]) -> Iterator[bytes]:
        with self._path.open("rb") as file:
            for offset in offsets:
                file.seek(offset)
                yield _bare(file.readline()) + b"\n"

    def _read(self) -> None:
        self._answers, self.strays, self._is_tidy = {}, [], True
        unnumbered: defaultdict[str, list[_Answer]] = defaultdict(list)
        for offset, fields in self._parsed_lines():
            try:
                key, answer = id_key(fields["id"]), _Answer(offset, _kind(fields))
            except (KeyError, TypeError):
                self.strays.append(offset)
                continue
            numbers = self._source.numbers_of(key)
            if len(numbers) == 1:
                self._place(numbers[0], answer)
            elif self._source.has(key, fields.get("line")):
                self._place(fields["line"], answer)
            else:
                unnumbered[key].append(answer)
        for key, answers in unnumbered.items():
            # Only their order tells whose they are, and only if none is missing.
            if len(answers) == len(numbers := self._source.numbers_of(key)):
                for number, answer in zip(numbers, answers, strict=True):
                    self._place(number, answer)
            else:
                self.strays += [answer.offset for answer in answers]
        self.strays.sort()

    def _place(self, number: int, answer: _Answer) -> None:
        if self._answers.setdefault(number, answer) != answer:
            self.strays.append(answer.offset)

    def _parsed_lines(self) -> Iterator[tuple[int, Any]]:
        """Each line's offset and its JSON, or None."""
        if not self._path.exists():
            return
        with self._path.open("rb") as file:
            offset = 0
            for line in file:
                if not offset:
                    refuse_utf_16(line, self._path)
                self._is_tidy &= line == _bare(line) + b"\n" != b"\n"
                try:
                    yield offset, json.loads(line)
                except (ValueError, RecursionError):
                    # A kill can leave half a line at the end, which is worth nothing.
                    if line.endswith(b"\n") and _bare(line):
                        yield offset, None
                offset += len(line)

    def _explaining(self) -> AbstractContextManager[None]:
        return explaining(f"write {self._path}", LevelwiseError, "Then run it again to resume.")


def _bare(line: bytes) -> bytes:
    """Without what an editor may add."""
    return line.removeprefix(codecs.BOM_UTF8).strip()


def _kind(fields: Any) -> str:
    return "refused" if "error" in fields else "short" if fields["shortfall"] else "whole"
