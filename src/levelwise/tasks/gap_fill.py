"""Fill each gap from a word bank. Every other word of the bank is tried in it, and must not fit."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from levelwise.core.worksheet import Gap, GapFill
from levelwise.languages.examples.draft import Draft
from levelwise.languages.protocol import Language
from levelwise.sentences.checks import brief_for
from levelwise.sentences.proofreading import Proofreader
from levelwise.tasks.material import Material

EXERCISE = GapFill
# In log-probability: how much likelier the sentence makes a word than it is anywhere.
_MOST_RIVAL_FIT, _LEAST_LEAD = {"en": 1.0, "zh": 0.0}, 4.0


def candidates(material: Material, count: int) -> Iterator[Gap]:
    found = [
        (_merit(taught.brief.language, gap), taught, gap)
        for taught in material.words
        for sentence in taught.sentences
        if (gap := cut_gap(taught.brief.analyse(sentence.text)))
    ]
    used: list[str] = []
    for _, taught, gap in sorted(found, key=lambda row: -row[0]):
        if taught.entry.word not in used and material.can_spare(taught, gap.text):
            yield gap
            used += [taught.entry.word] * (gap.text in material.printed)


def faults(item: Gap, others: Sequence[Gap], material: Material) -> Iterator[str]:
    language = brief_for(material.request.sentences_for(item.answer)).language
    most = _MOST_RIVAL_FIT[material.request.language or "en"]

    def also_fits(gap: Gap, word: str) -> bool:
        own, rival = (_fit(language, gap.before, w, gap.after) for w in (gap.answer, word))
        return rival >= min(most, own - _LEAST_LEAD)

    for other in others:
        if also_fits(item, other.answer):
            yield f"“{other.answer}” may fit this gap too."
        elif also_fits(other, item.answer):
            yield f"“{item.answer}” may also fit the gap for “{other.answer}”."


def cut_gap(draft: Draft) -> Gap | None:
    """None where the word is split or doubled, or where a capital or an ending gives it away."""
    places = [at for at, spot in enumerate(draft.spots) if spot.role == "keyword"]
    if not places or places[-1] - places[0] >= len(places):
        return None
    start, end = draft.spots[places[0]].start, draft.spots[places[-1]].end
    answer = draft.text[start:end]
    if (not start and answer[0].isupper()) or answer.endswith("'s"):
        return None
    return Gap(before=draft.text[:start], answer=answer, after=draft.text[end:])


def _merit(language: Language, gap: Gap) -> float:
    fit = _fit(language, gap.before, gap.answer, gap.after)
    # A rare Chinese word fits even nonsense by that measure, so there its plain chance counts.
    is_chinese = language.code == "zh"
    return fit + is_chinese * language.log_frequency(language.plain(gap.answer))


@lru_cache(maxsize=4096)
def _fit(language: Language, before: str, word: str, after: str) -> float:
    return Proofreader(language).fit(before, word, after)
