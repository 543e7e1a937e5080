"""Faults that show when the question's words are held against the text."""

from collections.abc import Sequence
from itertools import pairwise

import regex

from levelwise.languages.english.content import (
    all_stems,
    content_words,
    frame_positions,
    is_common,
    share_found,
    stems,
    topic_words,
)
from levelwise.languages.english.morphology import readings, split_contraction
from levelwise.languages.splitting.tokens import SPELLING, Tagged
from levelwise.languages.text import Text
from levelwise.questions.answer import WORDS_BEFORE, in_view
from levelwise.questions.draft import Draft
from levelwise.questions.english.checks.fit import FOR_AN_ACTION
from levelwise.questions.english.references import name_the_pronoun

_ABOUT_THE_TEXT = regex.compile(
    r"(?i)\b(?:passage|article|paragraph|sentence|context|text|title|question|answer|following"
    r"|statement|main (?:idea|topic|point)|mentioned|true|false|inferred)\b"
)
_ONE_OF_SEVERAL = regex.compile(
    r"(?!Why)\w+ (?:is|are|was|were) (?:one|some|an example|another(?! name))\b|Who (?:is|was) an? "
)
# People and studies say many things, so only a question that goes on picks one out.
_FOR_ALL_THAT_IS_SAID = regex.compile(
    r"What (?:do|does|did|has|have) (?:.+ (?:say|said|conclude|suggest|reveal|claim|hope)"
    r"|.*\b(?:study|research|researchers|scientists|report|team) (?:find|found|show|discover))"
    r"(?: out)?(?: (?:about|of|in|on|regarding) .+)?\?"
)
_NEGATIONS = frozenset({"not", "never", "no", "nobody", "nothing", "without"})
_ANYONE = frozenset(
    "man men woman women boy boys girl girls person author narrator speaker".split()
)
_ROOT = 4  # in letters


def keeps_the_answer_back(source: Text, draft: Draft) -> str | None:
    key = draft.answer.tokens(source)
    frame = frame_positions(draft.tokens)
    # `How many people` may be answered by `six people`, but not by `people`.
    outside_frame = all_stems(t for index, t in enumerate(draft.tokens) if index not in frame)
    words = content_words(key)
    # `days` gives nothing of `ten days` away, nor `bridge` of `the Earth Bridge`.
    if len(words) == 2 and words[0].tag in ("CD", "NNP") and draft.answer.kind != "person":
        words = words[:1]
    is_quoted = _padded(key) in _padded(draft.tokens)
    if (
        is_quoted
        or share_found(words, all_stems(draft.tokens)) == 1
        or share_found(words, outside_frame) >= 0.5
    ):
        return "gives its answer away"
    return None


def _padded(tokens: Sequence[Tagged]) -> str:
    return f" {' '.join(token.lower for token in tokens)} "


def is_specific(source: Text, draft: Draft) -> str | None:
    answer = draft.answer
    named = name_the_pronoun(source, answer.sentences.start, keep=range(answer.start, answer.end))
    words = [token._replace(form=word) for token in named for word in token.form.split()]
    own = all_stems([*words, *source.joined(in_view(source, answer.sentences))])
    general = [match.lower() for match in _ABOUT_THE_TEXT.findall(draft.question)]
    topic = topic_words(draft.tokens)
    is_anchored = share_found(topic or content_words(draft.tokens), own) > 0
    # One name is enough in `Where is Ana from?`, but `What did Ana do?` fits most of a story.
    opening = draft.tokens[0].lower
    is_narrow = (
        len(topic) > 1 or opening in ("where", "how") or len(frame_positions(draft.tokens)) > 1
    )
    is_narrow |= not draft.stems.isdisjoint({"name", "call"})
    if any(word not in own for word in general) or not is_anchored or not is_narrow:
        return "too general"
    return None


