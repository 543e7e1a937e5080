"""Proposes sentences with the language model, and tells it why its last ones failed."""

from collections.abc import Sequence

from levelwise.languages.examples.brief import Brief
from levelwise.languages.grading.ceiling import Ceiling
from levelwise.languages.splitting.sentences import split_sentences
from levelwise.meanings.meant import Meant
from levelwise.models.language_model.prompts import phrase, prompt, reply_lines
from levelwise.models.language_model.protocol import LanguageModel, Message

_PER_ROUND, _MOST_READ = 3, 12
_TOKENS_PER_WORD = 2
_TEMPERATURE = 0.6
_GRAMMAR = f'root ::= line ("\\n" line){{0,{_PER_ROUND - 1}}}\nline ::= [^\\n0-9*-] [^\\n]+'
_OPENING = 24  # in characters


class ModelWriter:
    def __init__(
        self, model: LanguageModel, brief: Brief, seed: int, meaning: Meant | None = None
    ) -> None:
        self.models = [model.signature]
        self._model, self._brief, self._seed = model, brief, 1000 * seed
        self._task = _task(brief, meaning)
        self._ceiling = Ceiling(brief.vocabulary, brief.top_level)
        self._last: list[str] = []

    def propose(self, faults: Sequence[tuple[str, str]] = ()) -> list[str]:
        messages = self._task
        # Another writer may have had a turn, and its faults say nothing to this one.
        if own := [(text, why) for text, why in faults if text in self._last]:
            lines = [phrase("sentences.fault", sentence=text, reason=why) for text, why in own]
            last = Message(role="assistant", content="\n".join(self._last))
            messages = [*messages, last, prompt("sentences.again", faults=lines)[-1]]
        self._seed += 1
        reply = self._model.write(
            messages,
            most_tokens=_PER_ROUND * _TOKENS_PER_WORD * self._brief.most_words,
            grammar=_GRAMMAR,
            banned=self._ceiling.banned(" ".join(own.text for own in self._brief.keywords)),
            temperature=_TEMPERATURE,
            seed=self._seed,
        )
        # A small model often runs several sentences together.
        texts = [
            line[s.start : s.end] for line in reply_lines(reply) for s in split_sentences(line)
        ]
        # It also copies what it is shown, rejected or not, and then only a fresh start helps.
        self._last = [] if _openings(texts) <= _openings(self._last) else texts[:_MOST_READ]
        return texts[:_MOST_READ]


def _task(brief: Brief, meaning: Meant | None) -> list[Message]:
    required = " and ".join(brief.required_levels)
    level = next(own for own in reversed(brief.language.scale) if own in brief.allowed_levels)
    wishes = [
        phrase("sentences.size", level=level, fewest=brief.fewest_words, most=brief.most_words),
        required and phrase("sentences.required", levels=required),
        brief.syntax and phrase(f"sentences.{brief.syntax}"),
        meaning and phrase("sentences.meaning", meaning=meaning.meaning),
    ]
    return prompt(
        "sentences.write",
        brief.language,
        language=brief.language.name,
        keywords=", ".join(keyword.label for keyword in brief.keywords),
        wishes=" ".join(filter(None, wishes)),
    )


def _openings(lines: Sequence[str]) -> set[str]:
    return {line[:_OPENING] for line in lines}
