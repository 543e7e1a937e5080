"""A statement must be short, stand alone, be in other words than the text's, and have its key."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import pairwise, takewhile
from typing import get_args

from levelwise.languages.discourse import bare
from levelwise.languages.splitting.sentences import split_sentences
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text
from levelwise.models.language_model.prompts import prompt
from levelwise.tasks.comprehension.likeness import adds_an_idea, likeness, nearest_first
from levelwise.tasks.comprehension.lines import (
    discourse_of,
    is_in_text,
    line_of,
    wording_fault,
    words_of,
)
from levelwise.tasks.comprehension.statements import Claim, Claiming, Verdict, context_of, home_of
from levelwise.tasks.material import Material

_FEWEST_WORDS, _MOST_WORDS = 4, 16
# Of a statement's words, the most that may be runs of the text's.
_MOST_COPIED = 0.7
# Cosines, the entailment model's probabilities and the language model's lead in log odds. All were
# set on the tuning articles.
_MOST_ALIKE, _LEAST_ON_TOPIC = 0.85, 0.3
_MOST_ENTAILED, _LEAST_ENTAILED, _SURELY_ENTAILED = 0.3, 0.6, 0.9
_LEAST_CONTRADICTED = 0.8
_LEAST_LEAD: dict[Verdict, float] = {"True": 2.2, "False": 1.5, "Unknown": 0.0}
# Beside a second sentence on its subject, the model leans to True for anything that is likely.
_LEAST_LEAD_ELSEWHERE = -1.5
# Of a verdict without the text. The model is slow to call anything false.
_MOST_LEAD_UNREAD = {"True": 1.0, "False": -1.5}
_LINES_SEARCHED = 4


def has_its_own_subject(
    item: Claiming, others: Sequence[Claiming], material: Material
) -> str | None:
    text, claims = material.text, [own.claim for own in others]
    cosines = likeness(text, item.claim.statement, [own.statement for own in claims])
    is_shared = home_of(text, item.claim) in (home_of(text, own) for own in claims)
    is_alike = max(cosines, default=0) > _MOST_ALIKE
    return "Another statement is about the same thing." if is_shared or is_alike else None


def is_short(item: Claiming, others: Sequence[Claiming], material: Material) -> str | None:
    statement = item.claim.statement
    is_one = statement.rstrip('"”').endswith((".", "。")) and len(split_sentences(statement)) == 1
    fits = _FEWEST_WORDS <= len(words_of(material.text, statement)) <= _MOST_WORDS
    return None if is_one and fits else "It is not one short sentence."


def is_clear(item: Claiming, others: Sequence[Claiming], material: Material) -> str | None:
    discourse, words = discourse_of(material.text), words_of(material.text, item.claim.statement)
    is_stranger = _has_a_stranger(material.text, words)
    if is_stranger or discourse.leans_back(words) or discourse.is_personal(words):
        return "It is not clear by itself who or what is meant."
    is_hedged = any(own.form == bare(own) in discourse.hedges for own in words)
    return "It only says what may be so." if is_hedged else None


def _has_a_stranger(text: Text, words: Sequence[Tagged]) -> bool:
    """Such as `the woman`, where the text calls nobody that, or a subject that it does not name."""
    discourse = discourse_of(text)
    for article, noun in pairwise(map(bare, words)):
        is_vague = article in discourse.definite and noun in discourse.anyone
        if is_vague and f"{article} {noun}" not in text.string.lower():
            return True
    if not words or words[0].lower not in discourse.definite:
        return False
    subject = takewhile(lambda own: not own.is_finite, words)
    nouns = [own.lower for own in subject if own.tag.startswith(discourse.noun_tags)]
    return bool(nouns) and not any(is_in_text(text, own) for own in nouns)


def is_in_level(item: Claiming, others: Sequence[Claiming], material: Material) -> str | None:
    return wording_fault(material.text, item.claim.statement)


def is_reworded(item: Claiming, others: Sequence[Claiming], material: Material) -> str | None:
    text, claim = material.text, item.claim
    source = [own.lower for own in words_of(text, context_of(text, home_of(text, claim)))]
    for line in filter(None, (claim.statement, claim.correction)):
        words = [own.lower for own in words_of(text, line)]
        runs = SequenceMatcher(None, words, source, autojunk=False).get_matching_blocks()
        copied = (own.size for own in runs if own.size >= discourse_of(text).shortest_copy)
        if sum(copied) > _MOST_COPIED * len(words):
            return "It copies the text's words."
    return None


def reads_naturally(item: Claiming, others: Sequence[Claiming], material: Material) -> str | None:
    from levelwise.models.catalogue import find_model
    from levelwise.models.encoders.critic import load_critic

    least, models = discourse_of(material.text).least_naturalness, material.language.sentence_models
    if least is None or not models:
        return None
    [odds] = load_critic(find_model(models.critic)).log_odds(
        [material.language.plain(item.claim.statement)]
    )
    return None if odds >= least else "It may not read naturally."


def is_as_its_key_says(
    item: Claiming, others: Sequence[Claiming], material: Material
) -> str | None:
    claim, home = item.claim, home_of(material.text, item.claim)
    if claim.verdict == "Unknown":
        return _fault_of_an_unknown(material, claim, home)
    if claim.correction and not _is_settled(material, Claim(claim.correction, "True"), home):
        return "The text does not seem to say what its correction does."
    if not _is_settled(material, claim, home):
        verb = "say" if claim.verdict == "True" else "contradict"
        return f"The text does not seem to {verb} this."
    if claim.correction and not _excludes(material.text, claim.correction, claim.statement):
        return "It and its correction could both be true."
    if claim.verdict == "False" and _is_implied_anywhere(material.text, claim.statement):
        return "Another part of the text may say this."
    return None


def needs_the_text(item: Claiming, others: Sequence[Claiming], material: Material) -> str | None:
    claim, language = item.claim, material.language
    asked = prompt("common_sense.verdict", language, statement=language.plain(claim.statement))
    true, false, unknown = material.choice.language_model.score(asked, get_args(Verdict))
    # One that common sense gets wrong makes a good item, unless the text does not settle it.
    leads = {"True": true - max(false, unknown), "False": false - max(true, unknown)}
    misleading = {"True": "False", "False": "True"}.get(claim.verdict)
    is_known = any(leads[own] > _MOST_LEAD_UNREAD[own] for own in leads if own != misleading)
    return "It can be answered without the text." if is_known else None


RULES = (
    is_short,
    is_clear,
    is_in_level,
    has_its_own_subject,
    is_reworded,
    reads_naturally,
    is_as_its_key_says,
    needs_the_text,
)


def _is_settled(material: Material, claim: Claim, home: int) -> bool:
    """The small entailment model loses its way in two sentences, so it also sees the one.

    The language model is far slower, so it is only asked where it may change the outcome.
    """
    text, context = material.text, context_of(material.text, home)
    if found := _entailment(text, [context, line_of(text, [home])], claim.statement):
        implied, contradicted = (float(max(own)) for own in zip(*found, strict=True))
        if claim.verdict == "False":
            return contradicted >= _LEAST_CONTRADICTED
        if not _LEAST_ENTAILED <= implied < _SURELY_ENTAILED:
            return implied >= _SURELY_ENTAILED
    return _lead(material, context, claim) >= _LEAST_LEAD[claim.verdict]


def _excludes(text: Text, true: str, false: str) -> bool:
    return all(against >= _LEAST_CONTRADICTED for _, against in _entailment(text, [true], false))


def _fault_of_an_unknown(material: Material, claim: Claim, home: int) -> str | None:
    text, statement, context = material.text, claim.statement, context_of(material.text, home)
    if max(likeness(text, statement, [context, line_of(text, [home])])) < _LEAST_ON_TOPIC:
        return "It is not about the text's people and things."
    rivals = (own for own in _nearest_lines(text, statement) if own[:20] not in context)
    if (
        not adds_an_idea(text, statement)
        or _is_implied_anywhere(text, statement)
        or _lead(material, context, claim) < _LEAST_LEAD["Unknown"]
        or _lead(material, next(rivals, context), claim) < _LEAST_LEAD_ELSEWHERE
    ):
        return "The text may say whether this is so."
    return None


def _is_implied_anywhere(text: Text, statement: str) -> bool:
    found = _entailment(text, _nearest_lines(text, statement), statement)
    return any(implied > _MOST_ENTAILED for implied, _ in found)


def _nearest_lines(text: Text, statement: str) -> list[str]:
    """Of the whole text, even where this task has only a portion."""
    blocks = (own.text for own in text.paragraphs.all)
    lines = [block[own.start : own.end] for block in blocks for own in split_sentences(block)]
    return [lines[at] for at in nearest_first(text, statement, lines)[:_LINES_SEARCHED]]


def _entailment(text: Text, lines: Sequence[str], statement: str) -> list[tuple[float, float]]:
    """That each line implies it, and contradicts it. Empty if the language has no such model."""
    from levelwise.models.catalogue import find_model
    from levelwise.models.encoders.entailment import load_entailment

    if not (name := text.language.style.entailment):
        return []
    pairs = [(own, statement) for own in dict.fromkeys(lines)]
    return [
        (own.implied, own.contradicted) for own in load_entailment(find_model(name)).judge(pairs)
    ]


def _lead(material: Material, line: str, claim: Claim) -> float:
    """Of the claim's verdict, when the language model reads that line."""
    language, verdicts = material.language, get_args(Verdict)
    fields = {"text": language.plain(line), "statement": language.plain(claim.statement)}
    true, false, unknown = material.choice.language_model.score(
        prompt("statements.verdict", language, **fields), verdicts
    )
    leads = {
        "True": true - max(false, unknown),
        # The model calls most false statements unknown, so it is only asked to rule out the truth.
        "False": max(false, unknown) - true,
        "Unknown": unknown - max(true, false),
    }
    return leads[claim.verdict]
