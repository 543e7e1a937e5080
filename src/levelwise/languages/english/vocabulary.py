"""A class's vocabulary: a word list and known words, which together grade a text's words."""

from collections.abc import Iterable, Iterator, Sequence, Set
from functools import lru_cache

from levelwise.core.requests import Request
from levelwise.core.results import Word, WordKind
from levelwise.core.scales import CEFR, RANK
from levelwise.languages.english.cefrj import CEFR_J, estimate_level
from levelwise.languages.english.kinds import capitals_are_telling, is_number, kind_of, names_in
from levelwise.languages.english.morphology import likely_lemmas, possible_lemmas, split_contraction
from levelwise.languages.english.phrases import Phrases
from levelwise.languages.english.tagger import Tagged
from levelwise.languages.grading.word_list import (
    Grade,
    OwnList,
    WordList,
    check_scale,
    graded_word,
    normal_entry,
)
from levelwise.languages.lists.rows import typed_words
from levelwise.languages.lists.spellings import has_gaps, without_gaps


class Vocabulary:
    def __init__(self, word_list: WordList = CEFR_J, known: Iterable[str] = ()) -> None:
        self.word_list = word_list
        self._taught = frozenset(filter(None, map(normal_entry, typed_words(known))))
        self.known = frozenset(entry for entry in self._taught if not has_gaps(entry))
        self._phrases = Phrases([*word_list.phrases, *(own for own in self._taught if " " in own)])
        self.grade = lru_cache(maxsize=200_000)(self._grade)

    @staticmethod
    def for_request(request: Request) -> "Vocabulary":
        check_scale(request.word_list, CEFR, "English")
        return _shared(tuple((request.word_list or {}).items()), tuple(request.known or ()))

    def words(self, text: str, sentences: Sequence[Sequence[Tagged]]) -> list[list[Word]]:
        """The graded words of each sentence. A listed phrase is one word."""
        names = names_in(sentences)
        return [list(self._words(text, sentence, names)) for sentence in sentences]

    def _words(self, text: str, sentence: Sequence[Tagged], names: Set[str]) -> Iterator[Word]:
        telling = capitals_are_telling(sentence)
        done = 0
        after_gaps: dict[int, Grade] = {}
        for index, token in enumerate(sentence):
            if index < done or not token.is_word:
                continue
            done = index + 1
            kind: WordKind = "word"
            grade: Grade | str
            if phrase := after_gaps.get(index):
                own = self.grade(token.lower, token.tag)
                grade = min(own, phrase._replace(lemma=own.lemma), key=lambda one: one.burden)
            elif use := self._phrases.use_at(sentence, index):
                grade = self._grade_phrase(use.phrase)
                while done in use.places:
                    done += 1
                after_gaps.update(dict.fromkeys(use.places, grade))
            elif (kind := kind_of(sentence, index, names, telling)) == "word":
                grade = self.grade(token.lower, token.tag)
            else:
                grade = token.form.removesuffix("'s")
            yield graded_word(text, token.start, sentence[done - 1].end, kind, grade)

    def _grade_phrase(self, phrase: str) -> Grade:
        lemma = without_gaps(phrase)
        if level := self.word_list.level(phrase):
            return Grade(lemma, level, False, phrase in self._taught)
        parts = (self.grade(word, "") for word in lemma.split())
        return max(parts, key=lambda grade: grade.burden)._replace(lemma=lemma, known=True)

    def _grade(self, form: str, tag: str) -> Grade:
        """Grade a lower-case form. A contraction or a compound is as hard as its hardest part."""
        stem, *added = split_contraction(form)
        whole = self._look_up(form, tag)
        if whole.estimated and stem != form:
            parts = [self.grade(stem, tag), *(self.grade(word, "") for word in added)]
            lemma = parts[0].lemma
        elif whole.estimated and "-" in form.strip("-"):
            joined = self._look_up(form.replace("-", ""), tag)
            spellings = (form.replace("-", " "), whole.lemma.replace("-", " "))
            spaced = next(filter(self.word_list.level, spellings), "")
            if not joined.estimated or spaced:
                listed = self._look_up(spaced, "") if joined.estimated else joined
                return listed._replace(known=listed.known or whole.known)
            pieces = [piece for piece in form.split("-") if piece and not is_number(piece)]
            parts = [self.grade(piece, "") for piece in pieces] or [whole]
            lemma = whole.lemma
        else:
            return whole
        hardest = max(parts, key=lambda grade: grade.burden[1:])
        # Parts of the lowest level, such as the `not` of `didn't`, add nothing to a known word.
        known_by_parts = any(part.known for part in parts) and all(
            part.known or part.level == CEFR[0] for part in parts
        )
        return hardest._replace(lemma=lemma, known=whole.known or known_by_parts)

    def _look_up(self, form: str, tag: str) -> Grade:
        prefix, hyphen, last = form.rpartition("-")
        likely = [prefix + hyphen + lemma for lemma in likely_lemmas(last, tag) if tag]
        possible = [prefix + hyphen + lemma for lemma in possible_lemmas(last)]
        known = not self.known.isdisjoint([*likely, *possible])
        # Only a form that is unlisted as tagged may borrow another reading, so that the noun
        # `wound` is not passed as the verb `wind`.
        likeliest = [lemma for lemma in likely if self.word_list.level(lemma)][:1]
        for lemmas in ([*likeliest, form] if likely else [], possible):
            listed = [(lemma, level) for lemma in lemmas if (level := self.word_list.level(lemma))]
            if listed:
                lemma, level = min(listed, key=lambda entry: RANK[entry[1]])
                return Grade(lemma, level, False, known)
        lemma = (likely or [form])[0]
        return Grade(lemma, estimate_level(lemma), True, known)


@lru_cache(maxsize=4)
def _shared(levels: tuple[tuple[str, str], ...], known: tuple[str, ...]) -> Vocabulary:
    """Requests for one class share a vocabulary, and so everything that is cached for it."""
    return Vocabulary(OwnList(dict(levels)) if levels else CEFR_J, known)
