"""The passage must imply the statement that a question and its key make together."""

from collections.abc import Sequence

from levelwise.questions.draft import Draft
from levelwise.questions.references import context_of
from levelwise.questions.source import Source
from levelwise.questions.statement import as_statement
from levelwise.runtime.entailment import Entailment
from levelwise.text.passage import Passage

# Of the int8 model, set on the tuning articles.
_LEAST_IMPLIED = 0.8


def passage_implies_it(
    source: Source, drafts: Sequence[Draft], *, model: Entailment
) -> list[str | None]:
    pairs = [
        (Passage(context_of(source, d.answer)).line, as_statement(source, d.answer, d.tokens))
        for d in drafts
    ]
    for draft, verdict in zip(drafts, model.judge(pairs), strict=True):
        draft.implied = verdict.implied
    return [
        "assumes what the text does not say" if draft.implied < _LEAST_IMPLIED else None
        for draft in drafts
    ]
