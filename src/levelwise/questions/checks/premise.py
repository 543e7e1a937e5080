"""The passage must imply the statement that a question and its key make together."""

from collections.abc import Mapping, Sequence

from levelwise.questions.draft import Draft
from levelwise.questions.references import context_of
from levelwise.questions.source import Source
from levelwise.questions.statement import as_statement
from levelwise.runtime.entailment import Entailment
from levelwise.text.passage import Passage
from levelwise.text.tagger import Tagged

# Of the int8 model, set on the tuning articles.
_LEAST_IMPLIED, _LEAST_IMPLIED_ALONE = 0.8, 0.97


def passage_implies_it(
    source: Source, drafts: Sequence[Draft], *, model: Entailment
) -> list[str | None]:
    contexts = {draft: context_of(source, draft.answer) for draft in drafts}
    for draft, implied in _implied(source, contexts, model).items():
        draft.implied = implied
    # Earlier sentences distract the model. Without them it is laxer, and so must be surer.
    alone = {
        draft: own
        for draft, context in contexts.items()
        for start in [source.sentences[draft.answer.sentences.start].start]
        for own in [[token for token in context if token.start >= start]]
        if draft.implied < _LEAST_IMPLIED and own != context
    }
    for draft, implied in _implied(source, alone, model).items():
        if implied >= _LEAST_IMPLIED_ALONE:
            draft.implied = _LEAST_IMPLIED
    return [
        "assumes what the text does not say" if draft.implied < _LEAST_IMPLIED else None
        for draft in drafts
    ]


def _implied(
    source: Source, passages: Mapping[Draft, list[Tagged]], model: Entailment
) -> dict[Draft, float]:
    pairs = [
        (Passage(tokens).line, as_statement(source, draft.answer, draft.tokens))
        for draft, tokens in passages.items()
    ]
    return {draft: own.implied for draft, own in zip(passages, model.judge(pairs), strict=True)}
