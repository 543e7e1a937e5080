"""What a sentence writer learns from."""

import random

from levelwise.lab.nie.data.dataset import build_dataset
from levelwise.lab.nie.data.made_up import made_up_text
from levelwise.lab.nie.lexis import lexis_for
from levelwise.lab.sentences.lessons import pick_lessons
from levelwise.lab.sentences.written import Written, written_lessons


def test_lessons_favour_rare_keywords_and_vary_the_names():
    lexis = lexis_for("en", ())
    rare = "Tom and his old friend put the heavy basket on the table."
    samples = build_dataset([made_up_text("en")], lexis, 1)[0].train
    [own] = (s._replace(sentence=rare, words=lexis.split(rare)) for s in samples[:1])
    lessons = pick_lessons([*samples, own], lexis, len(samples) // 2)
    [lesson] = (lesson for lesson in lessons if "basket" in lesson.sentence)
    assert lesson.sentence.split()[0] in lexis.stock_names["Tom"]
    assert "long" in lesson.controls


def test_a_written_sentence_keeps_its_keywords_whose_levels_are_left_out():
    row = Written(["wander", "car park"], "We wandered in the car park because it was hot.")
    lessons = written_lessons([row] * 40, lexis_for("en", ()), random.Random(0))
    asked = {keyword for lesson in lessons for keyword in lesson.keywords}
    assert {"wander", "wander (verb)", "car park"} < asked
    assert {keyword.split(" (")[0] for keyword in asked} == {"wander", "car park", "hot"}
    assert {len(lesson.keywords) for lesson in lessons} == {2, 3}
    assert {tuple(lesson.controls) for lesson in lessons} == {
        ("A1", "medium", "telling"),
        ("A1", "medium", "complex", "telling"),
    }
