"""The words that carry a question's meaning, and when two of them are the same word."""

from collections.abc import Iterable, Sequence

from wordfreq import zipf_frequency

from levelwise.languages.english.morphology import possible_lemmas, readings, split_contraction
from levelwise.languages.splitting.tokens import Tagged

QUESTION_WORDS = frozenset("what which who whom whose when where why how".split())
_FRAME_WORDS = frozenset("name thing type kind sort happen person people one term call".split())
# On the Zipf scale: ten times in a million words.
_COMMON = 4.0
_NAME_OF = ["name", "of", "the"]
FUNCTION_WORDS = frozenset(
    """a about above after again all also although am an and any are as at be because been before
    being between both but by can could did do does doing done during each for from had has have
    having he her here hers him his how i if in into is it its just many may me might more most
    much must my no nor not of off on once only or other our out over own shall she should so some
    such than that the their them then there these they this those through to too under until up us
    very was we were what when where which while who whom whose why will with would you your
    """.split()
)


def stems(token: Tagged) -> frozenset[str]:
    """What two tokens must share to be the same word. A function word has none."""
    stem = split_contraction(token.lower)[0]
    if not token.is_word or stem in FUNCTION_WORDS:
        return frozenset()
    return frozenset(possible_lemmas(stem))


def all_stems(tokens: Iterable[Tagged]) -> frozenset[str]:
    return frozenset(stem for token in tokens for stem in stems(token))


def content_words(tokens: Iterable[Tagged]) -> list[Tagged]:
    return [token for token in tokens if stems(token)]


def may_be_a_bare_verb(token: Tagged) -> bool:
    return token.form in readings(token.lower).get("VERB", ())


def is_common(word: str) -> bool:
    """The dictionary lacks such words as `among` and `online`."""
    return bool(zipf_frequency(word, "en") >= _COMMON)


def share_found(words: Sequence[Tagged], among: frozenset[str]) -> float:
    return sum(not among.isdisjoint(stems(word)) for word in words) / max(len(words), 1)


def topic_words(question: Sequence[Tagged]) -> list[Tagged]:
    """What a question is about: not `country` in `which country`, nor `name` in `the name of`."""
    frame = frame_positions(question)
    rest = (token for index, token in enumerate(question) if index not in frame)
    return [token for token in content_words(rest) if _FRAME_WORDS.isdisjoint(stems(token))]


def frame_positions(question: Sequence[Tagged]) -> set[int]:
    """The words that say what kind of answer is wanted."""
    frame: set[int] = set()
    for index, token in enumerate(question):
        opens = token.lower in ("what", "which", "how") and index < 2
        follows_name_of = [t.lower for t in question[max(index - 2, 0) : index + 1]] == _NAME_OF
        if opens or follows_name_of:
            stop = index + 1
            while stop < len(question) and question[stop].tag in ("NN", "NNS", "JJ", "RB"):
                stop += 1
            frame.update(range(index, stop))
    return frame
