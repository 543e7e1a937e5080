"""Which questions the writer is shown."""

from levelwise.lab.gao.labels import Label, question_key
from levelwise.lab.questions.files import read_examples
from levelwise.lab.questions.lessons import pick_lessons

TEXT = "Maria Lopez lives in Seville. In 2019, she sold her old car to a neighbour; fuel was dear."
COPIED, REWORDED = "Who did Maria sell her old car to?", "Who bought the vehicle from Maria?"


def examples_for(write, *questions):
    rows = "".join(f'"{TEXT}",{question},a neighbour\n' for question in questions)
    return read_examples(write("own.csv", f"text,question,answer\n{rows}"))


def test_faulty_questions_are_left_out_and_the_rest_labelled(write):
    faulty = ["Who did Maria sold her car to?", "Who did maria sell her car to?"]
    lessons = pick_lessons(examples_for(write, COPIED, REWORDED, *faulty), None, 10)
    kept = {own.item.question: own.difficulty for own in lessons.train + lessons.validation}
    assert kept == {COPIED: "easy", REWORDED: "hard"}
    assert lessons.dropped == {"ungrammatical": 1, "stray or missing capitals": 1}


def test_the_readers_label_must_fit_the_hints(write):
    examples = examples_for(write, COPIED, REWORDED, "Who did Maria sell a car to?")
    labels = {question_key(own.item): Label("hard", 0.0) for own in examples[:2]}
    lessons = pick_lessons(examples, labels, 10)
    assert [own.item.question for own in lessons.train + lessons.validation] == [REWORDED]
    assert lessons.dropped == {"its hints do not fit its label": 1, "no label": 1}
