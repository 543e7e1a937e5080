"""A sentence as jieba cuts it. A chunk is often a word, and sometimes several."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import regex
import rjieba

from levelwise.languages.chinese.script import simplified

# Chinese is wrapped anywhere, even inside a word, and some sources space out every character.
# A pinyin guide is pasted in brackets: 图(tú)书(shū)馆(guǎn).
_GAP = regex.compile(
    r"(?<=\p{Han})[^\S\n]*\n\s*(?=\p{Han})|(?<=\b\p{Han}) (?=\p{Han}\b)"
    r"|(?<=\p{Han})[(（][\p{Ll}\p{M}]{1,6}[)）]|[\p{Cf}\p{Variation_Selector}]"
)
_RUN = regex.compile(r"(\p{Han}+)|\d+(?:[.,:．]\d+)*|[[\p{L}\p{M}\d]--\p{Han}]+|\S", regex.V1)


class Chunk(NamedTuple):
    form: str
    """In simplified characters."""
    tag: str
    """jieba's part of speech: n noun, v verb, a adjective, nr person, x a mark, and so on."""
    places: tuple[int, ...]
    """Each character's offset in the text."""

    @property
    def start(self) -> int:
        return self.places[0]

    @property
    def end(self) -> int:
        return self.places[-1] + 1

    @property
    def is_word(self) -> bool:
        return self.form[0].isalnum()


class Chunker:
    def __init__(self, words: Iterable[str] = ()) -> None:
        """`words` are kept whole, though jieba's dictionary may lack them."""
        self._jieba = rjieba.Jieba()
        for word in words:
            if not self._jieba.has_word(word):
                self._jieba.add_word(word, None, "n")

    def chunks(self, text: str, start: int = 0, end: int | None = None) -> Iterator[Chunk]:
        stop = len(text) if end is None else end
        gaps = {at for gap in _GAP.finditer(text, start, stop) for at in range(*gap.span())}
        places = tuple(at for at in range(start, stop) if at not in gaps)
        for run in _RUN.finditer("".join(text[at] for at in places)):
            at = run.start()
            for form, tag in self._jieba.tag(simplified(run[0])) if run[1] else [_other(run[0])]:
                yield Chunk(form, tag, places[at : at + len(form)])
                at += len(form)

    def tag(self, word: str) -> str:
        """A word's usual part of speech."""
        return str(self._jieba.tag(word, False)[-1][1])


def _other(run: str) -> tuple[str, str]:
    return run, "m" if run[0].isdigit() else "eng" if run[0].isalpha() else "x"
