"""The server under thirty clients at once, and how soon the first question shows."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import Any

import httpx
import psutil
import typer

from benchmarks.articles import excerpt, onestop
from benchmarks.record import save

CLIENTS, TEXTS = 30, 10
_KEYWORDS = "umbrella harvest library bridge honest borrow island repair thirsty whisper".split()


def seconds_to_first_question(client: httpx.Client, text: str) -> float:
    """As the page asks: a whole worksheet, polled four times a second."""
    started = time.perf_counter()
    job = client.post("jobs/worksheet", json={"text": text, "level": "B1"}).json()
    while not (job["result"] or {}).get("questions"):
        if job["state"] not in ("waiting", "running"):
            raise RuntimeError(f"The job ended without a question: {job['error']}")
        time.sleep(0.25)
        job = client.get(f"jobs/{job['id']}").json()
    seconds = time.perf_counter() - started
    client.delete(f"jobs/{job['id']}")
    # Refused as it starts, and so only once the cancelled job has ended.
    client.post("questions", json={"text": text, "answers": ["☃"]})
    return round(seconds, 1)


def one_client(client: httpx.Client, number: int, text: str) -> str:
    word = _KEYWORDS[number // 3]
    path, body = (
        ("profile", {"text": text, "level": "B1"}),
        ("questions", {"text": text, "count": 1}),
        ("sentences", {"keywords": [word], "level": "A2", "count": 1}),
    )[number % 3]
    response = client.post(path, json=body)
    if response.status_code == 429 and "Retry-After" in response.headers:
        return "refused with Retry-After"
    result = response.raise_for_status().json()
    if path == "sentences":
        is_own = [word[:-1] in own["text"].lower() for own in result["sentences"]] == [True]
    elif path == "questions":
        spans = [(text[q["answer_start"] : q["answer_end"]], q["answer"]) for q in result[path]]
        is_own = len(spans) == 1 and spans[0][0] == spans[0][1]
    else:
        is_own = all(text[w["start"] : w["end"]] == w["text"] for w in result["words"])
    return "own result" if is_own and result.get("text", text) == text else "wrong"


def under_load(client: httpx.Client, texts: list[str]) -> dict[str, Any]:
    latencies = []
    with ThreadPoolExecutor(CLIENTS) as pool:
        outcomes = [
            pool.submit(one_client, client, n, excerpt(texts[n], 400)) for n in range(CLIENTS)
        ]
        while not all(outcome.done() for outcome in outcomes):
            time.sleep(2)
            text = excerpt("\n\n".join(texts[len(latencies) % CLIENTS :]), 1000)
            response = client.post("profile", json={"text": text, "level": "B1"})
            latencies.append(response.raise_for_status().elapsed.total_seconds())
    return {
        "outcomes": Counter(outcome.result() for outcome in outcomes),
        "profile_seconds": _spread(latencies),
    }


def _spread(seconds: list[float]) -> dict[str, float]:
    return {"median": round(median(seconds), 2), "most": round(max(seconds), 2), "of": len(seconds)}


def main(data: Path) -> None:
    texts = [article["adv"] for article in onestop(data).values()]
    line = [sys.executable, "-m", "levelwise", "serve", "--no-browser", "--port", "0"]
    peak = 0

    def watch_memory() -> None:
        nonlocal peak
        while server.poll() is None:
            peak = max(peak, server.memory_info().rss)
            time.sleep(0.1)

    with tempfile.TemporaryDirectory() as scratch:
        env = {**os.environ, "LEVELWISE_DATA": scratch}
        server = psutil.Popen(line, stdout=subprocess.PIPE, text=True, env=env)
        threading.Thread(target=watch_memory, daemon=True).start()
        try:
            client = httpx.Client(
                base_url=f"{server.stdout.readline().split()[-1]}api", timeout=900
            )
            # Loads every English model.
            warm = {"text": texts[-1], "level": "B1", "word_count": 1, "questions": 1}
            client.post(
                "worksheet", json={**warm, "exercises": {"true_false": 1}}
            ).raise_for_status()
            firsts = [seconds_to_first_question(client, excerpt(t, 400)) for t in texts[:TEXTS]]
            figures = {"first_question_seconds": sorted(firsts), **under_load(client, texts)}
            figures["peak_mb_english"] = round(peak / 1e6)
            chinese = {"words": ["图书馆", "意思"], "level": "HSK3"}
            client.post("worksheet", json=chinese).raise_for_status()
            figures["peak_mb_both_languages"] = round(peak / 1e6)
        finally:
            server.kill()
    save("serving", "python -m benchmarks.serving DATA_DIR", figures)


if __name__ == "__main__":
    typer.run(main)
