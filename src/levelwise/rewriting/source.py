"""The text that is to be rewritten: what it is about, and which of its sentences may change."""

from collections.abc import Iterator
from itertools import chain

from levelwise.languages.grading.profile import ENOUGH_COVERAGE
from levelwise.languages.splitting.paragraphs import unwrapped
from levelwise.languages.splitting.sentences import Sentence
from levelwise.rewriting.audience import Audience, Wording
from levelwise.rewriting.checks import Original
from levelwise.rewriting.finishing import blocks_of
from levelwise.rewriting.frames import unframed
from levelwise.rewriting.glossary import hard_words, uses_of
from levelwise.rewriting.pieces import sentences_of
from levelwise.rewriting.requests import RewriteRequest
from levelwise.rewriting.scripts import script_of

_USES_OF_A_TOPIC = 2


class Source:
    def __init__(self, request: RewriteRequest) -> None:
        self.text = text = request.analysed()
        self.blocks = blocks_of(text)
        kept = {word.lemma for word in uses_of(text, request.keep or ())}
        words = list(chain.from_iterable(text.words))
        names = (word.text for word in words if word.kind == "name")
        self.audience = Audience(text.vocabulary, request.level, kept, names)
        self.in_its_script = script_of(text.string, text.language)
        self._hard = {lemma: own for lemma, own in hard_words(text).items() if lemma not in kept}
        graded = sum(bool(word.level) for word in words)
        self._has_easy_words = sum(map(len, self._hard.values())) <= (1 - ENOUGH_COVERAGE) * graded
        self._has_prose = not all(own.is_title for own in text.sentences)
        self.topic = frozenset(filter(self._is_a_topic, self._hard))
        """The hard nouns that it comes back to, and for which there is no easier word."""

    def originals(self, sentence: Sentence, before: Sentence | None) -> Iterator[Original]:
        """As the models spell it, and split where that is safe. None, if it is to stay as it is."""
        whole = self.audience.read(self._line(sentence))
        if not (whole.burden and self._may_change(sentence, whole)):
            return
        opens = not before or before.paragraph != sentence.paragraph
        context = self._line(before) if before else ""
        for own in sentences_of(whole):
            line, frame = unframed(own, self.text.string, opens_paragraph=opens)
            yield Original(self.audience.read(line), frame, context, self.text.spellings)
            context, opens = own, False

    def _may_change(self, sentence: Sentence, wording: Wording) -> bool:
        """A heading stays. So does a text that is at the level, but for a very long sentence."""
        if sentence.is_title and self._has_prose and not self._is_an_item(sentence):
            return False
        return not self._has_easy_words or wording.is_far_too_long

    def _line(self, sentence: Sentence) -> str:
        return self.text.language.plain(unwrapped(self.text.string[sentence.start : sentence.end]))

    def _is_an_item(self, sentence: Sentence) -> bool:
        """Of a list: its bullet stands before it."""
        line_start = self.text.string.rfind("\n", 0, sentence.start) + 1
        return bool(self.text.string[line_start : sentence.start].strip())

    def _is_a_topic(self, lemma: str) -> bool:
        first, *_ = uses = self._hard[lemma]
        at = self.text.sentence_at(first.start)
        tag = next((own.tag for own in self.text.tokens(at) if own.start == first.start), "")
        is_often = len(uses) >= _USES_OF_A_TOPIC or self.text.sentences[at].is_title
        easier = self.audience.easier(first, tag)
        return is_often and self.audience.style.is_noun(tag) and not (easier and easier.can_swap)
