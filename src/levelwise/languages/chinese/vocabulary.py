"""A class's Chinese vocabulary: a word list and known words, which grade a text's words."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from levelwise.core.requests import Request
from levelwise.core.results import Word, WordKind
from levelwise.core.scales import HSK, RANK, HskEdition
from levelwise.languages.chinese.chunks import Chunk
from levelwise.languages.chinese.hsk import HskList, estimate_level, hsk_list
from levelwise.languages.chinese.patterns import easier_words
from levelwise.languages.chinese.script import HAN, simplified
from levelwise.languages.chinese.segmenter import Segmenter
from levelwise.languages.grading.word_list import Grade, OwnList, WordList, check_scale, graded_word
from levelwise.languages.lists.rows import typed_words

_KINDS: dict[str, WordKind] = {"nr": "name", "eng": "name", "m": "number"}


class Vocabulary:
    def __init__(self, word_list: WordList, known: Iterable[str] = ()) -> None:
        self.word_list = word_list
        self.known = frozenset(filter(None, map(normal_entry, typed_words(known))))
        self.grade = lru_cache(maxsize=200_000)(self._grade)
        whole = filter(self._is_kept_whole, word_list.own_entries)
        self.segmenter = Segmenter(self._is_listed, [*whole, *sorted(self.known)])

    @staticmethod
    def for_request(request: Request) -> "Vocabulary":
        check_scale(request.word_list, HSK, "Chinese")
        levels = tuple((request.word_list or {}).items())
        return _shared(request.hsk or "2021", levels, tuple(request.known or ()))

    def words(self, text: str, segmented: Sequence[Chunk]) -> list[Word]:
        return [self._word(text, chunk) for chunk in segmented if chunk.is_word]

    def _word(self, text: str, chunk: Chunk) -> Word:
        kind = _KINDS.get(chunk.tag, "word")
        grade = self.grade(chunk.form) if kind == "word" else chunk.form
        return graded_word(text, chunk.start, chunk.end, kind, grade)

    def _grade(self, form: str) -> Grade:
        known = not self.known.isdisjoint(_spellings(form))
        listed = [
            (lemma, level) for lemma in _spellings(form) if (level := self.word_list.level(lemma))
        ]
        if not listed:
            return self._estimate(form, known)
        lemma, level = min(listed, key=lambda entry: RANK[entry[1]])
        return Grade(lemma, level, False, known)

    def _estimate(self, form: str, known: bool) -> Grade:
        """今晚 is no harder than 今天 and 晚上."""
        level = estimate_level(form)
        for words in easier_words(form):
            if all(map(self._is_listed, words)):
                parts = list(map(self.grade, words))
                hardest = max((part.level for part in parts), key=RANK.__getitem__)
                level = min(level, hardest, key=RANK.__getitem__)
                known = known or all(part.known for part in parts)
        return Grade(form, level, True, known)

    def _is_listed(self, form: str) -> bool:
        return any(word in self.known or self.word_list.level(word) for word in _spellings(form))

    def _is_kept_whole(self, entry: str) -> bool:
        """Not HSK's 都会, metropolis, which far more often is the two easier words 都 and 会."""
        if not isinstance(self.word_list, HskList):
            return True
        level = self.word_list.level
        cuts = ((level(entry[:at]), level(entry[at:])) for at in range(1, len(entry)))
        own = RANK[level(entry) or HSK[-1]]
        return not any(a and b and max(RANK[a], RANK[b]) <= own for a, b in cuts)


def normal_entry(entry: str) -> str:
    return simplified("".join(HAN.findall(entry)))


def _spellings(form: str) -> Iterator[str]:
    """The lists write 一点儿 and 玩儿 where texts often have 一点 and 玩; 高高兴兴 is 高兴."""
    yield form
    if len(form) > 1 and form.endswith("儿"):
        yield form[:-1]
    elif form not in ("女", "婴", "孤", "幼", "少"):
        yield form + "儿"
    if len(form) == 4 and form[0] == form[1] and form[2] == form[3]:
        yield form[1:3]


@lru_cache(maxsize=4)
def _shared(
    edition: HskEdition, levels: tuple[tuple[str, str], ...], known: tuple[str, ...]
) -> Vocabulary:
    return Vocabulary(OwnList(dict(levels), normal_entry) if levels else hsk_list(edition), known)
