"""Drafts for a review, and the ranking that is fitted to it."""

import pytest

from levelwise.core.regression import Regression
from levelwise.lab.sentences import drafts as sentence_drafts
from levelwise.lab.sentences import ranking as sentence_ranking
from levelwise.lab.sentences.reviews import Reviewed, read_reviews

HEADER = "keywords\tlevel\tsentence\tfault\n"


@pytest.mark.models
def test_drafts_are_drawn_for_the_lessons_keywords(write, tmp_path):
    written = write("zh.tsv", "keywords\tsentence\n医院, 医生, 学校\t医生从医院来到学校。\n")
    sentence_drafts.main("zh", written, tmp_path / "out.tsv", requests=2)
    drawn = read_reviews(tmp_path / "out.tsv")
    assert 2 < len(drawn) <= 20
    for own in drawn:
        assert (own.level, own.fault) == ("HSK1", "")
        assert all(keyword in own.sentence for keyword in own.keywords.split(", "))


@pytest.mark.models
def test_the_ranking_learns_only_from_what_the_critic_has_not_seen(write, tmp_path, monkeypatch):
    unseen = ("book", "cake", "shirt", "table", "clock", "ticket")
    monkeypatch.setattr(Reviewed, "is_held_out", property(lambda own: own.keywords in unseen))
    rows = [
        f"{word}\tA2\t{sentence}\t{'' if is_sound == (word in unseen) else 'sense'}\n"
        for word in (*unseen, "hat", "pen", "bag", "cup", "bed", "car", "map")
        for sentence, is_sound in [
            (f"She bought a new {word} at the shop.", True),
            (f"The {word} drinks Tuesday under a sleeping river of forks.", False),
        ]
    ]
    sentence_ranking.main(write("reviews.tsv", HEADER + "".join(rows)), tmp_path / "out.json")
    fitted = Regression.model_validate_json((tmp_path / "out.json").read_bytes()).weights
    assert fitted.keys() == Regression.shipped("sentence-ranking-en").weights.keys()
    assert fitted["critic_odds"] > 0
