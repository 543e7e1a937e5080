"""What the user is told while they wait, such as that a model is being downloaded."""

import sys


def notify(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
