"""True, false and not given. The tests that are marked run the real small models."""

from collections import Counter
from dataclasses import replace

import pytest
from reading_script import INVENTED, LIES, RESTATED

from levelwise import make_worksheet
from levelwise.models.encoders.entailment import Entailment, Verdict
from levelwise.tasks.portion import Portion
from levelwise.worksheet.replacing import replace_item
from levelwise.worksheet.requests import ItemRequest

from .reading import CHINESE, first_fault, material_of, task_of

pytest_plugins = ["stand_ins"]
models = pytest.mark.models
TEXT = "The harbour was built in 1950 by the town council. Ships bring wheat from Canada."
UNCLEAR = "It is not clear by itself who or what is meant."
GUESSED = "It can be answered without the text."
GIVEN = "The text may say whether this is so."


@models
@pytest.mark.parametrize(
    ("statement", "answer", "fault"),
    [
        ("The harbour dates from 1950.", "true", ""),
        ("The harbour dates from 1980.", "false", ""),
        ("The harbour is popular with tourists.", "not_given", ""),
        ("The harbour dates from 1980.", "true", "The text does not seem to say this."),
        ("The harbour dates from 1950.", "false", "The text does not seem to contradict this."),
        ("Wheat arrives in Canadian boats or ships.", "not_given", GIVEN),
        ("Most cats like warm milk.", "not_given", "It is not about the text's people and things."),
        ("The harbour was built in 1980 by the council.", "false", "It copies the text's words."),
        ("It dates from 1950.", "true", UNCLEAR),
        ("The council paid for them.", "true", UNCLEAR),
        ("The woman built a harbour.", "true", UNCLEAR),
        ("The port dates from 1950.", "true", UNCLEAR),
        ("The harbour is also old.", "true", UNCLEAR),
        ("The harbour might be old.", "true", "It only says what may be so."),
        ("The council erected a harbour.", "true", "Above the level: erected."),
        ("The harbour is " + "very " * 14 + "old.", "true", "It is not one short sentence."),
    ],
)
def test_faults(model, statement, answer, fault):
    model.on("", "Unknown")
    model.on("Claim:", "Unknown" if answer == "not_given" else answer)
    material = material_of(TEXT, "A2")
    assert first_fault("not_given", material, statement=statement, answer=answer) == fault


@pytest.mark.parametrize(
    ("answer", "support", "verdict", "passes"),
    [
        ("true", 0.95, "Unknown", True),
        ("true", 0.7, "True", True),
        ("true", 0.7, "Unknown", False),
        ("true", 0.4, "True", False),
        ("false", 0.95, "True", True),
        ("false", 0.7, "False", False),
    ],
)
def test_the_language_model_settles_a_doubt(
    model, stand_ins, monkeypatch, answer, support, verdict, passes
):
    found = Verdict(support * (answer == "false"), support * (answer == "true"), 1 - support)
    monkeypatch.setattr(Entailment, "judge", lambda self, pairs: [found] * len(pairs))
    model.on("", "Unknown")
    model.on("Claim:", verdict)
    fields = {"statement": "The harbour is old.", "answer": answer}
    assert (first_fault("not_given", material_of(TEXT), **fields) == "") == passes


@pytest.mark.parametrize(
    ("statement", "answer", "guess", "fault"),
    [
        ("The vault dates from 2008.", "true", "True", GUESSED),
        ("The vault dates from 2008.", "true", "False", ""),
        ("The vault dates from 2009.", "false", "False", GUESSED),
        ("The vault dates from 2009.", "false", "True", ""),
        ("The workers wear special clothes.", "not_given", "True", GUESSED),
    ],
)
def test_common_sense_must_not_give_the_key(
    article, model, stand_ins, statement, answer, guess, fault
):
    model.on(f"^{statement}", guess)
    fields = {"statement": statement, "answer": answer}
    assert first_fault("not_given", material_of(article), **fields) == fault


@models
def test_what_another_portion_says_is_given(model):
    model.on("", "Unknown")
    first, claim = "Ana opened a bakery in Leeds.", "Ana's bakery sells cakes."
    for rest, fault in (("Her bakery sells cakes and pies.", GIVEN), ("Leeds is a big city.", "")):
        whole = material_of(f"{first}\n\n{rest}")
        material = replace(whole, text=Portion(whole.text, 0, len(first)))
        assert first_fault("not_given", material, statement=claim, answer="not_given") == fault


