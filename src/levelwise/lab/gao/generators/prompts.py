"""What a generator is given: the answer's sentence, the answer's place in it, and a difficulty."""

from typing import NamedTuple

from levelwise.lab.gao.data.words import split_passage
from levelwise.lab.gao.labels import Difficulty, Labelled


class Prompt(NamedTuple):
    words: list[str]
    answer: range
    difficulty: Difficulty

    @property
    def distances(self) -> list[int]:
        """In words, from each word to the nearer end of the answer; 0 inside it."""
        first, last = self.answer[0], self.answer[-1]
        return [max(first - place, place - last, 0) for place in range(len(self.words))]

    def flipped(self) -> "Prompt":
        return self._replace(difficulty="hard" if self.difficulty == "easy" else "easy")


def prompt_at(text: str, start: int, end: int, difficulty: Difficulty) -> Prompt:
    passage = split_passage(text)
    answer = passage.covering(start, end)
    sentence = passage.sentence_of(answer)
    inside = range(answer.start - sentence.start, answer.stop - sentence.start)
    return Prompt(passage.words[sentence.start : sentence.stop], inside, difficulty)


def prompt_for(labelled: Labelled) -> Prompt:
    item = labelled.item
    return prompt_at(item.context, item.start, item.end, labelled.difficulty)
