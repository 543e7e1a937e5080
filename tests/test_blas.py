"""NumPy's threads are kept from the engines' cores, and given back."""

import numpy as np
from threadpoolctl import threadpool_info, threadpool_limits

from levelwise.core.blas import linear, on_one_thread


def numpy_threads():
    return next(own["num_threads"] for own in threadpool_info() if "numpy" in own["filepath"])


def test_a_product_leaves_the_callers_threads_as_they_were():
    with threadpool_limits(2):
        with on_one_thread():
            assert numpy_threads() == 1
        assert linear(np.ones((1, 2)), np.array([[1, 2], [3, 4]]), np.ones(2)).tolist() == [[4, 8]]
        assert numpy_threads() == 2
