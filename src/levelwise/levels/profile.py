"""The level of every word in a text, and of the text."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from levelwise.core.errors import InputError
from levelwise.core.requests import ProfileRequest
from levelwise.core.results import Profile, Signature, Word
from levelwise.core.scales import CEFR, Language, language_of
from levelwise.levels.english.vocabulary import Vocabulary, is_above
from levelwise.levels.score import score_text
from levelwise.text.language import is_chinese
from levelwise.text.sentences import split_sentences
from levelwise.text.tagger import TAGGER_NAME, Tagged, shipped_tagger
from levelwise.text.tokens import tokenize

# The share of a text's words that a reader needs to follow it with little help.
_ENOUGH_COVERAGE = 0.95


def require_english(lang: Language | None, level: str | None, text: str) -> None:
    if "zh" in (lang, level and language_of(level)) or is_chinese(text):
        raise InputError(
            "Chinese and its HSK levels are not supported in this release. "
            "Use English with a level from A1 to C2."
        )


def tag_text(text: str) -> list[list[Tagged]]:
    sentences = (tokenize(text, span.start, span.end) for span in split_sentences(text))
    return shipped_tagger().tag([tokens for tokens in sentences if tokens])


def build_profile(request: ProfileRequest) -> Profile:
    require_english(request.lang, request.level, request.text)
    vocabulary = Vocabulary.for_request(request)
    tagged = tag_text(request.text)
    sentences = vocabulary.words(request.text, tagged)
    words = [word for sentence in sentences for word in sentence]
    if not words:
        raise InputError("The text has no words, only marks. Give a text of at least one sentence.")
    # The score was fitted to the built-in levels, whatever list the class uses.
    is_custom = request.word_list is not None or request.known is not None
    built_in = Vocabulary().words(request.text, tagged) if is_custom else sentences
    coverage = _coverage(words)
    has_ceiling = request.level is not None or request.word_list is not None
    above = [word.lemma for word in words if has_ceiling and is_above(word, request.level)]
    return Profile(
        signature=Signature(models=[TAGGER_NAME], word_list=vocabulary.word_list.name),
        text=request.text,
        words=words,
        coverage=coverage,
        level=next(level for level in CEFR if coverage[level] >= _ENOUGH_COVERAGE),
        score=score_text(built_in),
        above=list(dict.fromkeys(above)),
    )


def _coverage(words: Sequence[Word]) -> dict[str, float]:
    counts = Counter(word.level for word in words if word.level)
    total = counts.total()
    running = accumulate(counts[level] for level in CEFR)
    return {
        level: count / total if total else 1.0 for level, count in zip(CEFR, running, strict=True)
    }
