"""Offers the questions that rules build, and only then those that the model writes."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import chain

from levelwise.core.results import Difficulty
from levelwise.languages.chinese.script import is_traditional, simplified, traditional
from levelwise.languages.text import Text
from levelwise.models.language_model.prompts import prompt, reply_lines
from levelwise.models.language_model.protocol import LanguageModel
from levelwise.questions.answer import Answer
from levelwise.questions.chinese.building import Built, questions_on
from levelwise.questions.chinese.choosing import chosen_by
from levelwise.questions.chinese.cue import cue
from levelwise.questions.chinese.rewording import reworded
from levelwise.questions.draft import Draft, analyse

_SAMPLE = 1000  # in characters
_SENTENCES_AN_ATTEMPT = 2
_MOST_TOKENS, _TEMPERATURE = 80, 0.7
# In a question's worth: what each earlier one with its question word costs it, and a seed's part.
_SAMENESS, _JITTER = 0.4, 1.5


class ChineseWriter:
    def __init__(self, model: LanguageModel, source: Text, seed: int) -> None:
        self.models = [model.signature]
        self._model, self._source, self._seed = model, source, seed
        self._built = cache(partial(questions_on, source))
        self._chosen = cache(partial(chosen_by, model, source))
        self._offered: set[str] = set()
        self._asked_with: Counter[str] = Counter()

    def about(
        self, part: range, difficulty: Difficulty, attempt: int, is_free: Callable[[Answer], bool]
    ) -> Iterator[Draft]:
        """A later attempt also has those whose sentence was taken at an earlier one."""
        ruled = sorted(self._built(part), key=self._drawback)
        left = [at for at in part if all(at not in own.answer.sentences for own in ruled)]
        chosen = filter(None, map(self._chosen, left[: attempt * _SENTENCES_AN_ATTEMPT]))
        for built in chain(ruled, chosen):
            for own in self._drafts(built, built.answer, difficulty):
                if own.question not in self._offered and is_free(own.answer):
                    self._offered.add(own.question)
                    self._asked_with[built.asks] += 1
                    yield own

    def for_answer(self, answer: Answer, difficulty: Difficulty, attempt: int) -> Iterator[Draft]:
        source = self._source
        for built in () if attempt else self._built(source.part_of(answer.sentences)):
            if (built.answer.start, built.answer.end) == (answer.start, answer.end):
                yield from self._drafts(built, answer, difficulty)
        ask = prompt(
            "asking.question", source.language, cue=cue(source, answer), answer=answer.line(source)
        )
        reply = self._model.write(
            ask,
            most_tokens=_MOST_TOKENS,
            grammar='root ::= [^\\n?？]+ "？"',
            banned=source.ceiling.banned(answer.passage(source).line),
            temperature=_TEMPERATURE if attempt else 0,
            seed=attempt,
        )
        for line in reply_lines(reply)[:1]:
            yield draft(source, answer, line)

    def harder(self, draft: Draft, attempt: int) -> Iterator[Draft]:
        """Each has been offered in its other words already."""
        return iter(())

    def _drafts(self, built: Built, answer: Answer, difficulty: Difficulty) -> Iterator[Draft]:
        """The one wording of it that has this difficulty, if either has."""
        wordings = (built, reworded(self._source, built))
        for wording in reversed(wordings) if difficulty == "hard" else wordings:
            if (own := draft(self._source, answer, wording.question)).difficulty == difficulty:
                yield own
                return

    def _drawback(self, built: Built) -> float:
        chance = random.Random(f"{self._seed} {built.question}").uniform(0, _JITTER)
        return _SAMENESS * self._asked_with[built.asks] - built.worth - chance * bool(self._seed)


def draft(source: Text, answer: Answer, question: str) -> Draft:
    return analyse(source, answer, in_its_script(source, question.replace("?", "？"), answer))


def in_its_script(source: Text, line: str, answer: Answer) -> str:
    """Rules and the model work in simplified characters, whatever the text's."""
    sample = source.string[max(answer.start - _SAMPLE, 0) : answer.end + _SAMPLE]
    return traditional(simplified(line)) if is_traditional(sample) else simplified(line)
