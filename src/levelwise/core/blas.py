"""NumPy's matrix products, kept to one thread.

Its helper threads spin for a while after each product, on the cores that an engine needs next.
"""

from contextlib import AbstractContextManager
from functools import cache

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

Floats = NDArray[np.float32]


def linear(inputs: Floats, weight: Floats, bias: Floats) -> Floats:
    """`weight` is (outputs, inputs)."""
    with on_one_thread():
        return inputs @ weight.T + bias


def on_one_thread() -> AbstractContextManager[object]:
    """The limit is the whole process's, so no other task may take a turn inside it."""
    limit: AbstractContextManager[object] = _controller().limit(limits=1)
    return limit


@cache
def _controller() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")
