"""Folds and splits, which never divide an article."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from levelwise import InputError
from levelwise.lab.gao.data.made_up import made_up_corpus
from levelwise.lab.gao.data.splits import article_of, k_folds, split_for_generators
from levelwise.lab.gao.data.squad import Item

CONTEXT = "Dr. Ode kept bees. She sold the honey in St. Ives, by the sea."
ITEM = Item("q1", "Bees", CONTEXT, "Where was it sold?", ("St. Ives",), 41, 49)


@given(
    st.lists(st.integers(0, 40), min_size=9, unique=True), st.sampled_from([3, 9]), st.booleans()
)
def test_no_reader_labels_an_article_that_it_trained_or_validated_on(titles, folds, whole_fold):
    spellings = ("Article {}", "article_{}")
    items = [ITEM._replace(title=form.format(n)) for n in titles for form in spellings]
    splits = k_folds(items, folds, None if whole_fold else 2)
    assert sorted(item for split in splits for item in split.test) == sorted(items)
    for split in (*splits, split_for_generators(items)):
        parts = [set(map(article_of, part)) for part in split]
        assert all(parts)
        assert sum(map(len, parts)) == len(titles)


def test_the_generators_split_is_seven_to_one_to_one():
    parts = split_for_generators(made_up_corpus().train)
    assert [len(set(map(article_of, part))) for part in parts] == [14, 2, 2]


def test_too_few_articles_are_refused():
    with pytest.raises(InputError, match="1 articles"):
        k_folds([ITEM], 3, 1)
