"""Write docs/benchmarks.md and the README's figures from the committed results. No model is run."""

import json
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from levelwise.lab.gao.report import paper

HERE = Path(__file__).parent
PAGE, README = HERE.parent / "docs" / "benchmarks.md", HERE.parent / "README.md"
_HEADING = "\n## Figures\n\n"

Figure = dict[str, Any]


def interval(figure: Figure, digits: int = 1, scale: float = 1, unit: str = "") -> str:
    value, low, high = (f"{scale * figure[name]:.{digits}f}" for name in ("value", "low", "high"))
    return f"{value}{unit} [{low}, {high}]"


def percent(figure: Figure, digits: int = 0) -> str:
    return interval(figure, digits, 100, "%")


def method(result: Figure) -> str:
    threads = f", threads: {result['threads']}" if "threads" in result else ""
    return f"`{result['command']}`, on {result['hardware']}{threads}."


_TEMPLATES = Environment(
    loader=FileSystemLoader(HERE),
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.filters.update(interval=interval, percent=percent, method=method, n="{:,}".format)


def committed_results() -> dict[str, Figure]:
    return {path.stem: json.loads(path.read_bytes()) for path in HERE.glob("results/*.json")}


def render(results: dict[str, Figure]) -> dict[Path, str]:
    page, headlines = (
        _TEMPLATES.get_template(f"{name}.md.jinja").render(r=results, paper=paper)
        for name in ("page", "headlines")
    )
    before, _, rest = README.read_text("utf-8").partition(_HEADING)
    after = rest[rest.index("\n## ") :]
    return {PAGE: page, README: before + _HEADING + headlines + after}


if __name__ == "__main__":
    for path, content in render(committed_results()).items():
        path.write_text(content, encoding="utf-8", newline="\n")