@pytest.mark.parametrize(
    "lie",
    [
        "The rooms are not kept cold.",
        "The rooms are n't kept cold.",
        "The rooms are always warm.",
    ],
)
def test_a_lie_does_not_show_by_its_form(model, stand_ins, monkeypatch, lie):
    true = "The rooms are kept very cold."
    monkeypatch.setitem(LIES, true, lie)
    [item] = task_of("true_false", "Machines cool the rooms to minus 18 degrees.", 1).items
    assert item.statement == true


@models
def test_a_lie_must_rule_out_its_correction(model):
    model.on("", "Unknown")
    model.on("Claim:", lambda ask: str("1980" not in ask))
    fields = {"statement": "The harbour dates from 1980.", "is_true": False}
    for correction, fault in (
        ("The harbour dates from 1950.", ""),
        ("The council made a harbour.", "It and its correction could both be true."),
    ):
        assert (
            first_fault("true_false", material_of(TEXT), **fields, correction=correction) == fault
        )


@pytest.mark.parametrize("seed", range(3))
def test_the_three_answers_are_balanced(article, stand_ins, seed):
    items = task_of("not_given", article, 6, seed=seed).items
    counts = Counter(item.answer for item in items)
    assert len(items) == 6 and len(counts) == 3 and max(counts.values()) <= 3
    for item in items:
        source = INVENTED if item.answer == "not_given" else RESTATED
        assert (item.correction or item.statement) in source.values()
        assert (item.answer == "false") == bool(item.correction)
    assert len({item.correction or item.statement for item in items}) == 6


@pytest.mark.parametrize(
    ("sentence", "is_loose"),
    [("On the stroke of twelve she awoke.", True), ("The fox ate his dinner.", False)],
)
def test_a_thing_is_not_a_she(sentence, is_loose):
    text = material_of(sentence).text
    assert text.language.discourse.has_loose_pronoun(text.tokens(0)) == is_loose


def test_without_sound_lies_it_is_not_all_true(article, model, stand_ins):
    model.on(f"^({'|'.join(LIES.values())})", "False")
    assert len(task_of("true_false", article, 5).items) == 1


def test_a_statement_opens_with_no_pronoun(model, stand_ins, monkeypatch):
    grammars, write = [], model.write
    monkeypatch.setattr(
        model, "write", lambda *own, **how: grammars.append(how["grammar"]) or write(*own, **how)
    )
    model.on("Avoid:", "Ana's shop is a success.")
    task_of("true_false", "Ana opened a shop. She soon had many happy customers.", 1)
    assert '"Ana"' in grammars[0] and '"She"' not in "".join(grammars)


@pytest.mark.parametrize(
    ("text", "true", "false"),
    [
        (CHINESE, "王明起得很早。", "王明起得很晚。"),
        ("王明每天早上六點起床，先去公園跑步。", "王明起得很早。", "王明起得很晚。"),
        ("李老師每天買三個蘋果給學生。", "李老師常常買水果。", "李老師很少買水果。"),
    ],
)
def test_chinese_statements_are_in_the_texts_script(model, stand_ins, text, true, false):
    plain = material_of(text, "HSK3").language.plain
    model.on("", "Unknown")
    model.on("不要用", plain(f"对：{true}\n错：{false}"))
    model.on("句子：", lambda ask: str(plain(true) in ask))
    [item] = task_of("true_false", text, 1, "HSK3").items
    assert (item.statement, item.is_true, item.correction) == (false, False, true)


@pytest.mark.parametrize("index", range(2))
def test_a_replacement_keeps_the_balance(article, stand_ins, index):
    fields = {"word_count": 0, "questions": 0, "exercises": {"true_false": 2}}
    sheet = make_worksheet(article, level="B1", **fields)
    request = ItemRequest(level="B1", worksheet=sheet, part="true_false", index=index)
    new = replace_item(request)
    assert (new.is_true, new in request.items) == (request.item.is_true, False)
