"""Intervals, and result files that say how they were made."""

import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from scipy import stats

from levelwise.lab.training.hardware import describe_hardware
from levelwise.models.hardware import thread_count

RESULTS = Path(__file__).parent / "results"


def share(hits: int, total: int) -> dict[str, float]:
    """A proportion with its 95% Wilson interval."""
    low, high = stats.binomtest(hits, total).proportion_ci(method="wilson")
    bounds = {"low": round(float(low), 4), "high": round(float(high), 4)}
    return {"value": round(hits / total, 4), **bounds, "count": hits, "of": total}


def correlation(first: Sequence[float], second: Sequence[float]) -> dict[str, float]:
    """Spearman's rho with its 95% bootstrap interval."""

    def rho(a: Sequence[float], b: Sequence[float]) -> float:
        return stats.spearmanr(a, b).statistic

    interval = stats.bootstrap(
        (first, second), rho, paired=True, n_resamples=1000, method="percentile", rng=0
    ).confidence_interval
    low, high = (round(float(bound), 4) for bound in interval)
    return {
        "value": round(float(rho(first, second)), 4),
        "low": low,
        "high": high,
        "of": len(first),
    }


def save(name: str, command: str, figures: dict[str, Any]) -> None:
    git = ["git", "log", "-1", "--format=%h", "--", "src"]
    commit = subprocess.run(git, capture_output=True, text=True, check=False).stdout.strip()
    record = {
        "command": command,
        "source_commit": commit,
        "hardware": describe_hardware(),
        "threads": thread_count(),
        "figures": figures,
    }
    text = json.dumps(record, indent=2, ensure_ascii=False)
    (RESULTS / f"{name}.json").write_text(text + "\n", encoding="utf-8")
    print(text)
