"""Chinese questions."""

from levelwise.models.catalogue import CHINESE_SENSES
from levelwise.questions.chinese import checks, options
from levelwise.questions.chinese.writer import ChineseWriter, in_its_script
from levelwise.questions.examiner import Examiner

EXAMINER = Examiner(
    models=[CHINESE_SENSES.signature],
    writer=ChineseWriter,
    quick_fault=checks.quick_fault,
    model_fault=checks.model_fault,
    options_from_text=options.alike,
    written_like_key=in_its_script,
    option_fault=options.fault_of_one,
    may_be_right=options.may_be_right,
    ask_to_choose=options.ask_to_choose,
)
