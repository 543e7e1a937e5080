"""Write docs/benchmarks.md from the committed results. No model is run."""

import json
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from levelwise.lab.gao.report import paper

HERE = Path(__file__).parent
PAGE = HERE.parent / "docs" / "benchmarks.md"

Figure = dict[str, Any]


def interval(figure: Figure, digits: int = 1, scale: float = 1, unit: str = "") -> str:
    value, low, high = (f"{scale * figure[name]:.{digits}f}" for name in ("value", "low", "high"))
    return f"{value}{unit} [{low}, {high}]"


def percent(figure: Figure, digits: int = 0) -> str:
    return interval(figure, digits, 100, "%")


def method(result: Figure) -> str:
    threads = f", threads: {result['threads']}" if "threads" in result else ""
    return f"`{result['command']}` at {result['source_commit']}, on {result['hardware']}{threads}."


def render() -> str:
    templates = Environment(
        loader=FileSystemLoader(HERE),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters.update(interval=interval, percent=percent, method=method, n="{:,}".format)
    results = {path.stem: json.loads(path.read_bytes()) for path in HERE.glob("results/*.json")}
    return templates.get_template("page.md.jinja").render(r=results, paper=paper)


if __name__ == "__main__":
    PAGE.write_text(render(), encoding="utf-8", newline="\n")
