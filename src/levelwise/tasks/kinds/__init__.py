"""Every module here is a kind of task, and has a `KIND`. Nothing else lists them.

They are all imported at start, so a function imports for itself whatever loads a model or a
dictionary. Steps that kinds may share are in the folder above.
"""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from levelwise.tasks.kind import Kind

_FOUND = (import_module(own.name).KIND for own in iter_modules(__path__, f"{__name__}."))

# In the order in which they are printed.
KINDS: dict[str, Kind[Any]] = {own.name: own for own in sorted(_FOUND, key=lambda own: own.place)}
# The saved form has a field for the questions, and one list for all other tasks.
QUESTIONS = KINDS["questions"]
EXERCISES = {name: kind for name, kind in KINDS.items() if kind is not QUESTIONS}
