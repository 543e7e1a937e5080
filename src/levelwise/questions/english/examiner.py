"""English questions, which an extractive reader and an entailment model can check."""

from levelwise.languages.english.tagger import TAGGER_NAME
from levelwise.models.catalogue import ENTAILMENT, READER
from levelwise.questions.english import checks
from levelwise.questions.english.conversation import ask_to_choose
from levelwise.questions.english.options import checks as option_checks
from levelwise.questions.english.options import from_text
from levelwise.questions.english.writer import ModelWriter
from levelwise.questions.examiner import Examiner

EXAMINER = Examiner(
    models=[READER.signature, ENTAILMENT.signature, TAGGER_NAME],
    writer=ModelWriter,
    has_quick_writer=True,
    quick_fault=checks.quick_fault,
    model_fault=checks.model_fault,
    options_from_text=from_text.alike,
    written_like_key=from_text.cased_like,
    option_fault=option_checks.fault_of_one,
    may_be_right=option_checks.may_be_right,
    ask_to_choose=ask_to_choose,
)
