"""Easy and hard quizzes on news and stories."""

from functools import partial
from pathlib import Path

import typer

from benchmarks.articles import quiz_texts
from benchmarks.judge import judge
from benchmarks.record import save, share
from benchmarks.rows import Row, extend_rows
from levelwise import write_questions
from levelwise.lab.gao.readers.answer_scores import f1

COUNT = 10
DIFFICULTIES = ("easy", "hard")


def quiz(text: str, difficulty: str, model: Path | None) -> Row:
    made = write_questions(text, count=COUNT, difficulty=difficulty, model=model).questions
    items = [
        {
            "group": f"{model.stem if model else 'ours'}, {difficulty}",
            "question": own.question,
            "key": own.answer,
            "third": 3 * own.answer_start // len(text),
            "judge_succeeds": f1(judge(own.question, text), [own.answer]) >= 0.5,
        }
        for own in made
    ]
    return {"text": text, "difficulty": difficulty, "items": items}


def main(
    data: Path, items: Path, texts: int = 12, model: Path | None = None, tuning: bool = False
) -> None:
    """ITEMS receives a line for each quiz. Delete it to start afresh, keep it to resume.

    With another `--model` or `--tuning` they are only written, for a review to compare.
    """
    chosen = quiz_texts(data, tuning=tuning)[:texts]
    tasks = [partial(quiz, text, name, model) for text in chosen for name in DIFFICULTIES]
    rows = extend_rows(items, tasks)
    made = {n: [row["items"] for row in rows if row["difficulty"] == n] for n in DIFFICULTIES}
    thirds = [{item["third"] for item in row["items"]} for row in rows]
    figures = {
        "texts": len(chosen),
        "delivered": {n: share(sum(map(len, own)), COUNT * len(own)) for n, own in made.items()},
        "from_all_thirds": share(sum(len(own) == 3 for own in thirds), len(thirds)),
    }
    if not (model or tuning):
        save("questions", f"python -m benchmarks.questions DATA_DIR ITEMS --texts {texts}", figures)


if __name__ == "__main__":
    typer.run(main)
