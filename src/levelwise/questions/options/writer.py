"""The language model proposes what someone who misread the text might answer."""

import json
from collections.abc import Iterator

from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text
from levelwise.models.language_model.prompts import prompt, reply_lines
from levelwise.models.language_model.protocol import LanguageModel
from levelwise.questions.draft import Draft
from levelwise.questions.options.checks import is_a_list
from levelwise.questions.words import stems

_AT_ONCE, _TOKENS_PER_WORD = 4, 3
_TEMPERATURES = (0.0, 0.9)


def misreadings(model: LanguageModel, source: Text, draft: Draft) -> Iterator[str]:
    key, text = draft.answer.tokens(source), draft.answer.passage(source).line
    line = draft.answer.line(source)
    # A model's wrong answers drift from the key's form unless they must begin as it does.
    is_marked = key[0].tag in ("IN", "TO") or key[0].lower in ("because", "so")
    opening = json.dumps(f"{key[0].form} " * is_marked, ensure_ascii=False)
    fewest = len(line.split()) - is_marked - 2
    rest = f'([^\\n ,]+ " "){{{max(fewest, 0)}}} [^\\n,]+'
    banned = source.ceiling.banned(text) | {"and", "or"}
    if is_a_list(key):
        rest, banned = '[^\\n]+ " and " [^\\n]+', banned - {"and"}
    for temperature in _TEMPERATURES:
        reply = model.write(
            prompt("options.wrong", text=text, question=draft.question, answer=line),
            most_tokens=_AT_ONCE * (len(key) + 3) * _TOKENS_PER_WORD,
            grammar=f'root ::= line ("\\n" line){{{_AT_ONCE - 1}}}\nline ::= "- " {opening} {rest}',
            banned=banned,
            temperature=temperature,
        )
        options = (own.rstrip(".") for own in reply_lines(reply)[: 2 * _AT_ONCE])
        cased = [_cased_like(source, own, key[0]) for own in options if own]
        # Or the key would mostly be the longest.
        yield from sorted(cased, key=lambda own: abs(len(own) - 1.1 * len(line)))


def _cased_like(source: Text, option: str, first: Tagged) -> str:
    """So that a capital does not mark the key out."""
    if first.form[0].isupper():
        return option[0].upper() + option[1:] if not first.tag.startswith("NNP") else option
    word = option.split()[0]
    is_plain = not stems(first._replace(form=word)) or source.is_plain_word(word)
    return option[0].lower() + option[1:] if is_plain else option
