"""Making a worksheet, and revising its items."""

import json
from unittest.mock import Mock

import pytest

from levelwise import InputError, Question, Worksheet, make_worksheet, profile_text
from levelwise.core.worksheet import Entry, Gap, Jumble, Pair
from levelwise.core.worksheet_requests import ItemRequest, WorksheetRequest
from levelwise.languages.chinese import CHINESE
from levelwise.languages.text import Text
from levelwise.models.choice import BUILT_IN
from levelwise.tasks import KINDS
from levelwise.tasks.material import Material
from levelwise.worksheet import vocabulary
from levelwise.worksheet.job import profile_of
from levelwise.worksheet.revising import check_item, replace_item
from levelwise.worksheet.saved import as_worksheet, parse_saved
from levelwise.worksheet.vocabulary import find_targets

models = pytest.mark.models


def targets(**fields):
    request = WorksheetRequest.parse(**fields)
    return find_targets(request, profile_of(request))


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


@pytest.mark.parametrize(
    ("keyword", "word"),
    [("book:verb", "book"), ("book (v)", "book"), ("花：动词", "花"), ("book:other", "book")],
)
def test_saved_sentences_are_headed_by_the_bare_keyword(saved_sheet, keyword, word):
    fields = {"format": 1, "signature": saved_sheet["signature"], "shortfall": None}
    line = json.dumps({**fields, "keywords": [keyword], "sentences": []})
    sheet = as_worksheet(parse_saved(f" {line}\n\n{line}\n", "saved.jsonl"))
    assert [entry.word for entry in sheet.vocabulary] == [word, word]


def test_paragraphs_are_numbered_without_the_headings():
    text = "Bees\n\nBees make\nhoney.\n\nIn winter\n\nThey rest."
    paragraphs = Text(text).paragraphs
    assert paragraphs.all == [
        (None, "Bees"),
        (1, "Bees make honey."),
        (None, "In winter"),
        (2, "They rest."),
    ]
    assert paragraphs.number_at(text.index("rest")) == 2


@pytest.mark.parametrize("line", ["Then he said,", "“But I—”", "他说："])
def test_a_line_that_runs_on_is_no_heading(line):
    assert Text(f"{line}\n\nCome in.").paragraphs.all == [(1, line), (2, "Come in.")]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "nothing to teach"),
        ({"words": ["图书馆"]}, "not English"),
        ({"words": ["library"], "level": "HSK2"}, "not Chinese"),
        ({"words": ["<b>"]}, "The word '<b>' is not an English word"),
        ({"words": ["cat"] * 101}, "limit is 100"),
        ({"words": ["cat"], "exercises": ["maze"]}, "no exercise 'maze'"),
        ({"words": ["cat"], "variant": "medium"}, "variant cannot be"),
    ],
)
def test_bad_requests(fields, message):
    with pytest.raises(InputError, match=message):
        make_worksheet(**{"level": "A2", **fields})


def test_variants_move_the_sentences_and_keep_the_words(article):
    def request(variant):
        return WorksheetRequest.parse(text=article, level="A2", variant=variant)

    variants = ("easier", None, "harder")
    assert [request(own).sentences_for("seed").level for own in variants] == ["A1", "A2", "B1"]
    assert targets(text=article, level="A2", variant="easier") == targets(text=article, level="A2")


def gap(sentence):
    before, answer, after = sentence.split("*")
    return Gap(before=before, answer=answer, after=after)


def jumble(*parts, space=" "):
    return Jumble(parts=sorted(parts), answers=[space.join(parts)])


TEXT = "The harbour opened in 1950. Ships bring wheat from Canada."
UMBRELLA = gap("It rained, so I opened my *umbrella*.")
SOFA = Pair(word="sofa", meaning="a long soft seat for several people")


