"""Batches of about one length."""

import random

from hypothesis import given
from hypothesis import strategies as st

from levelwise.lab.training.batches import in_batches, shuffled_batches


@given(st.lists(st.integers(0, 99)), st.integers(1, 9))
def test_batches_hold_each_example_once(lengths, size):
    batches = shuffled_batches(lengths, int, size, random.Random(0))
    assert sorted(n for batch in batches for n in batch) == sorted(lengths)
    assert in_batches(lambda batch: [-n for n in batch], lengths, int, size) == [
        -n for n in lengths
    ]


def test_a_batch_holds_examples_of_about_one_length():
    batches = shuffled_batches(range(100), int, 10, random.Random(0))
    assert {max(batch) - min(batch) for batch in batches} == {9}
