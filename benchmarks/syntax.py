"""Whether sentences have the syntax that was asked for, by spaCy's parsers."""

import json
import subprocess
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import typer

from benchmarks.record import save, share
from benchmarks.rows import extend_rows
from benchmarks.sentence_requests import REPORT_SEED, draw_requests, published
from benchmarks.sentences import answered, run

_PARSER = Path(__file__).parents[1] / "tools" / "parse_with_spacy.py"
_KINDS = ("simple", "complex")
_FINITE = {"VBD", "VBP", "VBZ", "MD"}
_SUBORDINATE = {"advcl", "ccomp", "relcl", "csubj", "csubjpass", "acl", "pcomp"}
_CHINESE_PREDICATES = {"VV", "VA", "VC", "VE"}


class Token(NamedTuple):
    text: str
    tag: str
    role: str
    head: int


def english_syntax(tokens: Sequence[Token]) -> str | None:
    """A clause has a finite verb, or is the main one. None for clauses that are only joined."""
    finite = [(at, token) for at, token in enumerate(tokens) if token.tag in _FINITE]
    heads = {token.head if token.role.startswith("aux") else at for at, token in finite}
    others = {tokens[at].role for at in heads} - {"ROOT"}
    return "complex" if others & _SUBORDINATE else None if others else "simple"


def chinese_syntax(tokens: Sequence[Token]) -> str | None:
    """Verbs have no tense, so a clause is known by its subject, or by what introduces it."""
    with_subject = {token.head for token in tokens if token.role.startswith("nsubj")}
    introduced = any(
        token.tag == "CS"
        or token.role == "advcl:loc"
        or (token.text in ("因为", "由于") and tokens[token.head].tag in _CHINESE_PREDICATES)
        or (token.role == "acl" and token.tag == "VV")
        for token in tokens
    )
    if introduced or any(tokens[at].role in ("ccomp", "acl") for at in with_subject):
        return "complex"
    has_pause = any(token.text in "，；" for token in tokens)
    is_joined = has_pause and any(t.role == "conj" and t.tag in _CHINESE_PREDICATES for t in tokens)
    return None if is_joined or len(with_subject) > 1 else "simple"


def parse(sentences: Sequence[str], lang: str, python: Path) -> list[list[Token]]:
    lines = "\n".join(sentences).encode()
    done = subprocess.run([python, _PARSER, lang], input=lines, stdout=subprocess.PIPE, check=True)
    return [[Token(*token) for token in own] for own in json.loads(done.stdout)]


def main(
    data: Path,
    items: Path,
    python: Path,
    lang: str = "en",
    requests: int = 60,
    seed: int = REPORT_SEED,
) -> None:
    """PYTHON is that of an environment with spaCy. Half of the requests are for each syntax."""
    drawn = enumerate(draw_requests(published(data, lang), requests, seed))
    asked = [
        {"keywords": own, "level": level, "syntax": _KINDS[n % 2]} for n, (own, level) in drawn
    ]
    rows = extend_rows(items, [partial(run, request) for request in asked])
    delivered = [(text, row["syntax"]) for row in rows for text in row["sentences"]]
    syntax_of = english_syntax if lang == "en" else chinese_syntax
    parses = parse([text for text, _ in delivered], lang, python)
    found = [(*own, syntax_of(tokens)) for own, tokens in zip(delivered, parses, strict=True)]
    hits = {kind: [got == kind for _, wanted, got in found if wanted == kind] for kind in _KINDS}
    hits["all"] = hits["simple"] + hits["complex"]
    figures = {
        "answered": answered(rows),
        **{name: share(sum(own), len(own)) for name, own in hits.items()},
        "differing": [own for own in found if own[1] != own[2]],
    }
    if seed == REPORT_SEED:
        command = "python -m benchmarks.syntax DATA_DIR ITEMS PYTHON"
        save(f"syntax-{lang}", f"{command} --lang {lang} --requests {requests}", figures)
    else:
        print(figures)


if __name__ == "__main__":
    typer.run(main)
