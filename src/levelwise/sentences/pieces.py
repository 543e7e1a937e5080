"""What a tuned writer reads: keywords, control tokens, then the sentence, with complexity ids."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from tokenizers import Tokenizer

from levelwise.languages.examples.complexity import Complexity

TELLING = "telling"
# A trained writer knows these by their order.
_MARKS = ("sentence", "simple", "complex", TELLING, "short", "medium", "long")


def length_mark(words: int) -> str:
    return "short" if words < 7 else "medium" if words < 12 else "long"


class Pieces(NamedTuple):
    ids: list[int]
    complexities: list[int]


class PieceMaker:
    def __init__(self, tokenizer: Tokenizer, size: int, complexity: Complexity) -> None:
        """`size` is that of the model's vocabulary, after which the control tokens come."""
        self.complexity = complexity
        self._tokenizer = tokenizer
        self.controls = {name: size + n for n, name in enumerate([*_MARKS, *complexity.scale])}
        vocabulary = tokenizer.get_vocab()
        is_bert = "[CLS]" in vocabulary
        names = ("[CLS]", "[SEP]") if is_bert else ("<|endoftext|>", "<|endoftext|>")
        self._begin, self.end = (vocabulary[name] for name in names)
        self._space, self._comma = ("", "，") if is_bert else (" ", ", ")
        self.spelling = cache(self._spelling)

    def prompt(self, keywords: Sequence[str], controls: Iterable[str]) -> Pieces:
        """A level's token has that level's complexity id."""
        words, scale = self._text(self._comma.join(keywords)), self.complexity.scale
        names = [*controls, "sentence"]
        return Pieces(
            [self._begin, *words.ids, *(self.controls[name] for name in names)],
            [0, *words.complexities, *(scale.index(n) + 1 if n in scale else 0 for n in names)],
        )

    def sentence(self, text: str) -> Pieces:
        ids, complexities = self._text(text)
        return Pieces([*ids, self.end], [*complexities, 0])

    def text(self, ids: Iterable[int]) -> str:
        return "".join(map(self.spelling, ids)).strip()

    def _text(self, text: str) -> Pieces:
        ids = self._tokenizer.encode(self._space + text, add_special_tokens=False).ids
        so_far, complexities = "", []
        for piece in ids:
            so_far += self.spelling(piece)
            complexities.append(self.complexity.of_last_piece(so_far))
        return Pieces(list(ids), complexities)

    def _spelling(self, piece: int) -> str:
        return str(self._tokenizer.decode([piece]).removeprefix("##"))
