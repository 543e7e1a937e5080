"""Easy and hard quizzes on news and stories, beside the base model merely prompted."""

from functools import partial
from pathlib import Path

import typer

from benchmarks.articles import quiz_texts
from benchmarks.judge import judge
from benchmarks.prompted import prompt_for, prompted
from benchmarks.record import save, share
from benchmarks.rows import Row, extend_rows
from levelwise import write_questions
from levelwise.lab.intervals import estimate
from levelwise.lab.questions.answer_scores import f1
from levelwise.questions.source import Source

COUNT = 10
DIFFICULTIES = ("easy", "hard")


def quizzes(text: str) -> Row:
    """The rival is given every second answer of ours, and is told the difficulty."""
    items, source = [], Source(text)
    for difficulty in DIFFICULTIES:
        made = write_questions(text, count=COUNT, difficulty=difficulty).questions
        spans = [(own.answer_start, own.answer_end) for own in made]
        rivals = prompted([prompt_for(source, *span, difficulty) for span in spans[::2]])
        for system, questions, step in (
            ("ours", [own.question for own in made], 1),
            ("prompted", rivals, 2),
        ):
            items += [
                {
                    "group": f"{system}, {difficulty}",
                    "question": question,
                    "key": text[start:end],
                    "third": 3 * start // len(text),
                    "judge_succeeds": f1(judge(question, text), [text[start:end]]) >= 0.5,
                }
                for question, (start, end) in zip(questions, spans[::step], strict=True)
            ]
    return {"text": text, "items": items}


def of_group(row: Row, group: str) -> list[Row]:
    return [item for item in row["items"] if item["group"] == group]


def judged(rows: list[Row], system: str) -> Row:
    """The gap's interval resamples texts."""
    verdicts = [
        [[i["judge_succeeds"] for i in of_group(row, f"{system}, {name}")] for name in DIFFICULTIES]
        for row in rows
    ]
    totals = [(sum(easy), len(easy), sum(hard), len(hard)) for easy, hard in verdicts]
    sums = list(map(sum, zip(*totals, strict=True)))
    return {
        "easy": share(*sums[:2]),
        "hard": share(*sums[2:]),
        "gap": estimate(totals, range(len(rows)), lambda t: 100 * (t[0] / t[1] - t[2] / t[3])),
    }


def main(data: Path, items: Path, texts: int = 32) -> None:
    """ITEMS receives a line for each text. Delete it to start afresh, keep it to resume."""
    rows = extend_rows(items, [partial(quizzes, text) for text in quiz_texts(data)[:texts]])
    ours = {name: [of_group(row, f"ours, {name}") for row in rows] for name in DIFFICULTIES}
    thirds = [{item["third"] for item in quiz} for own in ours.values() for quiz in own]
    figures = {
        "texts": len(rows),
        "delivered": {n: share(sum(map(len, own)), COUNT * len(rows)) for n, own in ours.items()},
        "from_all_thirds": share(sum(len(own) == 3 for own in thirds), len(thirds)),
        "judge": {system: judged(rows, system) for system in ("ours", "prompted")},
    }
    save("questions", f"python -m benchmarks.questions DATA_DIR ITEMS --texts {texts}", figures)


if __name__ == "__main__":
    typer.run(main)