@models
@pytest.mark.parametrize(
    ("kind", "item", "others", "is_faulty"),
    [
        ("gap_fill", gap("Bread is made from *flour*."), [UMBRELLA], False),
        ("gap_fill", gap("I bought a new *jacket* today."), [UMBRELLA], True),
        ("gap_fill", gap("下雨了，别忘了带*雨伞*。"), [gap("我生病了，要去看*医生*。")], False),
        ("gap_fill", gap("我很喜欢吃*苹果*。"), [gap("猴子喜欢吃*香蕉*。")], True),
        ("matching", Pair(word="melt", meaning="turn from solid to liquid"), [SOFA], False),
        ("matching", Pair(word="couch", meaning="a seat for more than one person"), [SOFA], True),
        ("matching", Pair(word="storage", meaning="the act of storing"), [], True),
        ("ordering", jumble("She", "wants", "to buy", "a bag", "of rice."), [], False),
        ("ordering", jumble("We", "saw", "a cat", "and", "a dog", "today."), [], True),
        ("ordering", jumble("他", "把", "门", "关上了。", space=""), [], False),
        ("ordering", jumble("我", "明天", "去", "北京。", space=""), [], True),
    ],
)
def test_each_exercise_has_its_checks(kind, item, others, is_faulty):
    level = "A2" if item.text.isascii() else "HSK3"
    material = Material(WorksheetRequest.parse(text=TEXT, level=level), [], [], set(), BUILT_IN)
    assert any(KINDS[kind].faults(item, others, material)) is is_faulty


@pytest.fixture(scope="module")
def sheet(article):
    steps = []
    made = make_worksheet(
        article,
        level="A1",
        words=["tunnel", "wheat", "protect"],
        exercises={"matching": 2, "gap-fill": 2, "ordering": 1, "true_false": 2},
        questions=4,
        progress=lambda done, total: steps.append(done / total),
    )
    assert (steps[0], steps[-1], sorted(steps)) == (0, 1, steps)
    return made


@models
def test_a_sheet_from_a_text(sheet):
    assert (sheet.title, sheet.text_level) == (sheet.text.split("\n")[0], "B1")
    assert "well above this A1 class" in sheet.notes[0]
    assert "WordNet" in sheet.credits[0]
    assert [exercise.kind for exercise in sheet.exercises] == list(KINDS)
    assert {item.is_true for item in sheet.exercises[-1].items} == {True, False}
    starts = [question.answer_start for question in sheet.questions]
    assert (len(starts), starts) == (4, sorted(starts))
    printed = [example.text for entry in sheet.vocabulary for example in entry.examples]
    printed += [item.text for exercise in sheet.exercises[1:3] for item in exercise.items]
    assert len(set(printed)) == len(printed) >= 6
    taught = [entry.word for entry in sheet.vocabulary]
    assert profile_text("\n".join(printed), level="A1", known=taught).above == []


def item_request(sheet, part):
    return ItemRequest(level="A1", worksheet=sheet, part=part, index=0, seed=1)


@models
@pytest.mark.parametrize("part", ["vocabulary", *KINDS, "questions"])
def test_what_was_made_passes_when_checked_again(sheet, part):
    assert check_item(item_request(sheet, part)) == []


@models
@pytest.mark.parametrize("part", ["vocabulary", "true_false", "questions"])
def test_a_replacement_is_new(sheet, part):
    request = item_request(sheet, part)
    new = replace_item(request)
    assert type(new) is type(request.item)
    assert new not in request.items


@models
@pytest.mark.parametrize(
    ("part", "changes", "warning"),
    [
        ("questions", {"question": "Where did he go?"}, "unclear pronoun"),
        ("questions", {"answer": "a zebra"}, "not in the text"),
        ("vocabulary", {"word": "zebra"}, "a keyword is missing"),
        ("gap_fill", {"after": " notwithstanding the controversy."}, "outside the level"),
    ],
)
def test_a_bad_edit_is_warned_about(sheet, part, changes, warning):
    request = item_request(sheet.model_copy(deep=True), part)
    for name, value in changes.items():
        setattr(request.item, name, value)
    assert warning in " ".join(check_item(request))


