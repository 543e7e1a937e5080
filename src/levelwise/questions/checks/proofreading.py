"""A masked language model must expect the question's small words, where most slips are."""

from collections.abc import Sequence

from levelwise.questions.draft import Draft
from levelwise.questions.words import stems
from levelwise.runtime.masked import Blank, MaskedModel

# Log probabilities of the int8 model. One odd word counts for no more than the first.
_MOST_PER_WORD, _MOST_SURPRISE = 10.0, 14.0


def reads_naturally(drafts: Sequence[Draft], *, model: MaskedModel) -> list[str | None]:
    blanks = [
        [Blank(draft.question, own.start, own.end) for own in draft.tokens if not stems(own)]
        for draft in drafts
    ]
    scores = iter(model.restore([blank for own in blanks for blank in own]))
    for draft, own in zip(drafts, blanks, strict=True):
        draft.surprise = sum(min(-next(scores), _MOST_PER_WORD) for _ in own)
    return ["ungrammatical" if draft.surprise > _MOST_SURPRISE else None for draft in drafts]
