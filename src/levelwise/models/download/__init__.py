"""A model's original files, from the Hugging Face hub or a mirror of it."""

import sys


def notify(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
