"""The reader that judges questions. It has no part in the product, its training or its tuning."""

from functools import cache
from typing import Any

import torch
from transformers import AutoModelForQuestionAnswering, AutoTokenizer

JUDGE = "distilbert/distilbert-base-cased-distilled-squad"
_REVISION = "564e9b582944a57a3e586bbb98fd6f0a4118db7f"
_WINDOW, _OVERLAP, _LONGEST_ANSWER = 384, 64, 30


@cache
def _load() -> tuple[Any, Any]:
    kinds = (AutoTokenizer, AutoModelForQuestionAnswering)
    return tuple(kind.from_pretrained(JUDGE, revision=_REVISION) for kind in kinds)


def judge(question: str, text: str) -> str:
    """Its answer, from anywhere in the text."""
    tokenizer, model = _load()
    backend = tokenizer.backend_tokenizer
    asked, first = (backend.encode(own, add_special_tokens=False) for own in (question, text))
    first.truncate(_WINDOW - len(asked), stride=_OVERLAP)
    spans = []
    for window in (first, *first.overflowing):
        opening = [tokenizer.cls_token_id, *asked.ids, tokenizer.sep_token_id]
        with torch.inference_mode():
            output = model(torch.tensor([[*opening, *window.ids, tokenizer.sep_token_id]]))
        starts, ends = (own[0, len(opening) : -1] for own in output.to_tuple()[:2])
        is_span = torch.ones(len(starts), len(ends)).triu().tril(_LONGEST_ANSWER).bool()
        scores = (starts[:, None] + ends[None, :]).where(is_span, -torch.inf)
        start, end = divmod(int(scores.argmax()), len(ends))
        spans.append((float(scores.max()), window.offsets[start][0], window.offsets[end][1]))
    _, start, end = max(spans)
    return text[start:end]
