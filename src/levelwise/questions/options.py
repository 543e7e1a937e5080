"""Wrong options for a question that has passed its checks."""

import random
from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice

import regex

from levelwise.languages.text import Text
from levelwise.models.language_model.prompts import prompt, reply_lines
from levelwise.models.language_model.protocol import LanguageModel
from levelwise.questions.draft import Draft
from levelwise.questions.examiner import examiner_for
from levelwise.questions.verdicts import fault_of_options

_WRONG, _LONGEST_KEY, _SETTING_WORDS = 3, 8, 5
_AT_ONCE, _TOKENS_PER_WORD = 4, 3
_TEMPERATURES = (0.0, 0.9)
_NOUNS = ("NN", "NNS")
_BETWEEN = regex.compile(r"\s*[;；]\s*")


class Options:
    def __init__(self, model: LanguageModel, source: Text, seed: int) -> None:
        self._model, self._source, self._seed = model, source, seed
        self._examiner = examiner_for(source)
        self._made = cache(self._make)

    def objection(self, draft: Draft) -> str | None:
        """Beside a long key, the model's options are garbled or plainly shorter."""
        is_long = sum(own.is_word for own in draft.answer.tokens(self._source)) > _LONGEST_KEY
        return "the key is too long for options" if is_long else None

    def shortage(self, draft: Draft) -> str | None:
        """The check: why the question cannot have options."""
        return self._made(draft)[1]

    def of(self, draft: Draft) -> list[str]:
        """The key among the wrong ones."""
        return self._made(draft)[0]

    def _make(self, draft: Draft) -> tuple[list[str], str | None]:
        source, rng = self._source, random.Random(f"{self._seed} {draft.question}")
        wrong = list(islice(self._wrong(draft, rng), _WRONG))
        if len(wrong) < _WRONG:
            return [], "too few wrong options of the same kind"
        key = source.string[draft.answer.start : draft.answer.end]
        options = rng.sample([key, *wrong], _WRONG + 1)
        return options, fault_of_options(source, self._model, draft, options, key)

    def _wrong(self, draft: Draft, rng: random.Random) -> Iterator[str]:
        source, examiner, taken = self._source, self._examiner, list[str]()
        found = examiner.options_from_text(source, draft.answer, rng)
        for proposed in chain(found, self._written(draft)):
            option = examiner.written_like_key(source, proposed, draft.answer)
            if not examiner.option_fault(source, draft, option, taken):
                taken.append(option)
                yield option

    def _written(self, draft: Draft) -> Iterator[str]:
        source, answer = self._source, draft.answer
        key = answer.line(source)
        fields = {"question": draft.question, "answer": key, "setting": _setting(source, draft)}
        for temperature in _TEMPERATURES:
            reply = self._model.write(
                prompt("options.wrong", source.language, **fields),
                most_tokens=_AT_ONCE * (len(answer.tokens(source)) + 3) * _TOKENS_PER_WORD,
                grammar=_grammar(key),
                banned=source.ceiling.banned(answer.passage(source).line),
                temperature=temperature,
            )
            pieces = (own for line in reply_lines(reply) for own in _BETWEEN.split(line))
            options = [
                own for piece in islice(pieces, 2 * _AT_ONCE) if (own := piece.rstrip(".。"))
            ]
            # Or the key would mostly be the longest.
            yield from sorted(options, key=lambda own: abs(len(own) - 1.1 * len(key)))


def _setting(source: Text, draft: Draft) -> str:
    """The passage's other things. Without them, a fairy tale's options have cars and offices."""
    content = source.language.content
    used = draft.stems.union(*draft.key_stems)
    words = content.content_words(source.joined(source.part_of(draft.answer.sentences)))
    nouns = Counter(
        own.form for own in words if own.tag in _NOUNS and used.isdisjoint(content.stems(own))
    )
    return ", ".join(own for own, _ in nouns.most_common(_SETTING_WORDS))


def _grammar(key: str) -> str:
    """Left to itself the model writes shorter options than the key, and descriptions for a name."""
    first = "[A-Z]" if regex.match("[A-Z]", key) else "[^ ;\\n]"
    *listed, last = key.split(" and ", 1)
    spaces = last.count(" ")
    before = '(" " word){0,3} " and " word ' * len(listed)
    least = max(spaces - 1 - spaces // 5, 0)
    return (
        f'root ::= one ([;；] " "? one){{0,{_AT_ONCE - 1}}}\n'
        f'one ::= {first} word? {before}(" " word){{{least},}}\n'
        "word ::= [^ ;；\\n]+"
    )
