"""How often a multiple-choice key can be guessed without the passage, ours and OneStopQA's."""

import random
from functools import partial
from pathlib import Path

import torch
import typer

from benchmarks.articles import quiz_texts
from benchmarks.prompted import load
from benchmarks.record import save, share
from benchmarks.rows import Row, extend_rows
from levelwise import write_questions
from levelwise.lab.data.corpora import is_for_tuning, read_records

COUNT = 10


def quiz(text: str) -> Row:
    items = [
        {
            "group": "ours, choice",
            "question": own.question,
            "key": own.answer,
            "options": own.options,
        }
        for own in write_questions(text, count=COUNT, kind="choice").questions
    ]
    return {"text": text, "items": items}


def model_guess(item: Row) -> str:
    """FLAN-T5 base, shown the question and its options alone."""
    tokenizer, model = load()
    options = "".join(f"\n{mark}. {own}" for mark, own in zip("ABCD", item["options"], strict=True))
    inputs = tokenizer(
        f"{item['question']}{options}\nAnswer with A, B, C or D.", return_tensors="pt"
    )
    with torch.inference_mode():
        logits = model(**inputs, decoder_input_ids=torch.tensor([[0]])).logits[0, 0]
    return item["options"][int(logits[[tokenizer.encode(mark)[0] for mark in "ABCD"]].argmax())]


def guessed(items: list[Row]) -> Row:
    guessers = {
        "model": model_guess,
        "longest": lambda item: max(item["options"], key=len),
        "first": lambda item: item["options"][0],
    }
    return {
        name: share(sum(guess(item) == item["key"] for item in items), len(items))
        for name, guess in guessers.items()
    }


def main(data: Path, items: Path, texts: int = 12) -> None:
    """ITEMS receives a line for each text. Delete it to start afresh, keep it to resume."""
    rows = extend_rows(items, [partial(quiz, text) for text in quiz_texts(data)[:texts]])
    ours, rng = [item for row in rows for item in row["items"]], random.Random(0)
    theirs = [
        {
            "question": qa["question"],
            "key": qa["answers"][0],
            "options": rng.sample(qa["answers"], 4),
        }
        for paragraph in read_records(data / "onestop" / "questions.jsonl.gz")
        if not is_for_tuning(paragraph["title"])
        for qa in paragraph["qas"]
    ]
    figures = {
        "delivered": share(len(ours), COUNT * len(rows)),
        "ours": guessed(ours),
        "onestopqa": guessed(rng.sample(theirs, min(len(theirs), len(ours)))),
    }
    save("choices", f"python -m benchmarks.choices DATA_DIR ITEMS --texts {texts}", figures)


if __name__ == "__main__":
    typer.run(main)
