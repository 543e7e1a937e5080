"""Which words a sheet teaches."""

from unittest.mock import Mock

import pytest

from levelwise import Question, profile_text
from levelwise.languages.chinese import CHINESE
from levelwise.languages.text import Text
from levelwise.models.choice import BUILT_IN
from levelwise.tasks.entries import Entry
from levelwise.tasks.material import Material
from levelwise.tasks.request import ClassRequest
from levelwise.worksheet import vocabulary
from levelwise.worksheet.requests import WorksheetRequest
from levelwise.worksheet.vocabulary import find_targets, text_of
from levelwise.worksheet.words import Target


def targets(**fields):
    request = WorksheetRequest.parse(**fields)
    return find_targets(request, text_of(request))


def test_the_words_are_new_and_matter_to_the_text(article):
    words = [target.word for target in targets(text=article, level="A2")]
    assert len(words) == 8
    assert "vault" in words
    assert set(words) <= set(profile_text(article, level="A2").above) - {"arctic"}
    assert "vault" not in [t.word for t in targets(text=article, level="A2", known=["vault"])]


def test_own_words_take_their_part_of_speech_from_the_text(article):
    seal, book = targets(text=article, words=["Melt", "melt", "book:verb"], level="A2")
    assert (seal.word, seal.part, bool(seal.contexts)) == ("melt", "verb", True)
    assert (book.word, book.part, book.contexts) == ("book", "verb", [])


@pytest.mark.parametrize("typed", ["花:verb", "花：动词", "花（动）"])
def test_a_chinese_word_is_taught_without_the_name_of_its_part_of_speech(typed):
    [plain], [verb] = (targets(words=[word], level="HSK3") for word in ("花", typed))
    assert verb == plain._replace(part="verb")


@pytest.mark.parametrize(("part", "meaning"), [("verb", "to spend"), ("noun", "flower")])
def test_a_chinese_word_s_part_of_speech_narrows_its_senses(part, meaning):
    assert CHINESE.dictionary.senses("花", part)[0].wording.startswith(meaning)


def test_variants_move_the_sentences_and_keep_the_words(article):
    def request(variant):
        return WorksheetRequest.parse(text=article, level="A2", variant=variant)

    variants = ("easier", None, "harder")
    assert [request(own).sentences_for("seed").level for own in variants] == ["A1", "A2", "B1"]
    assert targets(text=article, level="A2", variant="easier") == targets(text=article, level="A2")


def test_new_examples_keep_the_entry_s_part_of_speech_and_meaning(monkeypatch):
    build = Mock(return_value=Mock(sentences=[]))
    monkeypatch.setattr(vocabulary, "build_sentences", build)
    entry = Entry(word="book", part_of_speech="verb", level="A1", meaning="to keep a place")
    vocabulary.with_sentences(entry, Material(ClassRequest(level="A2"), Text(""), BUILT_IN))
    assert build.call_args.args[0].keywords == ["book:verb"]
    assert build.call_args.kwargs["meaning"] == ("book", "to keep a place")


def test_a_currency_and_a_piece_of_a_name_are_not_taught():
    text = "Gene Kelly paid 500 yen for a lantern. The yen was weak, so the lantern was cheap."
    words = [target.word for target in targets(text=text, level="A2")]
    assert ("lantern" in words, {"yen", "gene"} & set(words)) == (True, set())


@pytest.mark.parametrize(
    ("word", "in_a_phrase", "alone"),
    [
        ("grant", "We take clean water for granted.", "The king granted her wish."),
        ("scheme", "It is small in the scheme of things.", "They have a new scheme."),
        ("stick", "A door sticks out of the hill.", "She sticks a stamp on it."),
        ("wrap", "Let us wrap it up now.", "Let us wrap the gift."),
        ("motor", "We went to a motor show.", "The boat has a motor."),
        ("isolate", "The farm is very isolated.", "Doctors isolate sick people."),
    ],
)
def test_a_word_is_taught_only_from_a_use_that_is_no_part_of_a_phrase(word, in_a_phrase, alone):
    def contexts(text):
        return [own.contexts for own in targets(text=text, level="A2") if own.word == word]

    assert contexts(f"{in_a_phrase} We saw a tunnel.") == []
    assert contexts(f"{in_a_phrase} {alone}") == [[alone]]


def test_a_word_s_part_of_speech_is_that_of_its_sentences():
    text = "They register the cars. Then she went into the stable. The register is long."
    text += " I read the register."
    found = {own.word: own for own in targets(text=text, level="A2")}
    assert (found["stable"].part, found["register"].part) == ("noun", "noun")
    assert found["register"].contexts[0] == "The register is long."


def test_a_rare_word_is_taught_only_if_the_text_leans_on_it():
    once = "We saw a tunnel and a dragoon."
    assert [own.word for own in targets(text=once, level="A2")] == ["tunnel"]
    assert "dragoon" in [own.word for own in targets(text=f"{once} A dragoon ran.", level="A2")]


def test_a_word_that_a_question_needs_is_taught_first(saved_sheet):
    request = WorksheetRequest.parse(
        text="We saw a tunnel. We saw wheat.", level="A2", word_count=1
    )
    for word in ("tunnel", "wheat"):
        question = Question(**saved_sheet["questions"][0]).model_copy(update={"answer": word})
        assert find_targets(request, text_of(request), [question])[0].word == word


@pytest.mark.models
@pytest.mark.parametrize(("word", "level"), [("umbrella", "B1"), ("医院", "HSK3")])
def test_the_dictionary_s_example_is_checked_and_used(word, level, monkeypatch):
    silent = Mock(models=[], **{"propose.return_value": []})
    monkeypatch.setattr("levelwise.sentences.job.writers_for", lambda *_: [silent])

    def examples(**fields):
        request = ClassRequest(level=level, **fields)
        material = Material(request, Text(word, request), BUILT_IN)
        taught = vocabulary.teach(Target(word, level, None, []), material)
        return [own.text for own in taught.sentences]

    assert examples() == [Text(word).language.dictionary.example(word)]
    assert examples(word_list={word: level}) == []
