"""What the user is told while they wait, such as that a model is being downloaded."""

import sys
from typing import Any

from tqdm import tqdm


def notify(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


class RateBar:
    """With the rate and the time left. The first report says where resumed work begins."""

    def __init__(self, **style: object) -> None:
        self._style = style
        self._bar: Any = None

    def __call__(self, done: int, total: int) -> None:
        if self._bar is None:
            # In a log file, a line a minute is enough.
            seconds = 0.5 if sys.stderr.isatty() else 60
            self._bar = tqdm(total=total, initial=done, mininterval=seconds, **self._style)
        self._bar.update(done - self._bar.n)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
        self._bar = None
