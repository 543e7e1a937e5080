"""The split between tuning and reporting."""

from levelwise.lab.data.corpora import is_for_tuning


def test_about_a_third_of_the_articles_are_for_tuning():
    assert 3200 < sum(is_for_tuning(f"Article {number}") for number in range(10_000)) < 3470
