"""Lines of a text for the language model to read, and the lines that it writes about them."""

from collections.abc import Collection, Iterable, Sequence
from math import exp
from string import ascii_uppercase

from levelwise.languages.discourse import Discourse
from levelwise.languages.protocol import Language
from levelwise.languages.splitting.excerpt import Excerpt
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text
from levelwise.models.language_model.prompts import phrase, prompt, reply_lines
from levelwise.tasks.material import Material

_TOKENS_A_LINE, _TEMPERATURE = 36, 0.8


def is_readable(language: Language) -> bool:
    return bool(language.discourse and language.embedder)


def discourse_of(text: Text) -> Discourse:
    discourse = text.language.discourse
    assert discourse, "a reading task suits only a language that has one"
    return discourse


def line_of(text: Text, sentences: Iterable[int]) -> str:
    return Excerpt(text.joined(sentences)).line


def words_in(text: Text, sentences: Iterable[int]) -> int:
    return sum(token.is_word for token in text.joined(sentences))


def words_of(text: Text, line: str) -> list[Tagged]:
    """Of a line that was written about the text."""
    return [token for token in text.vocabulary.tag_line(line) if token.is_word]


def is_prose(text: Text, index: int) -> bool:
    """Neither a heading, nor in another language."""
    if text.sentences[index].is_title:
        return False
    return words_in(text, [index]) <= 8 or text.language.reads_as_own(line_of(text, [index]))


def write_lines(
    material: Material,
    ask: str,
    *,
    lines: int = 1,
    attempt: int = 0,
    grammar: str | None = None,
    banned: Collection[str] = (),
    labels: Sequence[str] = (),
    **fields: object,
) -> list[str]:
    """Attempt 0 gives the likeliest. The ask's file has its grammar, as `ASK_grammar`.

    With labels, there is a line for each. It opens with its label, which is then taken off.
    """
    text, language = material.text, material.language
    material.meanwhile()
    line = grammar or phrase(f"{ask}_grammar", language)
    labels = labels or [""] * lines
    rows = (f'"{own}" line' if own else "line" for own in labels)
    reply = material.choice.language_model.write(
        prompt(ask, language, **fields),
        most_tokens=_TOKENS_A_LINE * len(labels),
        grammar="root ::= " + ' "\\n" '.join(rows) + f"\nline ::= {line}",
        banned=text.ceiling.banned(" ".join(map(str, fields.values()))).union(banned),
        temperature=_TEMPERATURE if attempt else 0,
        seed=material.request.seed + attempt,
    )
    written = map(str.removeprefix, reply_lines(reply), labels)
    return [in_script_of(text, own) for own in written]


def in_script_of(text: Text, line: str) -> str:
    """The model writes simplified characters, whichever the text has."""
    sample = text.string.strip()[:500]
    spellings = zip(*map(text.language.other_spellings, (sample, line)), strict=True)
    kept = ((sum(map(str.__eq__, sample, own)), written) for own, written in spellings)
    return max(kept, key=lambda pair: pair[0], default=(0, line))[1]


def chances_of(
    material: Material, ask: str, options: Sequence[str], **fields: object
) -> dict[str, float]:
    """How likely the model is to pick each option. They add up to 1."""
    language, letters = material.language, ascii_uppercase[: len(options)]
    lines = [f"{at}. {language.plain(own)}" for at, own in zip(letters, options, strict=False)]
    messages = prompt(ask, language, options=lines, **fields)
    chances = [exp(own) for own in material.choice.language_model.score(messages, letters)]
    return {own: chance / sum(chances) for own, chance in zip(options, chances, strict=False)}


def wording_fault(text: Text, line: str) -> str | None:
    """Words that the text does not use must be within the level, and fit for a class."""
    if above := text.ceiling.above(line):
        return f"Above the level: {', '.join(dict.fromkeys(above))}."
    unfit = (own.lower for own in words_of(text, line) if text.vocabulary.is_unfit(own.lower))
    is_new = any(not is_in_text(text, word) for word in unfit)
    return "It has a word that does not suit a class." if is_new else None


def is_in_text(text: Text, word: str) -> bool:
    """In any of its forms."""
    if not text.language.typography.word_space:
        return word in text.language.plain(text.string)
    return not text.spellings.isdisjoint(text.vocabulary.forms(word.removesuffix("'s")))
