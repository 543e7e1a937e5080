"""The checks on an English sentence. A new one is a function here and a line in `RULES`."""

from levelwise.languages.english.examples.checks import form, promises
from levelwise.languages.english.examples.draft import log_frequency
from levelwise.models.catalogue import PROOFREADER
from levelwise.sentences.proofreading import Proofreading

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
PROOFREADING = Proofreading(
    PROOFREADER, log_frequency, least_fluency=-2.2, least_function_word=-5.0, least_keyword_fit=0.5
)
