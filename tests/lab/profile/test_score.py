"""The fit of the profile's score."""

from levelwise.lab.data.corpora import RatedSentence
from levelwise.lab.profile import score as profile_score


def test_the_profile_score_learns_that_rare_words_are_hard():
    rated = [RatedSentence("I like my cat.", 1), RatedSentence("I repudiate my hypothesis.", 6)]
    assert profile_score.fit(rated * 10)["mean_rank"] > 0
