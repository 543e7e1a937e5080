"""The language model asks about one sentence at a time, and takes away a question's hints."""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

import regex

from levelwise.core.results import Difficulty
from levelwise.languages.splitting.excerpt import Excerpt
from levelwise.languages.splitting.tokens import Tagged, lower_words
from levelwise.languages.text import Text
from levelwise.models.catalogue import ENTAILMENT
from levelwise.models.encoders.entailment import load_entailment
from levelwise.models.language_model.prompts import prompt, reply_lines, unquoted
from levelwise.models.language_model.protocol import LanguageModel, Message
from levelwise.questions.answer import Answer, passage_of, with_what_it_leans_on
from levelwise.questions.difficulty.hints import nearest_hints
from levelwise.questions.draft import Draft
from levelwise.questions.english.answers.keys import labelled_draft, place_key
from levelwise.questions.english.answers.picking import pick_answers
from levelwise.questions.english.checks.wording import stands_alone
from levelwise.questions.english.conversation import leading_up_to
from levelwise.questions.english.references import named_sentences

_SHORTEST_SENTENCE, _LONGEST_SENTENCE = 7, 80  # in tokens
_PICKED_AT_ONCE = 3
_REWORDINGS, _HINTS_AVOIDED = 2, 4
# The entailment model's probability, set on the tuning articles. Below it, a fact was added.
_LEAST_ALIKE = 0.1
_MOST_TOKENS, _TEMPERATURE = 60, 0.7
_ANY_OPENING = '("Wh" | "How " [a-z] | "In wh" | "At wh")'
_OPENINGS = {"reason": '"Why " [a-z]', "manner": '"How " [dciwah]'}
# With these the model asks what has no one answer. Only the text may bring them in.
_VAGUE = frozenset(
    """main primary concern significance significant specific text passage article sentence author
    speaker narrator mentioned described regarding some purpose issue impact argument attitude
    individuals""".split()
)
# `What does she say about it?` has no short answer, and the others leave a question unclear.
_LOOSE = frozenset("about else you your we our they".split())
_PERSONAL = frozenset("he him she it this these".split())
_ROUND_BRACKETS = str.maketrans("[]", "()")
_LABEL = regex.compile(r"(?i)\b(?:Q|A|Question|Answer) ?\d*:\s*")


