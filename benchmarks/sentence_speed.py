"""Sentences a second. In English, against prompting our base model and discarding failures."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import typer

from benchmarks.record import save, share
from benchmarks.rows import Row
from benchmarks.sentence_requests import REPORT_SEED, Request, draw_requests, published
from benchmarks.speed import apart
from benchmarks.untuned import build_prompt
from levelwise import write_sentences
from levelwise.lab.measures.intervals import estimate
from levelwise.languages.requests import SentenceRequest
from levelwise.models.cache import fetch
from levelwise.models.catalogue import SENTENCE_WRITER
from levelwise.sentences.checks import brief_for, sentence_faults

_WANTED, _SAMPLES, _ROUNDS = 3, 8, 2


def timed(write: Callable[[list[str], str], Row], requests: list[Request]) -> list[Row]:
    write(*((["学校"], "HSK2") if requests[0][1].startswith("HSK") else (["dog"], "A2")))
    rows = []
    for request in requests:
        started = time.perf_counter()
        rows.append({**write(*request), "seconds": time.perf_counter() - started})
    return rows


def ours(requests: list[Request]) -> list[Row]:
    def write(keywords: list[str], level: str) -> Row:
        texts = [own.text for own in write_sentences(keywords, level=level).sentences]
        return {"written": texts, "passed": texts}

    return timed(write, requests)


def rival(requests: list[Request]) -> list[Row]:
    """It has our examples in its prompt, and is told the level."""
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    folder, rng = fetch(SENTENCE_WRITER), np.random.default_rng(0)
    tokenizer = AutoTokenizer.from_pretrained(folder)
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    torch.manual_seed(0)

    def sample(prompt: str) -> list[str]:
        inputs = tokenizer(prompt, return_tensors="pt")
        ends = {"max_new_tokens": 30, "eos_token_id": tokenizer.encode("\n")}
        written = model.generate(
            **inputs, **ends, do_sample=True, temperature=0.8, num_return_sequences=_SAMPLES
        )
        texts = tokenizer.batch_decode(
            written[:, inputs.input_ids.shape[1] :], skip_special_tokens=True
        )
        return [line for text in texts if (line := text.partition("\n")[0].strip())]

    def write(keywords: list[str], level: str) -> Row:
        brief = brief_for(SentenceRequest.parse(keywords=keywords, level=level))
        written, passed = [], set()
        for _ in range(_ROUNDS):
            if len(passed) < _WANTED:
                prompt = build_prompt(keywords, brief, rng)
                written += (texts := sample(f"CEFR level {level}. {prompt}"))
                for text in texts:
                    if len(passed) < _WANTED and not sentence_faults(brief, text):
                        passed.add(text)
        return {"written": written, "passed": sorted(passed)}

    return timed(write, requests)


def main(data: Path, lang: str = "en", requests: int = 18) -> None:
    lists = published(data, lang)
    drawn, figures, counts = draw_requests(lists, requests, REPORT_SEED), {}, []
    systems = {"ours": ours, "prompted": rival} if lang == "en" else {"ours": ours}
    for name, system in systems.items():
        rows, peak = apart(system, drawn)
        kept = [
            lists.holds(text, *request)
            for row, request in zip(rows, drawn, strict=True)
            for text in row["written"]
        ]
        counts += [[len(row["passed"]) for row in rows], [row["seconds"] for row in rows]]
        figures[name] = {
            "kept": share(sum(kept), len(kept)),
            "answered": share(sum(bool(row["passed"]) for row in rows), requests),
            "passing_a_minute": round(60 * sum(counts[-2]) / sum(counts[-1]), 1),
            "peak_mb": peak,
        }
    if "prompted" in systems:
        # A resample may hold no passing sentence of the rival's.
        figures["ratio"] = estimate(
            list(zip(*counts, strict=True)),
            range(requests),
            lambda t: t[0] / t[1] * t[3] / max(t[2], 1),
        )
    command = f"python -m benchmarks.sentence_speed DATA_DIR --lang {lang} --requests {requests}"
    save(f"sentence-speed-{lang}", command, figures)


if __name__ == "__main__":
    typer.run(main)
