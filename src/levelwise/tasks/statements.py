"""The language model restates a sentence of the text, and then changes one detail of that."""

from collections.abc import Iterator

import regex

from levelwise.languages.english.detection import is_english
from levelwise.languages.english.morphology import forms_of
from levelwise.languages.grading.ceiling import Ceiling
from levelwise.languages.splitting.passage import Passage
from levelwise.languages.text import Text
from levelwise.models.language_model.prompts import prompt, reply_lines, unquoted
from levelwise.models.language_model.protocol import LanguageModel
from levelwise.questions.words import content_words

_MOST_TOKENS, _HINTS = 56, 3
_FEWEST_CONTENT_WORDS = 3
_LINE = '[A-Z] ([^\\n.:] | "." [0-9] | "Mr." | "Mrs." | "Dr." | "St.")+ "."'
_LABELLED = regex.compile(r"(?i)(true|false)\s*:\s*(.+)")
_SAYING = frozenset("say says said".split())
_SPEAKERS = frozenset("i we you my our your".split())


def states_a_fact(source: Text, index: int) -> bool:
    tokens = source.tokens(index)
    return (
        not source.sentences[index].is_title
        and len(content_words(tokens)) >= _FEWEST_CONTENT_WORDS
        and all(token.form != "?" for token in tokens[-2:])
        and (len(tokens) <= 8 or is_english(Passage(tokens).line))
    )


def plainness(source: Text, index: int) -> int:
    """A sentence with a name or a figure is soonest restated, and one with `I` or `you` last."""
    tokens = source.tokens(index)
    is_personal = any(token.lower.split("'")[0] in _SPEAKERS for token in tokens)
    return any(token.tag in ("CD", "NNP") for token in tokens) - 2 * is_personal


def restate(
    model: LanguageModel, source: Text, ceiling: Ceiling, index: int, seed: int, *, falsify: bool
) -> Iterator[tuple[str, bool]]:
    """Each statement with whether it is meant to be true. Seed 0 gives the likeliest."""
    first = source.around(range(index, index + 1), before=1, after=0).start
    before = Passage(source.joined(range(first, index))).line
    sentence, hints = Passage(source.tokens(index)).line, _hints(source, index)
    banned = ceiling.banned(f"{before} {sentence}").union(*map(forms_of, hints))
    false_line = f' "\\nFalse: " {_LINE}' * falsify
    reply = model.write(
        prompt("statements.write", before=before or "-", sentence=sentence, hints=", ".join(hints)),
        most_tokens=_MOST_TOKENS,
        grammar=f'root ::= "True: " {_LINE}{false_line}',
        banned=banned,
        temperature=0.8 if seed else 0,
        seed=seed,
    )
    for found in filter(None, map(_LABELLED.fullmatch, reply_lines(reply))):
        yield unquoted(found[2]), found[1].lower() == "true"


def _hints(source: Text, index: int) -> list[str]:
    """Without its verbs and qualities, a sentence cannot just be copied."""
    words = [own for own in content_words(source.tokens(index)) if own.tag[:2] in ("VB", "JJ")]
    words.sort(key=lambda word: (word.role != "ROOT", word.tag[0] != "V"))
    return [word.lower for word in words if word.form.islower() and word.lower not in _SAYING][
        :_HINTS
    ]
