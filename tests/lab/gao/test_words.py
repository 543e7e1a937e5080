"""The experiment's words, sentences and word vectors."""

import pytest

from levelwise.lab.gao.data.vectors import word_vectors
from levelwise.lab.gao.data.words import join_words, split_words
from levelwise.lab.gao.generators.prompts import prompt_at

CONTEXT = "Dr. Ode kept bees. She sold the honey in St. Ives, by the sea."


@pytest.mark.models
def test_pretrained_vectors_put_like_words_together():
    king, queen, spoon = word_vectors(["King", "queen", "spoon"], "pretrained")
    assert king @ queen > king @ spoon + 0.2


def test_an_answers_sentence_is_found():
    prompt = prompt_at(CONTEXT, 41, 49, "easy")
    assert join_words(prompt.words) == "She sold the honey in St. Ives, by the sea."
    assert [prompt.words[place] for place in prompt.answer] == ["St", ".", "Ives"]
    assert join_words(prompt_at(CONTEXT, 13, 22, "easy").words) == CONTEXT


@pytest.mark.parametrize(
    "text", ["Why didn't Ode's \"Bees\" (1901) cost $1,000.50?", "Is the U.S. well-known, or 5%?"]
)
def test_words_join_up_again(text):
    assert join_words(split_words(text)) == text


def test_a_long_sentence_is_given_whole():
    """A published run stores its questions as places in these sentences."""
    sentence = f"The school taught {'Ann Lee, Bo Chen, ' * 50}and Cy."
    assert join_words(prompt_at(f"{sentence} It shut.", 4, 10, "easy").words) == sentence
