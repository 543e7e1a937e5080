"""Whether a rewrite says what its original does. Exact rules come first, then the small models."""

from collections.abc import Set
from itertools import chain
from typing import NamedTuple

import regex

from levelwise.languages.splitting.tokens import SPELLING
from levelwise.meanings.ranking import likeness
from levelwise.models.catalogue import find_model
from levelwise.models.encoders.entailment import load_entailment
from levelwise.rewriting.audience import Wording
from levelwise.rewriting.frames import Frame, is_finished
from levelwise.rewriting.glossary import can_be_explained
from levelwise.rewriting.pieces import pieces_of

# The limits were set on the tuning articles. These two are shares of the original's words.
_SHORTEST, _LONGEST, _WORDS_TO_SPARE = 0.5, 1.5, 5
_LEAST_IMPLIED = 0.8
# Of the words that carry its meaning and had no need to change.
_LEAST_KEPT, _FREE_TO_DROP, _LEAST_OF_A_PIECE = 0.5, 3, 0.3
_MARKUP = regex.compile(r"[<>{}\[\]|#*_=→\\]")


class Original(NamedTuple):
    wording: Wording
    frame: Frame
    before: str
    """The text's sentence before it."""
    spellings: Set[str]
    """The whole text's words, in lower case."""

    def has(self, word: str) -> bool:
        """Anywhere in its text."""
        return all(own in self.spellings for own in SPELLING.findall(word.lower()))


def is_whole(original: Original, draft: Wording) -> str | None:
    had, has = len(original.wording.words), len(draft.words)
    if not has:
        return "no reply"
    if not is_finished(draft.line) and original.frame.ending is None:
        return "unfinished"
    if has_markup(draft.line) and not has_markup(original.wording.line):
        return "not plain text"
    if original.frame.around(draft.line) is None:
        return "a quotation is broken"
    if len(set(draft.sentences)) < len(draft.sentences):
        return "repeats itself"
    if has > _LONGEST * had + _WORDS_TO_SPARE:
        return "says something new"
    return "leaves out too much" if has < _SHORTEST * had else None


def has_markup(line: str) -> bool:
    return bool(_MARKUP.search(line))


def lost_from(original: Wording, draft: Wording) -> list[str]:
    """What to tell the writer to keep next time."""
    small = (guard.lost(original.line, draft.line) for guard in draft.audience.style.guards)
    return [*_lost_facts(original, draft), *filter(None, small)]


def _lost_facts(original: Wording, draft: Wording) -> list[str]:
    """The names, figures and words to keep that the draft lacks."""
    line, lemmas = _plain(draft.line), {word.lemma for word in draft.words}
    names = (name for name in original.names if _plain(name) not in line)
    kept = original.audience.taught - lemmas
    words = dict.fromkeys(word.text for word in original.words if word.lemma in kept)
    return [*names, *sorted(original.figures - draft.figures), *words]


def keeps_names_and_numbers(original: Original, draft: Wording) -> str | None:
    if _lost_facts(original.wording, draft):
        return "a name, a number or a word to keep is lost"
    if draft.figures - original.wording.figures:
        return "a new number"
    known = " ".join([_plain(original.before), _plain(original.wording.line)])
    is_new = (name not in known and not original.has(name) for name in map(_plain, draft.names))
    return "a new name" if any(is_new) else None


def keeps_the_small_words(original: Original, draft: Wording) -> str | None:
    for guard in draft.audience.style.guards:
        if guard.lost(original.wording.line, draft.line):
            return f"{guard.name} is lost"
        if guard.added(original.wording.line, draft.line):
            return f"{guard.name} is added"
    return None


def brings_fit_words(original: Original, draft: Wording) -> str | None:
    """So the glossary can explain whatever the model writes."""
    had, audience = {word.lemma for word in original.wording.words}, draft.audience
    new = (word for word in draft.hard if word.lemma not in had and not original.has(word.text))
    if not all(can_be_explained(audience.language, word) for word in new):
        return "a word that no dictionary has"
    is_unfit = audience.vocabulary.is_unfit
    if any(is_unfit(word.lemma) for word in draft.words) and not any(map(is_unfit, had)):
        return "unfit for a classroom"
    return None


def keeps_the_easy_words(original: Original, draft: Wording) -> str | None:
    """A rewrite that has few of them, or few of one piece's, has left out a point."""
    content = draft.audience.language.content
    stems = content.all_stems(chain.from_iterable(draft.tokens))

    def is_lost(wording: Wording, least: float, free: int) -> bool:
        hard = {own.start for own in wording.hard}
        tokens = content.content_words(chain.from_iterable(wording.tokens))
        easy = [token for token in tokens if token.start not in hard]
        kept = content.share_found(easy, stems)
        return kept < least and round((1 - kept) * len(easy)) > free

    lacks_a_piece = any(is_lost(own, _LEAST_OF_A_PIECE, 1) for own in pieces_of(original.wording))
    lacks_much = is_lost(original.wording, _LEAST_KEPT, _FREE_TO_DROP)
    return "leaves out too much" if lacks_a_piece or lacks_much else None


def follows(original: Original, draft: Wording) -> str | None:
    if not (name := draft.audience.style.entailment) or draft.line == original.wording.line:
        return None
    judge, line = load_entailment(find_model(name)).judge, original.wording.line
    doubted = draft.sentences
    # The sentence before tells who `he` is, but in a longer passage the model misses more.
    for source in dict.fromkeys([line, f"{original.before} {line}".strip()]):
        verdicts = zip(doubted, judge([(source, own) for own in doubted]), strict=True)
        if not (doubted := [own for own, verdict in verdicts if verdict.implied < _LEAST_IMPLIED]):
            return None
    return "says something false or new"


def keeps_the_point(original: Original, draft: Wording) -> str | None:
    if not (embedder := draft.audience.language.embedder):
        return None
    [cosine] = likeness(embedder, original.wording.line, [draft.line])
    return None if cosine >= draft.audience.style.least_likeness else "the point is lost"


RULES = (is_whole, keeps_names_and_numbers, keeps_the_small_words, brings_fit_words)
"""Enough for what the tables did."""
CHECKS = (*RULES, keeps_the_easy_words, keeps_the_point, follows)


def _plain(words: str) -> str:
    return words.casefold().replace("’", "'")
