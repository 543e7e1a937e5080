"""An encoder-decoder on CTranslate2."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

import ctranslate2
from tokenizers import Tokenizer

from levelwise.runtime.cache import loading
from levelwise.runtime.catalogue import Model
from levelwise.runtime.pooling import pooled
from levelwise.runtime.threads import thread_count

_LONGEST_OUTPUT = 36


class Hypothesis(NamedTuple):
    text: str
    log_probability: float
    """The mean over its tokens."""


class Seq2Seq:
    def __init__(self, model: Model) -> None:
        with loading(model) as folder:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._translator = ctranslate2.Translator(str(folder), intra_threads=thread_count())

    def can_spell(self, word: str) -> bool:
        """Whether the word survives the trip through the model's vocabulary."""
        ids = self._tokenizer.encode(word).ids
        return bool(self._tokenizer.decode(ids) == word)

    def generate(
        self,
        prompts: Sequence[str],
        openings: Sequence[str],
        *,
        beams: int,
        banned: Sequence[str] = (),
    ) -> list[list[Hypothesis]]:
        """Beam search from each opening. CTranslate2 cannot reseed, so it never samples here."""
        search = partial(self._search, beams=beams, banned=banned)
        return pooled((self, beams, *banned), search, list(zip(prompts, openings, strict=True)))

    def _search(
        self, inputs: list[tuple[str, str]], *, beams: int, banned: Sequence[str]
    ) -> list[list[Hypothesis]]:
        results = self._translator.translate_batch(
            [self._tokenizer.encode(prompt).tokens for prompt, _ in inputs],
            target_prefix=[self._pieces(opening) for _, opening in inputs],
            beam_size=beams,
            num_hypotheses=beams,
            max_batch_size=16,
            max_decoding_length=_LONGEST_OUTPUT,
            no_repeat_ngram_size=4,
            suppress_sequences=[self._pieces(word) for word in banned if self.can_spell(word)],
            disable_unk=True,
            return_scores=True,
        )
        return [
            [
                Hypothesis(self._text(pieces), score)
                for pieces, score in zip(result.hypotheses, result.scores, strict=True)
            ]
            for result in results
        ]

    def _pieces(self, text: str) -> list[str]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).tokens)

    def _text(self, pieces: Sequence[str]) -> str:
        ids = (self._tokenizer.token_to_id(piece) for piece in pieces)
        return self._tokenizer.decode([token for token in ids if token is not None]).strip()


@cache
def load_seq2seq(model: Model) -> Seq2Seq:
    return Seq2Seq(model)
