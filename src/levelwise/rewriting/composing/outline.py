"""What each step of a new text is to hold. A word that one leaves out passes to the next."""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import ceil
from typing import NamedTuple

from levelwise.core.errors import InputError
from levelwise.languages.examples.brief import Brief
from levelwise.languages.examples.keywords import PART_NAMES, Keyword
from levelwise.languages.requests import SentenceRequest
from levelwise.languages.text import Text
from levelwise.meanings.ranking import likeness
from levelwise.rewriting.audience import Audience, Wording
from levelwise.rewriting.requests import LONGEST_TEXT, TextRequest
from levelwise.rewriting.scripts import script_of

# A step has one of the words, unless the text is to be too short for that: given more at once,
# the model forces them into sentences that make no sense.
_MOST_WORDS_A_PART = 3
_USUAL_PART, _SHORTEST_PART, _USUAL_PARAGRAPH = 20, 12, 45  # in words
# The embedder's cosine of a word and a scene, set on the tuning words. A word that has less to do
# with a story is bent to fit it: `she measured the school's address`.
_LEAST_LIKENESS, _STEPS_IN_MIND = 0.15, 3
_SPARE_PARTS, _MOST_FAILURES = 4, 3


class Wanted(NamedTuple):
    """One of the words to use."""

    keyword: Keyword
    brief: Brief
    meaning: str | None
    """Its commonest."""
    example: str | None
    """Without one, the model often puts the word where it does not belong."""

    def is_in(self, wording: Wording) -> bool:
        part = self.keyword.part
        return any(
            not part or self.brief.is_used_as(part, tokens, use)
            for tokens in wording.tokens
            for use in self.brief.uses(self.keyword, tokens)
        )


class Part(NamedTuple):
    """The next few sentences."""

    number: int
    words: Sequence[Wanted]
    most_words: int
    scene: int | None
    """The number of the scene that it opens, if it opens one."""
    is_last: bool
    is_retried: bool
    before: Sequence[Wording]
    audience: Audience

    def cut_to_fit(self, draft: Wording) -> Wording:
        """Without those last sentences for which there is no room."""
        count, end = 0, 0
        for tokens, words in zip(draft.tokens, draft.by_sentence, strict=True):
            if (count := count + len(words)) > self.most_words:
                return self.audience.read(draft.line[:end])
            end = tokens[-1].end if tokens else end
        return draft


class Outline:
    def __init__(self, request: TextRequest) -> None:
        """Loads no model, so that a bad word is refused at once."""
        language = Text(" ".join(request.words), request).language
        self.request = request.model_copy(update={"lang": language.code})
        found = (_wanted(typed, self.request) for typed in request.words)
        self.words = list({own.keyword.label.lower(): own for own in found}.values())
        given = Text(". ".join(own.keyword.text for own in self.words), self.request)
        lemmas = {word.lemma for word in chain.from_iterable(given.words)}
        lemmas.update(own.keyword.text.lower() for own in self.words)
        self.audience = Audience(given.vocabulary, request.level, lemmas)
        self._in_its_script = script_of("".join(request.words), language)

        usual = _USUAL_PART * len(self.words)
        self.fewest, self._most = request.lengths or (0, 2 * LONGEST_TEXT)
        self._aim = (self.fewest + self._most) // 2 if request.lengths else usual
        fewest_parts = ceil(len(self.words) / _MOST_WORDS_A_PART)
        self.parts = max(fewest_parts, round(self._aim / _USUAL_PART))
        self._has_room = not request.lengths
        """For a further step, so that a word that was left out need not share one."""
        # A topic holds a story together, and the other forms have no scenes.
        self._has_scenes = request.form == "story" and not request.topic
        self.written: list[Wording] = []
        self._scenes: list[int] = []
        """Where in `written` each begins."""

    def add(self, part: Part, wording: Wording) -> None:
        self._scenes += [len(self.written)] * (part.scene is not None)
        self.written.append(wording)

    @property
    def text(self) -> str:
        text, size, space = "", 0, self.audience.language.typography.word_space
        for at, own in enumerate(self.written):
            is_full = size >= _USUAL_PARAGRAPH or self.request.form == "dialogue"
            is_new = is_full or at in self._scenes
            text += ("\n\n" if is_new else space) * bool(text) + own.line
            size = len(own.words) + (0 if is_new else size)
        return self._in_its_script(text)

    @property
    def length(self) -> int:
        return sum(len(own.words) for own in self.written)

    @property
    def unused(self) -> list[Wanted]:
        return [word for word in self.words if not any(map(word.is_in, self.written))]

    def next_parts(self) -> Iterator[Part]:
        """The caller adds each, if it can be written."""
        failures = 0
        for number in range(self.parts + max(_SPARE_PARTS, self.parts // 2)):
            unused, had = self.unused, len(self.written)
            is_short = self.length < self.fewest or (had < self.parts and self.length < self._aim)
            if failures == _MOST_FAILURES or not (unused or is_short):
                return
            at_once = 1 if self._has_room else _MOST_WORDS_A_PART
            left = max(self.parts - had, ceil(len(unused) / at_once), 1)
            unused, is_apart = self._nearest_first(unused)
            is_apart |= bool(failures) and self._has_scenes
            # After a failure the other words come first, or one bad word would end the text.
            words = [*unused[failures:], *unused[:failures]][: ceil(len(unused) / left)]
            yield Part(
                number=number,
                words=words,
                most_words=self._most - self.length - _SHORTEST_PART * (left - 1),
                scene=len(self._scenes) if is_apart or not had else None,
                is_last=left == 1,
                is_retried=bool(failures),
                before=tuple(self.written),
                audience=self.audience,
            )
            failures = 0 if len(self.written) > had else failures + 1

    def _nearest_first(self, words: list[Wanted]) -> tuple[list[Wanted], bool]:
        """By how much they have to do with the scene so far, and whether they need a new one."""
        if not (words and self.written and (embedder := self.audience.language.embedder)):
            return words, False
        scene = " ".join(own.line for own in self.written[self._scenes[-1] :][-_STEPS_IN_MIND:])
        described = [f"{own.keyword.text}: {own.meaning or ''}" for own in words]
        pairs = zip(likeness(embedder, scene, described), words, strict=True)
        ranked = sorted(pairs, key=lambda pair: -pair[0])
        return [word for _, word in ranked], self._has_scenes and ranked[0][0] < _LEAST_LIKENESS


def _wanted(typed: str, request: TextRequest) -> Wanted:
    fields = request.model_dump(include={"level", "word_list", "known", "hsk", "lang"})
    language = request.language
    assert language
    try:
        brief = language.brief(SentenceRequest.parse(keywords=[typed], **fields))
    except InputError as error:
        raise InputError(str(error).replace("The keyword", "The word", 1), "words") from None
    keyword, dictionary = brief.keywords[0], language.dictionary
    part = PART_NAMES.get(keyword.part or "")
    senses = [own for own in dictionary.definitions(keyword.text) if part in (None, own.part)]
    if dictionary.is_bilingual:
        senses += dictionary.senses(keyword.text, part)
    meaning = senses[0].wording if senses else None
    return Wanted(keyword, brief, meaning, dictionary.example(keyword.text, meaning))