class ModelWriter:
    def __init__(self, model: LanguageModel, source: Text, seed: int) -> None:
        self.models = [model.signature]
        self._model, self._source, self._seed = model, source, seed

    def about(
        self, part: range, difficulty: Difficulty, attempt: int, is_free: Callable[[Answer], bool]
    ) -> Iterator[Draft]:
        """The model chooses what to ask, and then rules do. For another seed they go first."""
        picked = pick_answers(self._source, part, self._seed, difficulty)
        best = filter(is_free, picked[attempt * _PICKED_AT_ONCE :][:_PICKED_AT_ONCE])
        by_rule = (own for answer in best for own in self.for_answer(answer, difficulty, 0))
        if attempt:
            return by_rule
        chosen = self.own_choice(part, is_free)
        return chain(by_rule, chosen) if self._seed else chain(chosen, by_rule)

    def own_choice(self, part: range, is_free: Callable[[Answer], bool]) -> Iterator[Draft]:
        source, grammar = self._source, f'{_grammar("thing")} " " [^\\n]+'
        for at in self._sentences_to_ask_about(part):
            sentence, start = range(at, at + 1), source.sentences[at].start
            if is_free(Answer(start, start, sentence, "thing")):
                ask = leading_up_to(source, sentence, "reading.question")
                question, given = self._write(ask, grammar, sentence, barred=_LOOSE)
                if question and not stands_alone(source.vocabulary.tag_line(question)):
                    barred = _LOOSE | _PERSONAL
                    question, given = self._write(ask, grammar, sentence, barred=barred)
                if given and (key := place_key(source, at, question, given)):
                    yield labelled_draft(source, key, question)

    def _sentences_to_ask_about(self, part: range) -> list[int]:
        """Of a quotation the model asks only what was said, which is too much to answer."""
        fit = [
            at
            for at in part
            if _SHORTEST_SENTENCE <= len(tokens := self._source.tokens(at)) <= _LONGEST_SENTENCE
            and tokens[0].form != '"'
            and all(own.form != "?" for own in tokens[-2:])
        ]
        first = (
            random.Random(f"{self._seed} {part.start}").randint(0, len(fit)) if self._seed else 0
        )
        return fit[first:] + fit[:first]

    def for_answer(self, answer: Answer, difficulty: Difficulty, attempt: int) -> Iterator[Draft]:
        """A hard question starts as a plain one. Asked for outright, most are faulty."""
        source = self._source
        ask = prompt("asking.question", cue=_cue(source, answer), answer=answer.line(source))
        if question := self._write(ask, _grammar(answer.kind), answer.sentences, attempt)[0]:
            yield labelled_draft(source, answer, question)

    def harder(self, draft: Draft, attempt: int) -> Iterator[Draft]:
        """With its sentence in view the model would copy from it, so it sees the question alone.

        It changes little at a time, so a rewording is reworded. After a faulty one it starts again.
        """
        source, answer = self._source, draft.answer
        # `What is the reason` is wordier than `Why`, and no harder.
        grammar = _grammar("reason" if draft.opening == "why" else answer.kind)
        latest, count, seen = draft, _HINTS_AVOIDED, {"", draft.question}
        for _ in range(_REWORDINGS):
            if not (hints := nearest_hints(source, answer, latest.tokens)[:count]):
                return
            avoided = dict.fromkeys(own.lower for own in latest.tokens if own.lower in hints)
            fields = {"answer": answer.line(source), "hints": ", ".join(avoided)}
            ask = prompt("rewording.again", question=latest.question, **fields)
            question = self._write(ask, grammar, answer.sentences, attempt)[0]
            if question in seen or not self._asks_the_same(draft, question):
                count //= 2
                continue
            seen.add(question)
            yield (reworded := labelled_draft(source, answer, question))
            latest, count = (
                (reworded, count) if reworded.difficulty == "easy" else (draft, count // 2)
            )

    def _asks_the_same(self, draft: Draft, question: str) -> bool:
        key = draft.answer.line(self._source)
        pair = f"{draft.question} {key}.", f"{question} {key}."
        return load_entailment(ENTAILMENT).judge([pair])[0].implied >= _LEAST_ALIKE

    def _write(
        self,
        ask: Sequence[Message],
        grammar: str,
        sentences: range,
        attempt: int = 0,
        barred: frozenset[str] = frozenset(),
    ) -> tuple[str, str]:
        """The question, and the answer that follows it. Either may be empty."""
        passage = passage_of(self._source, self._source.part_of(sentences)).line
        barred |= _VAGUE.difference(lower_words(passage))
        reply = self._model.write(
            ask,
            most_tokens=_MOST_TOKENS,
            grammar=f"root ::= {grammar}",
            banned=self._source.ceiling.banned(passage) | barred,
            temperature=_TEMPERATURE if attempt else 0,
            seed=attempt,
        )
        lines = [unquoted(_LABEL.sub("", line)) for line in reply_lines(reply)]
        for line, following in zip(lines, [*lines[1:], ""], strict=False):
            question, mark, given = line.partition("?")
            if mark:
                return question + mark, given.strip() or following
        return "", ""


def _cue(source: Text, answer: Answer) -> str:
    """Its sentence, after any that it leans on, with the answer in square brackets."""
    key = answer.tokens(source)

    def marked(token: Tagged) -> Tagged:
        form = token.form.translate(_ROUND_BRACKETS)
        return token._replace(form="[" * (token == key[0]) + form + "]" * (token == key[-1]))

    first = with_what_it_leans_on(source, answer.sentences).start
    earlier = source.joined(range(first, answer.sentences.start))
    return Excerpt([marked(own) for own in (*earlier, *named_sentences(source, answer))]).line


def _grammar(kind: str) -> str:
    """No commas, since the model would fill them with asides."""
    return f'{_OPENINGS.get(kind, _ANY_OPENING)} [^\\n?,]+ "?"'
