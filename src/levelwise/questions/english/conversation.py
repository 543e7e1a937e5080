"""The turns in which the language model is given a text, up to the sentence that is at issue."""

from levelwise.languages.splitting.excerpt import Excerpt
from levelwise.languages.text import Text
from levelwise.models.language_model.prompts import phrase, prompt
from levelwise.models.language_model.protocol import Message
from levelwise.questions.answer import in_view
from levelwise.questions.draft import Draft


def leading_up_to(source: Text, sentences: range, name: str, /, **fields: object) -> list[Message]:
    """The ask of that name about the sentences, after a turn for each earlier one in view."""
    earlier = range(in_view(source, source.part_of(sentences)).start, sentences.start)
    runs = (*map(source.tokens, earlier), source.joined(sentences))
    first, *later = (Excerpt(run).line for run in runs)
    *passed, last = phrase("reading.first", text=first), *later
    *messages, ask = prompt(name, text=last, **fields)
    for line in passed:
        messages.append(prompt("reading.question", text=line)[-1])
        messages.append(Message(role="assistant", content=phrase("reading.passed_over")))
    return [*messages, ask]


def ask_to_choose(source: Text, draft: Draft, options: list[str]) -> list[Message]:
    fields = {"question": draft.question, "options": options}
    return leading_up_to(source, draft.answer.sentences, "reading.pick", **fields)
