"""The report's own measures."""

from levelwise.lab.gao.data.squad import Item
from levelwise.lab.gao.labels import Labelled
from levelwise.lab.gao.report.labels import word_distances
from levelwise.lab.gao.report.systems import leaks_answer

TEXT = "Kira sold the mill at Lima in 1911. Hugo opened the school at Oslo in 1925."


def test_proximity_counts_non_stop_words_outside_the_answer():
    item = Item("", "", TEXT, "When was the school opened?", ("1925",), 70, 74)
    assert word_distances(Labelled(item, "easy")) == ([6, 4], [7, 6, 4, 2])


def test_a_leak_is_the_whole_answer_as_whole_words():
    item = Item("", "", TEXT, "", ("the mill",), 10, 18)
    questions = ["Who sold The Mill?", "Who is the miller?", "Which mill?"]
    assert [leaks_answer(question, item) for question in questions] == [True, False, False]
