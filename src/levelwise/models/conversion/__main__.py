"""`ARCHITECTURE SOURCE OUT [ADAPTER]`: the cache converts a small model in a process of its own."""

import sys
from pathlib import Path

from levelwise.core.errors import InputError
from levelwise.models.conversion import BAD_ADAPTER
from levelwise.models.conversion.small_models import convert

try:
    convert(sys.argv[1], *map(Path, sys.argv[2:]))
except InputError as error:
    print(error, file=sys.stderr)
    sys.exit(BAD_ADAPTER)
