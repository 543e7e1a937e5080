"""The checks on a sentence. A new one is a function here and a line in `RULES`."""

from functools import partial

from levelwise.core.loop import Check, each
from levelwise.runtime.masked import MaskedModel
from levelwise.sentences.brief import Brief
from levelwise.sentences.checks import form, promises, sense
from levelwise.sentences.draft import Draft

RULES = (
    promises.has_keywords,
    promises.within_level,
    promises.within_length,
    form.is_finished,
    form.is_grammatical,
    form.says_something,
    form.suits_classroom,
    form.has_syntax,
)


def checks_for(brief: Brief, proofreader: MaskedModel) -> list[Check[Draft]]:
    rules: list[Check[Draft]] = [each(partial(rule, brief)) for rule in RULES]
    return [*rules, partial(sense.makes_sense, proofreader=proofreader)]
