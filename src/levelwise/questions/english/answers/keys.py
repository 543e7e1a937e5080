"""The reader's part in making a draft: its key as a span of the text, and its label."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import pairwise

from levelwise.languages.english.content import all_stems, content_words, share_found, stems
from levelwise.languages.english.tagger import tag_sentence
from levelwise.languages.splitting.blocks import Span
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text
from levelwise.models.catalogue import READER
from levelwise.models.encoders.reader import Reading, load_reader
from levelwise.questions.answer import Answer, answer_at, passage_of
from levelwise.questions.draft import Draft, analyse
from levelwise.questions.english.answers.picking import is_the_topic

# How many of each other's content words the reader's answer and the model's must have.
_LEAST_SHARED = 0.6
_LEAST_COPIED = 0.8
# A longer key is seldom just what was asked for, and no pupil would write it.
_MOST_WORDS = 15
# In the reader's logits. On the tuning texts, three in four drafts above 10 were usable, and half
# of those below 6. Taking hints away lowers it.
_SURE_MARGINS = {"easy": 9.5, "hard": 7.0}
# No other question of a quiz may hold the key, so one that the text keeps naming shuts many out.
_COST_OF_A_TOPIC = 4.0
_CUT_OFF = frozenset("and or but the a an of".split())


@lru_cache(maxsize=256)
def read(question: str, passage: str) -> Reading:
    """Placing a key and checking it ask the reader the same."""
    return load_reader(READER).read([(question, passage)])[0]


def labelled_draft(source: Text, answer: Answer, question: str) -> Draft:
    """Its hints are measured from the reader's span, so no other key gets it another label."""
    passage = answer.passage(source)
    reading = read(question, passage.line)
    found = answer_at(source, *passage.to_text(reading.start, reading.end))
    draft = analyse(source, answer, question, found)
    doubt = max(_SURE_MARGINS[draft.difficulty] - reading.margin, 0)
    return replace(draft, doubt=doubt + _COST_OF_A_TOPIC * is_the_topic(source, answer))


def place_key(source: Text, sentence: int, question: str, given: str) -> Answer | None:
    """The model's words where the text has them, or else the reader's span if the two agree."""
    passage = passage_of(source, source.part_of(range(sentence, sentence + 1)))
    said = tag_sentence(given)
    reading = read(question, passage.line)
    found = passage.to_text(reading.start, reading.end)
    copied = _near_copy(source, said[: 2 * _MOST_WORDS], found)
    if copied and _leaves_out_the_question(source, copied, question):
        # Where the reader's span holds the model's, it is the whole of the answer.
        is_inside = found.start <= copied.start and copied.end <= found.end
        is_better = is_inside or _is_padded(source, copied, found, question)
        return (_key(source, found) if is_better else None) or _key(source, copied)
    if (key := _key(source, found)) is None:
        return None
    asked, words = all_stems(tag_sentence(question)), content_words(key.tokens(source))
    new_words = [word for word in content_words(said) if asked.isdisjoint(stems(word))]
    shares = share_found(words, all_stems(said)), share_found(new_words, all_stems(words))
    # `100 for a test` agrees with `100`, where `cats and dogs` does not with `cats`.
    adds_a_detail = all_stems(content_words(said)[: len(words)]) == all_stems(words) and all(
        word.lower not in ("and", "or", "but", ",") for word in said
    )
    return key if adds_a_detail or min(shares) >= _LEAST_SHARED else None


def _leaves_out_the_question(source: Text, span: Span, question: str) -> bool:
    """A model may answer in a whole sentence, of which only the new part is the key."""
    words = content_words(answer_at(source, *span).tokens(source))
    return len(words) < 4 or share_found(words[:2], all_stems(tag_sentence(question))) < 0.5


def _is_padded(source: Text, copied: Span, found: Span, question: str) -> bool:
    """Around the reader's span, the model's answer says again what the question does."""
    words = answer_at(source, *copied).tokens(source)
    extra = [own for own in words if own.end <= found.start or own.start >= found.end]
    is_around = copied.start <= found.start and found.end <= copied.end
    return is_around and len(all_stems(extra) & all_stems(tag_sentence(question))) > 1


def _near_copy(source: Text, said: Sequence[Tagged], found: Span) -> Span | None:
    """The run of words around the reader's span that is most like the model's answer."""
    words = [word for word in source.tokens(source.sentence_at(found.start)) if word.is_word]
    matcher = SequenceMatcher(b=[word.lower for word in said if word.is_word], autojunk=False)
    size, runs = sum(word.is_word for word in said), {}
    for first in range(len(words)):
        for run in (words[first : first + length] for length in range(max(size - 2, 1), size + 3)):
            if run[0].start < found.end and run[-1].end > found.start:
                matcher.set_seq1([word.lower for word in run])
                runs[Span(run[0].start, run[-1].end)] = matcher.ratio()
    best = max(runs, key=runs.__getitem__, default=None)
    return best if best and runs[best] >= _LEAST_COPIED else None


def _key(source: Text, span: Span) -> Answer | None:
    """Without the marks at its ends, and with no half of a quotation."""
    words = [token for token in answer_at(source, *span).tokens(source) if token.is_word]
    words = _without_an_aside(source, words)
    if not 0 < len(words) <= _MOST_WORDS or words[-1].lower in _CUT_OFF:
        return None
    start, end = words[0].start, words[-1].end
    # `Who had the idea?` is answered by `Ana`, where the text has `Ana's idea`.
    end -= len("'s") * (words[-1].form[0].isupper() and words[-1].form.endswith("'s"))
    if source.string.endswith("between ", 0, start) and any(own.lower == "and" for own in words):
        start -= len("between ")
    start -= source.string.endswith(tuple("$£€¥"), 0, start)
    end += source.string.startswith("%", end)
    for opening, closing in ("“”", "()", '""'):
        before, _, after = source.string[start:end].rpartition(opening)
        if _is_paired(source.string[start:end], opening, closing):
            continue
        if source.string.startswith(closing, end):
            end += 1
        # Of `the "Red Door."`, whose closing mark comes after the full stop.
        elif before.strip().lower() in ("the", "a", "an") and closing not in after:
            start = end - len(after)
        else:
            return None
    return replace(answer_at(source, start, end), is_picked=True)


def _is_paired(line: str, opening: str, closing: str) -> bool:
    marks = line.count(opening)
    return marks % 2 == 0 if opening == closing else marks == line.count(closing)


def _without_an_aside(source: Text, words: list[Tagged]) -> list[Tagged]:
    """`Ana Silva` of `Ana Silva, 25`, `Ana Silva, a vet` or `Ana Silva alone`."""
    if [own.tag for own in words[-2:]] == ["NNP", "RB"]:
        return words[:-1]
    for at, (last, following) in enumerate(pairwise(words), start=1):
        is_age = following is words[-1] and following.form.isdigit() and len(following.form) < 3
        is_aside = is_age or following.lower in ("a", "an", "who", "which")
        is_list = any(own.lower in ("and", "or") for own in words[at:])
        if source.string.startswith(",", last.end) and is_aside and not is_list:
            return words[:at]
    return words
