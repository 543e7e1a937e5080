"""A digest of the code that a function can reach, so that a change to it redoes only its stages.

Names are followed through the source, from definition to definition, within levelwise and the
function's own package. Comments, docstrings and layout do not count.
"""

import ast
import hashlib
import inspect
import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import levelwise

_WHOLE = "*"
_PACKAGE = Path(levelwise.__file__).parent

Place = tuple[Path, str]
"""A file, and a name at its top level."""


class _Definition(NamedTuple):
    """What the statements that bind one name say and use."""

    outline: str
    names: frozenset[str]
    strings: frozenset[str]
    imports: tuple[ast.Import | ast.ImportFrom, ...]
    patterns: frozenset[str]
    """Of the modules that it imports by a computed name."""


def code_digest(work: Callable[..., object]) -> str:
    waiting, roots = [], {"levelwise": _PACKAGE.parent}
    for part in _callables(work):
        module = sys.modules[part.__module__]
        if file := getattr(module, "__file__", None):
            waiting.append((Path(file), part.__qualname__.partition(".")[0]))
            depth = part.__module__.count(".") + (Path(file).stem == "__init__")
            roots.setdefault(part.__module__.partition(".")[0], Path(file).parents[depth])
    outlines: dict[Place, str] = {}
    strings: set[str] = set()
    definitions_in = cache(lambda file: _definitions(file.read_bytes()))
    while waiting:
        if (place := waiting.pop()) not in outlines:
            definitions = definitions_in(place[0])
            found = definitions.get(place[1], definitions[_WHOLE])
            outlines[place] = found.outline
            strings |= found.strings
            waiting += _used_by(found, place[0], definitions, roots)
    # Git may give a text file other line endings on Windows.
    contents = (file.read_bytes().replace(b"\r\n", b"\n") for file in _data_files(strings))
    parts = {*outlines.values(), *(hashlib.sha256(content).hexdigest() for content in contents)}
    return hashlib.sha256("\n".join(sorted(parts)).encode()).hexdigest()[:16]


def _data_files(names: set[str]) -> Iterator[Path]:
    for folder, _, files in os.walk(_PACKAGE):
        named = (Path(folder, name) for name in names.intersection(files))
        yield from (file for file in named if file.suffix not in ("", ".py"))


def _callables(work: object) -> Iterator[Callable[..., object]]:
    """The function, and those that it is handed."""
    if isinstance(work, partial):
        for part in (work.func, *work.args, *work.keywords.values()):
            yield from _callables(part)
    elif inspect.isfunction(work) or inspect.ismethod(work):
        yield work
    elif callable(work) or type(work).__module__.startswith("levelwise."):
        yield work if inspect.isclass(work) else type(work)


def _used_by(
    found: _Definition, file: Path, definitions: dict[str, _Definition], roots: dict[str, Path]
) -> Iterator[Place]:
    yield from ((file, name) for name in ("", *found.names) if name in definitions)
    for statement in found.imports:
        for alias in statement.names:
            yield from _imported(statement, alias.name, file, roots)
    for pattern in found.patterns:
        yield from _modules(_PACKAGE, f"**/{pattern}")
    if "iter_modules" in found.names:
        # It finds what is beside it, as the languages are found.
        yield from _modules(file.parent, "*")


def _modules(folder: Path, pattern: str) -> Iterator[Place]:
    for ending in (".py", "/__init__.py"):
        yield from ((module, _WHOLE) for module in folder.glob(pattern + ending))


def _imported(
    statement: ast.Import | ast.ImportFrom, name: str, file: Path, roots: dict[str, Path]
) -> Iterator[Place]:
    is_from = isinstance(statement, ast.ImportFrom)
    parts = (getattr(statement, "module", None) or "" if is_from else name).split(".")
    level = getattr(statement, "level", 0)
    if root := file.parents[level - 1] if level else roots.get(parts[0]):
        if is_from and (module := _file_of(root.joinpath(*parts, name))):
            yield module, _WHOLE
        elif module := _file_of(root.joinpath(*parts)):
            yield module, name if is_from else _WHOLE


def _file_of(stem: Path) -> Path | None:
    # By its exact name: Windows and macOS would take the class `Run` for the module `run`.
    names = os.listdir(stem.parent) if stem.parent.is_dir() else []  # noqa: PTH208
    if f"{stem.name}.py" in names:
        return stem.with_name(f"{stem.name}.py")
    return package if stem.name in names and (package := stem / "__init__.py").is_file() else None


@lru_cache(maxsize=1000)
def _definitions(source: bytes) -> dict[str, _Definition]:
    """Under "" are the statements that bind no name, which count whenever the file is used."""
    statements: dict[str, list[ast.stmt]] = defaultdict(list, {"": []})
    for statement in filter(_counts, ast.parse(source).body):
        for name, part in _bindings(statement):
            statements[name].append(part)
    definitions = {name: _describe(parts) for name, parts in statements.items()}
    return {**definitions, _WHOLE: _describe([])._replace(names=frozenset(definitions))}


def _bindings(statement: ast.stmt) -> Iterator[tuple[str, ast.stmt]]:
    match statement:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            yield statement.name, statement
        case ast.Import():
            for alias in statement.names:
                yield (alias.asname or alias.name).partition(".")[0], ast.Import([alias])
        case ast.ImportFrom():
            for alias in statement.names:
                name = (alias.asname or alias.name).strip(_WHOLE)
                yield name, ast.ImportFrom(statement.module, [alias], statement.level)
        case ast.If(test=ast.Name(id="TYPE_CHECKING")):
            for inner in statement.body:
                yield from _bindings(inner)
        case ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
            pass
        case _:
            named = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
            is_assignment = isinstance(statement, ast.Assign | ast.AnnAssign)
            stored = {node.id for node in named if isinstance(node.ctx, ast.Store)}
            yield from ((name, statement) for name in (is_assignment and stored) or [""])


def _describe(statements: list[ast.stmt]) -> _Definition:
    nodes = [node for statement in statements for node in ast.walk(statement)]
    constants = (node.value for node in nodes if isinstance(node, ast.Constant))
    return _Definition(
        outline=_outline(statements),
        names=frozenset(node.id for node in nodes if isinstance(node, ast.Name)),
        strings=frozenset(text.rpartition("/")[2] for text in constants if isinstance(text, str)),
        imports=tuple(node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)),
        patterns=frozenset(filter(None, map(_module_pattern, nodes))),
    )


def _module_pattern(node: ast.AST) -> str | None:
    """`import_module(f"levelwise.documents.formats.{name}")` is any `documents/formats/*`."""
    match node:
        case ast.Call(func=ast.Name(id="import_module"), args=[ast.JoinedStr(values=parts)]):
            dotted = "".join(str(p.value) if isinstance(p, ast.Constant) else "*" for p in parts)
            return dotted.partition(".")[2].replace(".", "/")
    return None


def _outline(value: object) -> str:
    """`ast.dump` shows empty fields in some versions of Python, and not in others."""
    if isinstance(value, ast.Constant):
        return ascii(value.value)
    if isinstance(value, ast.AST):
        fields = (f"{name}={_outline(part)}" for name, part in ast.iter_fields(value) if part)
        return f"{type(value).__name__}({','.join(fields)})"
    if isinstance(value, list):
        return f"[{','.join(map(_outline, filter(_counts, value)))}]"
    return ascii(value)


def _counts(node: object) -> bool:
    return not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
