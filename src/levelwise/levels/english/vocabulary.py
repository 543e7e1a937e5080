"""A class's vocabulary: a word list and known words, which together grade a text's words."""

from collections.abc import Iterable, Iterator, Sequence, Set
from functools import lru_cache

from levelwise.core.requests import Request
from levelwise.core.results import Word
from levelwise.core.scales import CEFR, RANK
from levelwise.levels.english.cefrj import CEFR_J, estimate_level
from levelwise.levels.english.kinds import capitals_are_telling, is_number, kind_of, names_in
from levelwise.levels.english.morphology import likely_lemmas, possible_lemmas, split_contraction
from levelwise.levels.lists.rows import typed_words
from levelwise.levels.word_list import Grade, OwnList, WordList, check_scale, normal_entry
from levelwise.text.tagger import Tagged


class Vocabulary:
    def __init__(self, word_list: WordList = CEFR_J, known: Iterable[str] = ()) -> None:
        self.word_list = word_list
        self.known = frozenset(filter(None, map(normal_entry, typed_words(known))))
        self._phrases: dict[str, list[list[str]]] = {}
        phrases = {entry for entry in (*word_list.own_entries, *self.known) if " " in entry}
        for words in sorted((phrase.split() for phrase in phrases), key=lambda w: (-len(w), w)):
            self._phrases.setdefault(words[0], []).append(words)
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
        for index, token in enumerate(sentence):
            if index < done or not token.is_word:
                continue
            phrase = self._phrase_at(sentence, index) if self._phrases else None
            done = index + (len(phrase) if phrase else 1)
            kind = "word" if phrase else kind_of(sentence, index, names, telling)
            start, end = token.start, sentence[done - 1].end
            if kind != "word":
                lemma, level, estimated, known = token.form.removesuffix("'s"), None, False, False
            elif phrase:
                lemma, level, estimated, known = self._grade_phrase(phrase)
            else:
                lemma, level, estimated, known = self.grade(token.lower, token.tag)
            yield Word(
                text=text[start:end],
                start=start,
                end=end,
                lemma=lemma,
                level=level,
                kind=kind,
                estimated=estimated,
                known=known,
            )

    def _phrase_at(self, sentence: Sequence[Tagged], index: int) -> list[str] | None:
        for lemma in possible_lemmas(sentence[index].lower):
            for phrase in self._phrases.get(lemma, ()):
                tokens = sentence[index : index + len(phrase)]
                if len(tokens) == len(phrase) and all(
                    word in possible_lemmas(token.lower.removesuffix("'s")) or word == token.lower
                    for word, token in zip(phrase, tokens, strict=True)
                ):
                    return phrase
        return None

    def _grade_phrase(self, words: list[str]) -> Grade:
        phrase = " ".join(words)
        level = self.word_list.level(phrase)
        if level:
            return Grade(phrase, level, False, phrase in self.known)
        hardest = max((self.grade(word, "") for word in words), key=lambda grade: grade.burden)
        return hardest._replace(lemma=phrase, known=True)

    def _grade(self, form: str, tag: str) -> Grade:
        """Grade a lower-case form. A contraction or a compound is as hard as its hardest part."""
        stem, *added = split_contraction(form)
        whole = self._look_up(form, tag)
        if whole.estimated and stem != form:
            parts = [self.grade(stem, tag), *(self.grade(word, "") for word in added)]
            lemma = parts[0].lemma
        elif whole.estimated and "-" in form.strip("-"):
            joined = self._look_up(form.replace("-", ""), tag)
            spaced = form.replace("-", " ")
            if not joined.estimated or self.word_list.level(spaced):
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
