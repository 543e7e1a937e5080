"""Faults that show in the question itself."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import regex
from wordfreq import zipf_frequency

from levelwise.languages.english.content import (
    QUESTION_WORDS,
    content_words,
    may_be_a_bare_verb,
    stems,
)
from levelwise.languages.english.grammar import find_slip
from levelwise.languages.splitting.excerpt import Excerpt
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text
from levelwise.questions.draft import Draft

_FEWEST_WORDS, _MOST_WORDS = 3, 18
# On the Zipf scale: twice in a million words.
_RARE = 3.3
_STRAY_MARKS = regex.compile(r"[_<>\[\]{}|*#⁇]|\?.|[:;,]\?|\b[a-z]{3,}\.[ ?]")
# `What do the boxes remain?` is a sentence turned round, and no question that anyone asks.
_ENDS_IN_A_LINK = regex.compile(
    r"^What (?:do|does|did) .* (?:remain|stay|seem|appear)\?|\b(?:since|until|because|while)\?"
)
_AUXILIARIES = frozenset(
    """am is are was were do does did has have had can could will would may might must should
    """.split()
)
_BE = frozenset({"is", "are", "was", "were"})
_SPEAKERS = frozenset("i me my mine we us our ours you your yours".split())
_PRONOUNS = frozenset("he him his she her hers they them their theirs themselves it its".split())
_POINTERS = frozenset("this these those here such else however".split())
_ATTRIBUTES = frozenset(
    "cause name reason result title goal aim age effect number price time date place topic".split()
)
_BODIES = frozenset("party group team company country government organization".split())
_EXCEPTING = regex.compile(r"\b(?:besides|than|apart|along|as well)\b")


def is_well_formed(source: Text, draft: Draft) -> str | None:
    words = [token for token in draft.tokens if token.is_word]
    question = draft.question
    if (
        not _FEWEST_WORDS <= len(words) <= _MOST_WORDS
        or not question.endswith("?")
        or _STRAY_MARKS.search(question)
        or _ENDS_IN_A_LINK.search(question)
        or question.count('"') % 2
        or question.count("(") != question.count(")")
        or QUESTION_WORDS.isdisjoint(word.lower.removesuffix("'s") for word in words[:2])
    ):
        return "not a well-formed question"
    counts = Counter(min(stems(word)) for word in content_words(words))
    if find_slip(draft.tokens) or _has_faulty_verbs(words) or _doubles_a_preposition(words):
        return "ungrammatical"
    return "repeats its own words" if counts and max(counts.values()) > 2 else None


def _has_faulty_verbs(words: Sequence[Tagged]) -> bool:
    verbs = [word for word in words if word.tag.startswith(("VB", "MD")) or word.is_finite]
    if not any(verb.is_finite for verb in verbs):
        return True
    first = verbs[0]
    is_adverbial = words[0].lower in ("when", "where", "why")
    if is_adverbial and words[1].lower.removesuffix("n't") not in {*_AUXILIARIES, "ca", "wo"}:
        return True
    # `Who went to?` has neither an object nor a gap for one.
    if first is words[1] and first.lower not in _AUXILIARIES and words[-1].tag in ("IN", "TO"):
        return True
    # `What did he bought?` and `Where does she from?` lack the bare verb that `do` needs.
    is_main_verb = words[0].lower == "who" and len(verbs) == 1
    if first.lower in ("do", "does", "did") and not is_main_verb:
        is_tagged = any(verb.tag in ("VB", "VBP") for verb in verbs[1:])
        return not is_tagged and not _may_have_a_bare_verb(words[words.index(first) + 1 :])
    return False


def _may_have_a_bare_verb(clause: Sequence[Tagged]) -> bool:
    """The tagger often takes the verb of `When did the school open?` for a noun or adjective."""
    for before, word in pairwise(clause):
        if before.tag.startswith(("NN", "RB", "CD")) and may_be_a_bare_verb(word):
            return True
        if word.tag in ("VBD", "VBZ") and before.tag not in ("WP", "WDT"):
            return False
    return False


def _doubles_a_preposition(words: Sequence[Tagged]) -> bool:
    """As in `With which style is Rome linked with?`."""
    fronted = {first.lower for first, second in pairwise(words) if second.lower in QUESTION_WORDS}
    return words[-1].tag in ("IN", "TO") and words[-1].lower in fronted


def is_within_level(source: Text, draft: Draft) -> str | None:
    """Whatever the level, a rare word that the text does not use makes no question better."""
    new = (own for own in content_words(draft.tokens) if own.lower not in source.spellings)
    is_rare = any(
        own.form.isalpha() and max(zipf_frequency(stem, "en") for stem in stems(own)) < _RARE
        for own in new
        if source.spellings.isdisjoint(source.vocabulary.forms(own.lower))
    )
    return "a word above the level" if is_rare or source.ceiling.above(draft.question) else None


def has_clear_pronouns(source: Text, draft: Draft) -> str | None:
    return None if stands_alone(draft.tokens) else "an unclear pronoun"


def stands_alone(tokens: Sequence[Tagged]) -> bool:
    """A pronoun needs a noun before it in the sentence, as in `When did Ana sell her car?`."""
    nouns: list[Tagged] = []
    for index, token in enumerate(tokens):
        # Inside a question, `US` and `We Can Do It` are names.
        is_name = index and token.form[0].isupper() and token.form.split("'")[0] != "I"
        word = "" if is_name else token.lower.split("'")[0]
        following = tokens[index + 1].lower if index + 1 < len(tokens) else ""
        is_empty_it = word == "it" and following in ("take", "cost")
        points = word in _POINTERS and (word, following) != ("such", "as")
        points |= (
            word == "that" and token.tag == "DT" and not _has_tag(tokens[index + 1 :][:1], "VB")
        )
        points |= word == "other" and index == 1 and not _EXCEPTING.search(Excerpt(tokens).line)
        points |= word == "there" and token.tag == "RB" and tokens[index - 1].lower not in _BE
        if word in _SPEAKERS or points:
            return False
        # In `the cells that it collects`, `it` is someone who has not been named.
        is_in_relative = token.tag == "PRP" and tokens[index - 1].tag in ("WDT", "NN", "NNS")
        is_after_that = token.tag == "PRP" and tokens[index - 1].lower == "that"
        is_in_relative |= is_after_that and tokens[index - 2].tag[0] != "V"
        if (
            word in _PRONOUNS
            and not is_empty_it
            and (is_in_relative or not _can_refer(token, nouns))
        ):
            return False
        is_in_frame = index == 1 and tokens[0].lower in ("what", "which")
        # `Which town` is the subject of `Which town lost its school?`.
        is_in_frame &= following in _AUXILIARIES and not _has_tag(tokens[3:4], "VB")
        if index and token.form.istitle():
            # The tagger often misreads a name in a question.
            nouns.append(token._replace(tag="NNP", role=token.role if nouns else "nsubj"))
        elif (token.tag.startswith("NN") and not is_in_frame) or (
            token.lower == "who" and not index
        ):
            nouns.append(token)
    return True


def _has_tag(tokens: Sequence[Tagged], beginning: str) -> bool:
    return any(token.tag.startswith(beginning) for token in tokens)


def _can_refer(pronoun: Tagged, nouns: Sequence[Tagged]) -> bool:
    is_plural = pronoun.lower.startswith("the")
    tags = ("NNS", "NNPS") if is_plural else ("NN", "NNP", "WP")
    fitting = [noun for noun in nouns if noun.tag in tags or (is_plural and noun.role == "conj")]
    if pronoun.lower[0] in "hs":
        # The `her` of `What was the cause of her illness?` is not the cause.
        fitting = [noun for noun in fitting if noun.lower not in _ATTRIBUTES | _BODIES]
    subjects = [noun for noun in fitting if noun.role.startswith(("nsubj", "conj", "attr"))]
    # The `her` of `Why did Ana thank her?` is anyone but Ana.
    if pronoun.tag == "PRP" and not pronoun.role.startswith("nsubj") and "sel" not in pronoun.lower:
        return len(fitting) > 1
    if pronoun.tag == "PRP$" and is_plural:
        return bool(fitting)
    return any(noun.tag != "WP" or pronoun.tag == "PRP$" for noun in subjects)
