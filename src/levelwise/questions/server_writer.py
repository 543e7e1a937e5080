"""Proposes questions through a user's own server, and tells it why its last ones failed."""

from collections.abc import Sequence

from levelwise.core.requests import QuestionRequest
from levelwise.questions.answers import Answer
from levelwise.questions.checks.content import WORDS_BEFORE
from levelwise.questions.draft import Ask, Draft, Proposal
from levelwise.questions.source import Source
from levelwise.runtime.server import Conversation, Server
from levelwise.text.passage import Passage

_PER_ROUND = 4
_EASY = "repeat the words that stand next to the answer"
_HARD = "use other words than the passage does, or draw on an earlier sentence"
_STYLES = {
    "easy": f"They {_EASY}.",
    "hard": f"They {_HARD}.",
    "mixed": f"Half of them {_EASY}, and half {_HARD}.",
}


class ServerWriter:
    def __init__(self, server: Server, source: Source, request: QuestionRequest) -> None:
        self.models = [server.signature]
        self._server, self._source, self._request = server, source, request
        self._conversations: dict[Answer, Conversation] = {}

    def propose(
        self, asks: Sequence[Ask], effort: int, faults: Sequence[tuple[Draft, str]] = ()
    ) -> list[Proposal]:
        proposals = []
        for answer in dict.fromkeys(answer for answer, _ in asks):
            fresh = Conversation(self._server, self._task(answer), self._request.seed % 2**30)
            conversation = self._conversations.setdefault(answer, fresh)
            own = [(draft.question, why) for draft, why in faults if draft.answer == answer]
            lines = conversation.next_lines(own[-_PER_ROUND:])[: 2 * _PER_ROUND]
            proposals += [Proposal(answer, line, fluency=0.0) for line in lines]
        return proposals

    def _task(self, answer: Answer) -> str:
        source, level = self._source, self._request.level
        around = source.around(answer.sentences, before=WORDS_BEFORE, after=0)
        return (
            f"Passage: {Passage(source.joined(around)).line}\n\n"
            f"Write {_PER_ROUND} different comprehension questions for learners of English"
            f"{f' at level {level}' if level else ''}. The answer to each must be exactly "
            f'"{Passage(answer.tokens(source)).line}", from the last sentence of the passage. '
            f"{_STYLES[self._request.difficulty]} Begin each with a question word, and use "
            "names instead of pronouns. Reply with the questions alone, one on each line."
        )
