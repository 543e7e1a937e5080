"""What is promised exactly: keywords, levels and length."""

from levelwise.languages.english.examples.brief import Brief
from levelwise.languages.english.examples.draft import Draft
from levelwise.languages.english.kinds import COMMON_NAMES
from levelwise.languages.english.morphology import part_of_speech
from levelwise.languages.examples.draft import each_has_its_own


def has_keywords(brief: Brief, draft: Draft) -> str | None:
    fitting = [
        [use for use in uses if _is_used_as(keyword.part, draft, use)]
        for keyword, uses in zip(brief.keywords, draft.uses, strict=True)
    ]
    if not all(draft.uses):
        return "a keyword is missing"
    if not all(fitting):
        return "a keyword is another part of speech"
    return None if each_has_its_own(fitting) else "a keyword is missing"


def _is_used_as(part: str | None, draft: Draft, use: range) -> bool:
    return part is None or any(part_of_speech(draft.tokens[i].tag) == part for i in use)


def within_level(brief: Brief, draft: Draft) -> str | None:
    others = draft.other_words
    names = [word.lemma for word in others if word.kind == "name"]
    names = [name for name in names if name.lower() not in brief.vocabulary.known]
    if len(names) > 1 or not COMMON_NAMES.issuperset(names):
        return "too many or unusual names"
    return brief.level_fault(draft.words, others)


def within_length(brief: Brief, draft: Draft) -> str | None:
    return brief.length_fault(draft.length)
