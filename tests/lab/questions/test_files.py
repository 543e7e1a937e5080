"""Files of questions to learn from."""

import pytest

from levelwise import InputError
from levelwise.lab.questions.fairytales import paragraphs
from levelwise.lab.questions.files import read_examples

TEXT = "Maria Lopez lives in Seville. In 2019, she sold her old car to a neighbour; fuel was dear."
COPIED, REWORDED = "Who did Maria sell her old car to?", "Who bought the vehicle from Maria?"
WRAPPED = TEXT.replace(", ", ",\n")
CLEAN = f'text,question,answer,difficulty\n"{TEXT}",{COPIED},a neighbour,easy\n'
CLEAN += f'"{TEXT}",{REWORDED},a neighbour,\n'


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("titled.csv", "Unit 4\n\n" + CLEAN.replace("text,question,", "PASSAGE, Question,")),
        ("once.csv", CLEAN.replace(f'"{TEXT}",{REWORDED}', f",{REWORDED}").replace("easy", "Easy")),
        (
            "semicolons.csv",
            f'Answer;Text;Question;Difficulty\r\na neighbour;"{WRAPPED}";'
            f'{COPIED};easy\r\n;;;\r\na neighbour;"{WRAPPED}";{REWORDED}\r\n',
        ),
    ],
)
def test_a_table_as_people_save_it(write, name, content):
    clean = read_examples(write("clean.csv", CLEAN))
    assert [(own.item.question, own.difficulty) for own in clean] == [
        (COPIED, "easy"),
        (REWORDED, None),
    ]
    assert read_examples(write(name, content)) == clean


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("a neighbour,easy", "Pedro,easy"), "row 2: The answer 'Pedro' is not in"),
        (CLEAN.replace("easy", "medium"), "row 2: 'medium' is no difficulty"),
        (CLEAN.replace(REWORDED, ""), "row 3 has no question"),
        (CLEAN.replace('"', ""), "row 2 has more cells than the header"),
        (CLEAN.replace("answer,", "reply,"), "no rows under the headings"),
    ],
)
def test_a_faulty_table_is_refused(write, content, message):
    with pytest.raises(InputError, match=message):
        read_examples(write("own.csv", content))


def test_only_why_and_how_with_a_span_come_from_a_story():
    def asked(question, answer):
        return {
            "question": question,
            "answer1": answer,
            "cor_section": "1",
            "ex-or-im1": "explicit",
        }

    questions = [
        asked("Why did the fox leave?", "It was\nhungry."),
        asked("Who left?", "The fox"),
        asked("How did the fox leave?", "on foot"),
    ]
    section = {"section": "1", "text": "The fox left,\nfor it was hungry."}
    [own] = paragraphs({"story": "Fox", "sections": [section], "questions": questions})
    assert [qa["answers"] for qa in own["qas"]] == [[{"text": "it was hungry", "answer_start": 18}]]