def names_its_people(source: Text, draft: Draft) -> str | None:
    """Where its passage has only `he`, a writer makes up `the man`."""
    near = source.joined(source.around(draft.answer.sentences, before=WORDS_BEFORE, after=0))
    made_up = _ANYONE - {token.lower for token in near}
    if draft.opening == "who":
        made_up -= {"person"}
    pairs = pairwise(token.lower.removesuffix("'s") for token in draft.tokens)
    is_made_up = any(article == "the" and noun in made_up for article, noun in pairs)
    return "an unclear pronoun" if is_made_up else None


def has_one_answer(source: Text, draft: Draft) -> str | None:
    """`What is one use of salt?` admits that the key is not the only one."""
    is_one_of_many = any(
        own.match(draft.question) for own in (_ONE_OF_SEVERAL, _FOR_ALL_THAT_IS_SAID)
    )
    return "a second answer" if is_one_of_many else None


def has_a_whole_key(source: Text, draft: Draft) -> str | None:
    """`salt, pepper` is no answer where the text goes on `and oil`."""
    answer, key = draft.answer, draft.answer.tokens(source)
    later = [own for own in source.joined(answer.sentences) if own.start >= answer.end]
    after = later[1:] if later and later[0].form == "," else later
    goes_on = len(after) > 1 and after[0].lower in ("and", "or")
    is_list = any(own.form == "," for own in key)
    is_cut = goes_on and (is_list or (after[1].role == "conj" and after[1].tag[0] == "N"))
    is_cut |= [own.lower for own in after[:3]] == ["as", "well", "as"]
    # Nor is `dry` all that they do, where they `dry the seeds and seal them`.
    does_more = any(own.role == "conj" and own.tag[0] == "V" for own in later)
    is_cut |= does_more and key[0].tag[0] == "V" and bool(FOR_AN_ACTION.search(draft.question))
    words = [own.lower for own in key]
    is_cut |= "between" in words[1:] and "and" not in words
    return "the key is only part of the answer" if answer.is_picked and is_cut else None


def keeps_to_the_text(source: Text, draft: Draft) -> str | None:
    """The commonest ways in which a small writer assumes what the text does not say."""
    sentence = source.joined(draft.answer.sentences)
    earlier = source.joined(source.around(draft.answer.sentences, before=WORDS_BEFORE, after=0))
    seen = [*earlier, *source.joined(in_view(source, source.part_of(draft.answer.sentences)))]
    shown = all_stems(seen)
    shown_runs = {run for token in seen for run in SPELLING.findall(token.lower)}
    roots = {token.form[:_ROOT] for token in seen if token.entity[2:] in ("NORP", "GPE")}
    for index, token in enumerate(draft.tokens):
        is_exact = token.tag == "CD" or (index and token.form[0].isupper())
        runs = SPELLING.findall(split_contraction(token.lower)[0])
        is_shown = not shown.isdisjoint(stems(token)) or shown_runs.issuperset(runs)
        # `Brazil` may be asked about where the passage has `Brazilians`.
        is_shown |= token.form.istitle() and token.form[:_ROOT] in roots
        # And `Margaret Thatcher` where it has `Thatcher`, if the text gives her whole name.
        surname = draft.tokens[min(index + 1, len(draft.tokens) - 1)].form.removesuffix("'s")
        is_known = surname.istitle() and surname.lower() in shown_runs
        is_shown |= is_known and f"{token.form} {surname}" in source.string
        if is_exact and token.lower != "one" and stems(token) and not is_shown:
            return "a name or number that is not in the passage"
        for run in runs:
            is_a_word = run in source.spellings or run in shown or readings(run) or is_common(run)
            if stems(token) and not is_a_word:
                return "a misspelt word"
    is_denied = _is_negative(draft.tokens) and not _is_negative(sentence)
    return "assumes what the text does not say" if is_denied else None


def _is_negative(tokens: Sequence[Tagged]) -> bool:
    return any(not _NEGATIONS.isdisjoint(split_contraction(token.lower)) for token in tokens)
