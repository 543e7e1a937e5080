"""The language model rewrites one sentence at a time, and is told which of its words are hard."""

from collections.abc import Sequence, Set

import regex

from levelwise.core.results import Word
from levelwise.models.language_model.prompts import phrase, prompt
from levelwise.models.language_model.protocol import LanguageModel
from levelwise.rewriting.audience import Wording
from levelwise.rewriting.pieces import pieces_of
from levelwise.rewriting.replies import lines_of

_TEMPERATURE = 0.5
# A pronoun further on mostly points into its own sentence.
_OPENING_WORDS = 3
_NUMBER = regex.compile(r"\A\d{1,2}\.(?: |\Z)")


class Writer:
    def __init__(self, model: LanguageModel, topic: Set[str]) -> None:
        """`topic` are the lemmas that the text is about. Forcing them out spoils it."""
        self._model, self._topic = model, topic

    def to_replace(self, wording: Wording) -> list[Word]:
        """Not the name of a thing: with no way round it, the model puts a wrong one there."""
        style = wording.audience.style
        return [
            word
            for word in wording.hard
            if word.lemma not in self._topic
            and (wording.easier(word) or style.can_be_put_otherwise(wording.token_of(word)))
        ]

    def rewrite(self, wording: Wording, before: str, seed: int) -> str:
        """`before` is the text's sentence before this one. Seed 0 gives the likeliest rewrite."""
        wishes = _wishes(wording, self.to_replace(wording), ())
        return self._ask(wording, before if _leans_back(wording) else "", wishes, seed)

    def rewrite_gently(self, wording: Wording, lost: Sequence[str], seed: int) -> str:
        """After a failure. With no words to avoid, it simplifies less, and so loses less."""
        return self._ask(
            wording, "", [phrase("rewriting.gently"), *_wishes(wording, (), lost)], seed
        )

    def _ask(self, wording: Wording, before: str, wishes: list[str], seed: int) -> str:
        audience, pieces = wording.audience, pieces_of(wording)
        lines = [phrase("rewriting.before", sentence=before)] * bool(before)
        lines += [f"{number}. {own.line}" for number, own in enumerate(pieces, start=1)]
        if any(own.is_far_too_long for own in pieces):
            lines.append(phrase("rewriting.split"))
        reply = self._model.write(
            prompt("rewriting.rewrite", audience.language, lines=[*lines, *wishes]),
            most_tokens=24 + len(wording.line.encode()) // 2,
            banned=audience.ceiling.banned(wording.line),
            temperature=_TEMPERATURE if seed else 0,
            seed=seed,
        )
        written = (_NUMBER.sub("", line) for line in lines_of(reply))
        return audience.language.typography.word_space.join(filter(None, written))


def _leans_back(wording: Wording) -> bool:
    """Only then is the sentence before shown: the model copies from whatever is in view."""
    opening = {word.text.lower() for word in wording.words[:_OPENING_WORDS]}
    return bool(opening & wording.audience.language.content.leaning_words)


def _wishes(wording: Wording, avoid: Sequence[Word], lost: Sequence[str]) -> list[str]:
    """The lines that say which words to keep and which to avoid."""
    taught = [word.text for word in wording.words if word.lemma in wording.audience.taught]
    lists = {"keep": [*taught, *lost], "avoid": [_with_a_hint(wording, word) for word in avoid]}
    return [
        phrase(f"rewriting.{name}", words=", ".join(dict.fromkeys(own)))
        for name, own in lists.items()
        if own
    ]


def _with_a_hint(wording: Wording, word: Word) -> str:
    """A twin that code may swap in, and has not, does not fit this sentence."""
    if not (easier := wording.easier(word)) or easier.can_swap:
        return word.text
    return phrase("rewriting.hint", word=word.text, easier=easier.wordings[0])