@models
def test_a_chinese_text_and_its_easier_version(command, write, tmp_path):
    text = write(
        "课文.txt", "周末\n\n周末我去博物馆参观。博物馆里有很多古代的艺术品，我拍了很多照片。"
    )
    out = tmp_path / "sheet.json"
    options = ["--level", "hsk3", "--word-count", 2, "--exercises", "matching=2,gap-fill=2"]
    done = command("worksheet", text, *options, "--also", "easier", "-o", out, scripted=True)
    usual, easier = (
        Worksheet(**json.loads(path.read_bytes())) for path in (out, out.with_stem("sheet-easier"))
    )
    assert "need an English text" in done.stderr
    assert (usual.questions, usual.exercises[0].kind) == ([], "matching")
    museum = usual.vocabulary[0]
    assert (museum.word, museum.pinyin, museum.meaning) == ("博物馆", "bówùguǎn", "museum")
    assert "bówùguǎn" in museum.examples[0].pinyin.lower()
    assert [entry.word for entry in easier.vocabulary] == [entry.word for entry in usual.vocabulary]
    assert profile_text(easier.vocabulary[0].examples[0].text, level="HSK2").above == ["博物馆"]


def test_new_examples_keep_the_entry_s_part_of_speech_and_meaning(monkeypatch):
    build = Mock()
    monkeypatch.setattr(vocabulary, "build_sentences", build)
    entry = Entry(word="book", part_of_speech="verb", level="A1", meaning="to keep a place")
    vocabulary.with_examples(WorksheetRequest.parse(words=["x"], level="A2"), entry, None, BUILT_IN)
    assert build.call_args.args[0].keywords == ["book:verb"]
    assert build.call_args.kwargs["meaning"] == ("book", "to keep a place")


def test_a_currency_and_a_piece_of_a_name_are_not_taught():
    text = "Gene Kelly paid 500 yen for a lantern. The yen was weak, so the lantern was cheap."
    words = [target.word for target in targets(text=text, level="A2")]
    assert ("lantern" in words, {"yen", "gene"} & set(words)) == (True, set())


def test_a_word_that_a_question_needs_is_taught_first(saved_sheet):
    request = WorksheetRequest.parse(
        text="We saw a tunnel. We saw wheat.", level="A2", word_count=1
    )
    for word in ("tunnel", "wheat"):
        question = Question(**saved_sheet["questions"][0]).model_copy(update={"answer": word})
        assert find_targets(request, profile_of(request), [question])[0].word == word


@models
def test_a_translation_in_the_word_list_is_on_the_sheet(write, monkeypatch):
    monkeypatch.setattr(vocabulary, "build_sentences", lambda *_, **__: Mock(sentences=[]))
    words = write("words.csv", "Word;Translation\nwheat;blé\ntunnel;\n")
    sheet = make_worksheet(words=words, level="A2", exercises=[])
    assert [entry.translation for entry in sheet.vocabulary] == ["blé", None]


@models
def test_the_note_on_a_hard_text_counts_taught_words_as_known(article):
    fields = {"level": "A1", "word_count": 0, "exercises": [], "questions": 0}
    notes = [
        make_worksheet(article, known=own, **fields).notes[0] for own in ([], ["seed", "vault"])
    ]
    assert notes[0] < notes[1]


@models
def test_versions_with_other_questions_teach_the_same_words(article, monkeypatch):
    monkeypatch.setattr(vocabulary, "build_sentences", lambda *_, **__: Mock(sentences=[]))
    fields = {"level": "A2", "exercises": [], "questions": 6}
    sheets = [make_worksheet(article, variant=own, **fields) for own in (None, "easier", "harder")]
    assert sheets[1].questions != sheets[2].questions
    assert len({tuple(entry.word for entry in sheet.vocabulary) for sheet in sheets}) == 1
