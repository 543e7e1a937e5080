"""The readers' and generators' networks, seeded and a few units wide."""

import math

import pytest
import torch

from levelwise.lab.gao.data.made_up import made_up_corpus
from levelwise.lab.gao.generators.generator import Generator
from levelwise.lab.gao.generators.inputs import Examples, commonest_words
from levelwise.lab.gao.generators.prompts import Prompt
from levelwise.lab.gao.generators.variants import VARIANTS
from levelwise.lab.gao.readers.inputs import Wordbook
from levelwise.lab.gao.readers.reader import Reader
from levelwise.lab.gao.recipes import FULL, SMOKE
from levelwise.networks.beam_search import beam_search
from levelwise.networks.pointer_generator import Choice
from levelwise.networks.proximity_hints import ProximityHints
from levelwise.networks.question_generator import END, UNKNOWN
from levelwise.networks.recurrent import Bidirectional

WORDS = ["Anna", "built", "the", "mill", "in", "1901", "."]
PROMPT = Prompt(WORDS, range(5, 6), "easy")
QUESTION = ["When", "was", "the", "mill", "built", "?"]


def generator(variant):
    settings = SMOKE.generator.model_copy(update={"variant": variant, "encoder_layers": 2})
    return Generator(settings, ["when", "was", "the", "?"])


def scores(model, *prompts):
    examples = Examples(model.vocabulary, prompts, [QUESTION] * len(prompts))
    questions = torch.tensor([example.question for example in examples.all])
    return model.network(examples.tensors(examples.all, model.device), questions).detach()


def test_reading_both_ways_matches_pytorch_on_packed_sequences():
    ours, theirs = Bidirectional(3, 4, 0.0), torch.nn.LSTM(3, 4, bidirectional=True)
    leftward = {f"{name}_reverse": value for name, value in ours.leftward.state_dict().items()}
    theirs.load_state_dict({**ours.rightward.state_dict(), **leftward})
    words = torch.randn(1, 5, 3)
    read = ours(words, torch.tensor([[True, True, True, False, False]]))
    torch.testing.assert_close(read[0, :3], theirs(words[0, :3])[0])


@pytest.mark.parametrize("kind", ["bidaf", "rnet"])
@pytest.mark.parametrize("recipe", [SMOKE, FULL], ids=["smoke", "full"])
def test_a_reader_uses_every_weight_and_ignores_padding(kind, recipe):
    reader = Reader(
        recipe.reader.model_copy(update={"kind": kind, "vectors": "random", "width": 8})
    )
    item = made_up_corpus().dev[0]
    longer = item._replace(context=item.context * 3, question=item.question * 4)
    book = Wordbook([item, longer], "random")
    alone = reader.log_probabilities(book, book.examples[:1])[2]
    together = reader.log_probabilities(book, book.examples)[2]
    torch.testing.assert_close(alone[0], together[0])
    reader.network.train()
    for weight in reader.network.parameters():
        torch.nn.init.normal_(weight, std=0.1)
    reader.log_probabilities(book, book.examples)[2].sum().backward()
    matrices = [(name, p) for name, p in reader.network.named_parameters() if p.dim() > 1]
    assert [name for name, matrix in matrices if not matrix.grad.any()] == []


def test_distances_are_zero_inside_the_answer():
    assert Prompt(WORDS, range(2, 4), "easy").distances == [2, 1, 0, 0, 1, 2, 3]


@pytest.mark.parametrize(
    ("kind", "rows"),
    [("answer", [0, 1, 1, 1]), ("qwph", [0, 3, 20, 20]), ("dlph", [21, 24, 41, 41])],
)
def test_hints_for_a_hard_question(kind, rows):
    hints = ProximityHints(kind, 2)
    assert hints(torch.tensor([[0, 3, 20, 35]]), torch.tensor([1]))[0].equal(
        hints.table.weight[rows]
    )


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_variant_sees_what_the_paper_gives_it(variant):
    model = generator(variant)
    plain, flipped = scores(model, PROMPT), scores(model, PROMPT.flipped())
    moved = scores(model, PROMPT._replace(answer=range(1)))
    assert plain.equal(moved) == (variant == "L2A")
    assert plain.equal(flipped) == (variant in ("L2A", "Ans", "QWPH"))


def test_a_generator_ignores_padding():
    model, longer = generator("DLPH-GDC"), PROMPT._replace(words=WORDS * 3)
    torch.testing.assert_close(scores(model, PROMPT)[0], scores(model, PROMPT, longer)[0])


def test_a_word_is_written_or_copied_from_any_of_its_places():
    choice = Choice(
        written=torch.tensor([[[0.0, 0.1, 0.2]]]) / 0.3,
        copied=torch.tensor([[[0.1, 0.25, 0.35]]]) / 0.7,
        writes=torch.tensor([[[0.3]]]),
    )
    ids = torch.tensor([[2, 4, 4]])
    expected = [0.0, 0.1, 0.3, 0.0, 0.6, 0.0]
    assert choice.of_all(ids)[0, 0].tolist() == pytest.approx(expected)
    each = [choice.of(torch.tensor([[word]]), ids).item() for word in range(6)]
    assert each == pytest.approx(expected)


def test_words_outside_the_vocabulary_come_back_from_the_sentence():
    vocabulary = generator("Ans").vocabulary
    ids = vocabulary.ids(["When", "was", "ANNA", "born"], PROMPT)
    assert ids == [END + 1, END + 2, END + 5, UNKNOWN]
    assert vocabulary.spell(ids[:3], PROMPT) == ["when", "was", "Anna"]


def test_a_title_s_capital_does_not_spread():
    vocabulary, prompt = generator("Ans").vocabulary, PROMPT._replace(words=["See", "When", "Was"])
    assert vocabulary.spell(vocabulary.ids(["when"], prompt), prompt) == ["when"]


def test_the_vocabulary_has_each_word_in_its_usual_case():
    questions = [["Who", "saw", "Paris"], ["Who", "left", "Paris"], ["Paris", "?"]]
    assert commonest_words(questions, 2) == ["Paris", "who"]


def search(table, beam):
    """Over words whose chances depend on the last word alone. 0 starts and 1 ends."""
    scores = torch.tensor(table).log()
    state = [torch.zeros(1, 1)]
    return beam_search(lambda last, s: (scores[last], s), state, beam, start=0, end=1)[0]


def test_a_wider_beam_finds_what_a_greedy_search_misses():
    table = [
        [0, 0, 0.6, 0.4, 0],
        [0, 1, 0, 0, 0],
        [0, 0.36, 0.32, 0, 0.32],
        [0, 1, 0, 0, 0],
        [0, 0.4, 0.3, 0, 0.3],
    ]
    assert (search(table, 1), search(table, 3)) == ([2], [3])


def test_a_search_does_not_loop():
    assert search([[0, 0, 1], [0, 1, 0], [0, math.exp(-9), 1]], 1) == [2, 2, 2]
