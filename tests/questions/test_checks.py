"""Picking, checking and choosing questions, without the pretrained models."""

from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import pytest

from levelwise import InputError, write_questions
from levelwise.core.loop import propose_check_choose
from levelwise.languages.english.tagger import tag_sentence
from levelwise.languages.grading.ceiling import Ceiling
from levelwise.languages.splitting.excerpt import Excerpt
from levelwise.languages.text import Text
from levelwise.questions.answer import locate, passage_of
from levelwise.questions.choosers import GivenAnswers, WholeText, differs_from_easy_ones
from levelwise.questions.difficulty.hints import nearest_hints
from levelwise.questions.draft import analyse
from levelwise.questions.english.answers.askability import askability
from levelwise.questions.english.answers.picking import pick_answers
from levelwise.questions.english.checks import RULES, content, fit, wording
from levelwise.questions.english.checks.content import keeps_the_answer_back
from levelwise.questions.english.checks.fit import fits_the_answer
from levelwise.questions.english.checks.wording import has_clear_pronouns, is_within_level
from levelwise.questions.english.references import name_the_pronoun
from levelwise.questions.search import search_text
from levelwise.questions.writers.quick.phrasing import tidied
from levelwise.questions.writers.quick.spelling import Disguise, restore_capitals

SOURCE = Text(
    "Maria Lopez painted a mural in Seville. "
    "In 2019, Maria sold her old car to a neighbour because petrol was expensive."
)


def draft(question, answer):
    return analyse(SOURCE, locate(SOURCE, answer), question)


@pytest.mark.parametrize(
    ("question", "answer", "reason"),
    [
        ("When did Maria sell her old car?", "2019", None),
        ("Why did Maria sell her car?", "because petrol was expensive", None),
        ("Who painted a mural in Seville?", "Maria Lopez", None),
        ("Maria sold her car in", "2019", "not a well-formed question"),
        ("When did Maria sold her car?", "2019", "ungrammatical"),
        ("When Maria sold her car?", "2019", "ungrammatical"),
        ("Who did Maria sold her car to?", "Maria Lopez", "ungrammatical"),
        ("When did she sell the car?", "2019", "an unclear pronoun"),
        ("When did Maria sell this car?", "2019", "an unclear pronoun"),
        ("When did Maria sell it?", "2019", "an unclear pronoun"),
        ("Which Lopez painted a mural?", "Maria Lopez", "gives its answer away"),
        ("What year did Maria sell her car in 2019?", "2019", "gives its answer away"),
        ("What was the painter of the mural?", "Maria Lopez", "the key does not fit the question"),
        ("Who was the painter of the mural?", "Maria Lopez", None),
        ("Where did Maria sell her car?", "2019", "the key does not fit the question"),
        ("What is the main idea of the text?", "a mural", "too general"),
        ("What did Maria do?", "a mural", "too general"),
        ("When did Pedro sell the car?", "2019", "a name or number that is not in the passage"),
        ("When did Maria sell her olld car?", "2019", "a misspelt word"),
        ("To whom did Maria sell her car to?", "a neighbour", "ungrammatical"),
        ("What is one thing Maria sold in 2019?", "her old car", "a second answer"),
        ("Who was a painter of the mural?", "Maria Lopez", "a second answer"),
        ("What did Maria say about her car?", "because petrol was expensive", "a second answer"),
        ("What has Maria had no car since?", "2019", "not a well-formed question"),
        ("Which group bought the car that she sold?", "a neighbour", "an unclear pronoun"),
        ("Which city has a mural by Maria?", "Seville", None),
        ("Who is the person who painted a mural?", "Maria Lopez", None),
        ("When did Maria not sell her car?", "2019", "assumes what the text does not say"),
        ("Who sold her old car to?", "a neighbour", "ungrammatical"),
        ("What other thing did Maria sell in 2019?", "her old car", "an unclear pronoun"),
        ("When did the woman sell her old car?", "2019", "an unclear pronoun"),
        ("What did Maria think about her car?", "2019", "the key does not fit the question"),
        ("What did Maria do in 2019?", "her old car", "the key does not fit the question"),
        ("Why did Maria sell in 2019?", "her old car", "the key does not fit the question"),
        ("How did Maria sell in 2019?", "her old car", "the key does not fit the question"),
    ],
)
def test_rules(question, answer, reason):
    reasons = (rule(SOURCE, draft(question, answer)) for rule in RULES)
    assert next(filter(None, reasons), None) == reason


@pytest.mark.parametrize(
    ("question", "answer", "reason"),
    [
        ("Which groups help the farmers?", "Oxfam and the UN", None),
        (
            "What did the study measure?",
            "a link between rain",
            "the key is only part of the answer",
        ),
        ("What did the study measure?", "a link between rain and prices", None),
        ("Who helps farmers in Brazil?", "Oxfam and the UN", None),
        ("What did the study find?", "a link between rain and prices", "a second answer"),
        (
            "Who helps farmers in Peru?",
            "Oxfam and the UN",
            "a name or number that is not in the passage",
        ),
    ],
)
def test_rules_on_news(question, answer, reason):
    news = Text(
        "Oxfam and the UN help Brazilian farmers. "
        "A study published in 2016 found a link between rain and prices."
    )
    own = analyse(news, replace(locate(news, answer), is_picked=True), question)
    assert next(filter(None, (rule(news, own) for rule in RULES)), None) == reason


def test_a_vague_answer_is_hardly_askable():
    source = Text("The council opened a library in 1998. 'Look at his face!' she cried.")
    assert askability(source, locate(source, "1998")) > 2
    assert askability(source, locate(source, "his face")) < 0


def test_a_long_answer_raises_the_score_but_makes_no_question_hard():
    short = draft("What did Maria sell in 2019?", "her old car")
    long = draft("What did Maria sell in 2019?", "her old car to a neighbour because petrol")
    assert long.difficulty_score > short.difficulty_score
    assert (short.difficulty, long.difficulty) == ("easy", "easy")


def test_fewer_hints_make_a_question_hard():
    copied = draft("Who did Maria sell her old car to?", "a neighbour")
    reworded = draft("Who bought the vehicle from Maria?", "a neighbour")
    assert (copied.difficulty, reworded.difficulty) == ("easy", "hard")
    assert 0 < copied.difficulty_score < reworded.difficulty_score < 1


@pytest.mark.parametrize(
    ("text", "answer", "start"),
    [
        ("In 1972 he was 7.", "7", 15),
        ("It rose 3.7 or 7,000 in 7 days.", "7", 24),
        ("A carpet and a car.", "car", 15),
        ("We saw the\n  old mill.", "the old mill", 7),
        ("It is Anna’s book.", "Anna's book", 6),
        ("The na-\ntional park.", "national park", 4),
        ("He left Lisbon.", "lisbon", 8),
        ("He left Lisbon.", (7, 14), 8),
    ],
)
def test_an_answer_is_its_first_whole_word_match(text, answer, start):
    assert locate(Text(text), answer).start == start


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"answers": ["Madrid"]}, "'Madrid' is not in the text"),
        ({"answers": [(5, 9000)]}, "not a span"),
        ({"answers": [(9, 5)]}, "not a span"),
        ({"answers": [(3, 4)]}, "has no word"),
        ({"answers": [""]}, "empty"),
        ({"answers": [(0, 215)]}, "too long"),
        ({"answers": []}, "empty"),
        ({"count": 0}, "at least 1"),
        ({"count": 501}, "the limit is 500"),
        ({"difficulty": "medium"}, "difficulty cannot be 'medium'"),
        ({"level": "HSK2"}, "English"),
        ({"kind": "essay"}, "kind cannot be"),
    ],
)
def test_bad_requests(cases, options, message):
    with pytest.raises(InputError, match=message):
        write_questions(cases["repeats"], **options)


@pytest.mark.parametrize(
    "text",
    [
        "Le pianiste est né à Lisbonne. Sa famille a déménagé à Porto.",
        "Пианист родился в Лиссабоне, но его семья переехала в Порту.",
    ],
)
def test_questions_need_a_language_that_they_can_be_checked_in(text):
    with pytest.raises(InputError, match="Questions need English or Chinese text"):
        write_questions(text)


def test_picking_finds_reasons_and_whole_phrases_but_no_title(article):
    source = Text(article)
    parts = [pick_answers(source, part, 0, "easy") for part in source.parts]
    picked = {article[answer.start : answer.end] for part in parts for answer in part}
    assert {"because its rock stays frozen all year", "Lebanon and Morocco", "2008"} <= picked
    assert min(answer.start for answer in parts[0]) > article.index("\n")
    assert all(parts)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("The road was icy, so the children walked to school.", "The road was icy"),
        ("The match was stopped due to heavy rain.", "due to heavy rain"),
    ],
)
def test_a_reason_needs_no_because(text, reason):
    best = pick_answers(Text(text), range(1), 0, "hard")[0]
    assert (text[best.start : best.end], best.kind) == (reason, "reason")


@pytest.mark.parametrize(
    "question",
    [
        "How much did the pair raise from local investors?",
        "What did curious neighbours steal at night?",
        "Which region lost its corn to cold weather?",
        "Who forced families out of their homes?",
        "Who can show feelings such as anger?",
        "How many colleges are there at the university?",
    ],
)
def test_good_wording_passes(question):
    asked = draft(question, "2019")
    assert not wording.is_well_formed(SOURCE, asked)
    assert not wording.has_clear_pronouns(SOURCE, asked)


def test_a_common_word_that_the_dictionary_lacks_is_not_misspelt():
    assert not content.keeps_to_the_text(SOURCE, draft("Who sold a car online?", "Maria"))


def test_what_lasted_until_a_year_did_not_happen_in_it():
    source = Text("The mill made paper until 2011.")
    asked = analyse(source, locate(source, "2011"), "When did the mill make paper?")
    assert fit.fits_the_answer(source, asked) == "the key does not fit the question"


def test_a_capital_that_only_opened_a_sentence_is_dropped():
    source = Text("Bees visit lime trees. In May, the bees make honey.")
    assert tidied("What do Bees visit?", source, locate(source, "lime trees")) == (
        "What do bees visit?"
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The pianist was ill. His mother called.", "The pianist's mother called."),
        ("Anna Berg won. Later she left.", "Later Anna Berg left."),
        ("Tom met Anna. She smiled.", "She smiled."),
    ],
)
def test_a_pronoun_is_named_only_when_it_is_clear(text, expected):
    assert Excerpt(name_the_pronoun(Text(text), 1, keep=range(0))).line == expected


def test_a_disguise_comes_off_again():
    disguise = Disguise(str.isascii)
    hidden = disguise.put_on("Łódź has 5 μm cells and 北京 has none")
    assert hidden.isascii()
    assert disguise.take_off(hidden) == "Łódź has 5 μm cells and 北京 has none"


def test_capitals_follow_the_passage():
    passage = tag_sentence("Farmers in Peru sell to the BBC.")
    question = restore_capitals("what do Farmers in peru sell to the bbc ?", passage)
    assert question == "What do farmers in Peru sell to the BBC?"


@pytest.mark.parametrize(
    ("passage", "question"),
    [
        ("Every photo is stored in Ohio.", "Where is every photo stored?"),
        ("The town fell in the Cold War.", "In which war did the town fall?"),
    ],
)
def test_a_plain_word_takes_no_capital_from_a_name_or_an_opening(passage, question):
    assert restore_capitals(question, tag_sentence(passage)) == question


def test_a_name_of_plain_words_gets_its_capitals_back():
    passage = tag_sentence("She runs the Green Travel Centre.")
    assert restore_capitals("Who runs the green travel centre?", passage) == (
        "Who runs the Green Travel Centre?"
    )


def test_the_loop_keeps_failures_from_the_chooser_and_stops_when_satisfied():
    good, bad = draft("When did Maria sell her old car?", "2019"), draft("When?", "2019")
    chooser = GivenAnswers([good.answer], "easy")
    rounds = iter([[bad], [bad, good], ["never asked for"]])
    rejections = propose_check_choose(rounds, [partial(RULES[0], SOURCE)], chooser, [])
    assert (chooser.chosen, rejections) == ([good], {"not a well-formed question": 2})
    assert next(rounds) == ["never asked for"]


@pytest.mark.parametrize(
    ("question", "fits"), [("How long did they dig?", False), ("How long is the tunnel?", True)]
)
def test_a_distance_is_no_duration(question, fits):
    source = Text("They dug a tunnel of 130 metres into the rock.")
    own = analyse(source, locate(source, "130 metres"), question)
    assert (fits_the_answer(source, own) is None) == fits


@pytest.mark.parametrize(
    ("question", "key", "fits"),
    [
        ("How many years ago did the wall fall?", "1453", False),
        ("How old was the wall when it fell?", "1453", False),
        ("When did the wall fall?", "1453", True),
        ("How long had the wall stood?", "1000 years", True),
        ("How many men held the wall?", "2000", True),
    ],
)
def test_a_date_is_no_amount(question, key, fits):
    source = Text("The wall fell in 1453. It had stood for 1000 years. Only 2000 men held it.")
    own = analyse(source, locate(source, key), question)
    assert (fits_the_answer(source, own) is None) == fits


def test_a_hard_question_is_more_than_an_easy_one_with_a_word_changed():
    hard = draft("Who bought the vehicle from Maria?", "a neighbour")
    for question, reason in [
        ("Who did Maria sell her old car to?", None),
        ("Who bought the car from Maria?", "an easy question with a word changed"),
    ]:
        easy = replace(draft(question, "a neighbour"), hardness=-1)
        assert differs_from_easy_ones([easy], hard) == reason


def test_the_hints_to_take_away_are_the_words_beside_the_answer_and_no_name():
    easy = draft("Who did Maria sell her old car to?", "a neighbour")
    assert nearest_hints(SOURCE, easy.answer, easy.tokens) == ["old", "sell", "car"]


@pytest.mark.parametrize(
    ("key", "is_whole"), [("salt, pepper", False), ("salt, pepper and oil", True), ("bread", True)]
)
def test_a_key_is_not_the_start_of_a_list(key, is_whole):
    source = Text("Ana bought salt, pepper and oil. She baked bread and went home.")
    own = analyse(source, replace(locate(source, key), is_picked=True), "What did Ana get?")
    assert (content.has_a_whole_key(source, own) is None) == is_whole


def test_level_bounds_only_words_that_the_text_does_not_use():
    ceiling = Ceiling(SOURCE.vocabulary, "A1", SOURCE.spellings)
    assert ceiling.above("Who painted murals?") == []
    assert ceiling.above("Who devised a mural?") == ["devised"]
    banned = ceiling.banned("The mural was about crowdfunding.")
    assert ({"devise", "reside"} <= banned, {"murals", "crow", "house"} & banned) == (True, set())


def test_no_question_of_a_quiz_repeats_another_or_holds_its_answer():
    quiz = WholeText(3, "easy")
    quiz.consider([draft("Who painted a mural in Seville?", "Maria Lopez")])
    assert [
        quiz.objection(draft(question, answer))
        for question, answer in [
            ("Where did Maria paint a mural?", "Seville"),
            ("Who did Maria Lopez sell her old car to?", "a neighbour"),
            ("Who bought the vehicle from Maria?", "a neighbour"),
            ("To whom did Maria sell her old car?", "a neighbour"),
        ]
    ] == ["a repeat", "holds another question's answer", "too hard", None]


def test_a_doubted_question_waits_until_no_surer_one_is_found():
    source = Text("Ana sold her car in May. Bob bought a boat in Kent. Eve won a prize in Rome.")
    drafts = [
        replace(analyse(source, locate(source, key), question), doubt=doubt, hardness=-1)
        for question, key, doubt in [
            ("When did Ana sell her car?", "May", 2),
            ("Where did Bob buy a boat?", "Kent", 1),
            ("Where did Eve win a prize?", "Rome", 0),
        ]
    ]
    writer = SimpleNamespace(about=lambda part, level, attempt, _: [] if attempt else drafts)
    for count, wanted in ((1, drafts[2:]), (2, drafts[1:]), (3, drafts)):
        quiz = WholeText(count, "easy")
        rounds = ([own] for own in search_text(source, writer, quiz, bool, 0))
        propose_check_choose(rounds, [quiz.objection], quiz, [])
        assert quiz.chosen == wanted


def test_given_answers_alternate_and_never_take_the_wrong_difficulty():
    answers = [locate(SOURCE, "2019"), locate(SOURCE, "a neighbour")]
    chooser = GivenAnswers(answers, "mixed")
    chooser.consider([draft("When did Maria sell her old car?", "2019")])
    assert chooser.missing == [(answers[1], "hard")]
    assert chooser.objection(draft("Who did Maria sell her car to?", "a neighbour")) == "too easy"


def test_parts_hold_every_sentence_but_the_title_once(article):
    source = Text(article)
    assert [at for part in source.parts for at in part] == list(range(1, len(source.sentences)))
    assert all(40 <= len(passage_of(source, part).line.split()) <= 130 for part in source.parts)


def test_a_part_is_shown_after_whole_sentences_of_some_twenty_words():
    source = Text(f"Ana came. Bob left{' and left' * 10}. He was tired. Eve stayed.")
    line = passage_of(source, range(3, 4)).line
    assert (line[:8], line[-25:]) == ("Bob left", "He was tired. Eve stayed.")


@pytest.mark.parametrize(
    ("question", "key"),
    [
        ("What is the label of We Can Do It like?", "a poster"),
        ("Which firm has announced that it will sell the beer?", "Ocean"),
        ("What was the bridge called?", "the Earth Bridge"),
    ],
)
def test_a_name_or_a_report_is_no_unclear_pronoun_and_a_plain_noun_gives_no_name_away(
    question, key
):
    source = Text(
        "The label of We Can Do It is like a poster. Ocean has said that it will sell the beer. "
        "The firm is near a bridge, known as the Earth Bridge."
    )
    own = analyse(source, locate(source, key), question)
    assert (has_clear_pronouns(source, own), keeps_the_answer_back(source, own)) == (None, None)


def test_what_the_text_keeps_naming_is_not_picked_as_an_answer():
    source = Text("Organic food costs more. Farmers in Kent now sell organic food to large shops.")
    picked = [own.line(source) for own in pick_answers(source, range(2), 0, "easy")]
    assert ("large shops" in picked, "organic food" in picked) == (True, False)


def test_a_rare_word_is_too_hard_whatever_the_level():
    source = Text("The woman took some bread for her journey.")
    drafts = (
        analyse(source, locate(source, "some bread"), f"What did the woman take as {word}?")
        for word in ("food", "sustenance")
    )
    assert [is_within_level(source, own) for own in drafts] == [None, "a word above the level"]


def test_one_deed_is_no_key_where_the_text_gives_two():
    source = Text("Workers dry the seeds before the journey and seal them in packets.")
    key = replace(locate(source, "dry"), is_picked=True)
    asked = analyse(source, key, "What do workers do to the seeds?")
    assert content.has_a_whole_key(source, asked) == "the key is only part of the answer"


@pytest.mark.parametrize(
    ("question", "is_clear"),
    [
        ("What was the cause of her illness?", False),
        ("Where did the fox hide his food?", True),
        ("Which airline has said it will hire more pilots?", True),
        ("Which airline did it buy?", False),
    ],
)
def test_a_pronoun_needs_someone_to_stand_for(question, is_clear):
    assert wording.stands_alone(tag_sentence(question)) == is_clear


@pytest.mark.parametrize(("name", "is_known"), [("Maria Lopez", True), ("Carmen Lopez", False)])
def test_a_first_name_may_come_from_far_away_in_the_text(name, is_known):
    source = Text(
        "Maria Lopez paints. " + "The days were long and warm. " * 40 + "Lopez won in May."
    )
    asked = analyse(source, locate(source, "May"), f"When did {name} win?")
    assert (content.keeps_to_the_text(source, asked) is None) == is_known


@pytest.mark.parametrize(
    ("question", "key", "reason"),
    [
        ("How do farmers get water?", "by digging wells", None),
        ("What do farmers do to get water?", "digging wells", "the key does not fit the question"),
        ("What do the wells remain?", "public property", "not a well-formed question"),
    ],
)
def test_a_question_and_its_key_read_as_people_would_say_them(question, key, reason):
    source = Text("Farmers get water by digging wells. The wells remain public property.")
    asked = analyse(source, locate(source, key), question)
    assert next(filter(None, (rule(source, asked) for rule in RULES)), None) == reason


STORY = Text("Rosa Medina was a baker. She reshaped the old market. Medina lived on her savings.")


@pytest.mark.parametrize(
    ("question", "answer", "difficulty"),
    [
        ("What did Rosa Medina reshape?", "the old market", "easy"),
        ("What did Rosa Medina change completely?", "the old market", "hard"),
        ("What did Rosa live on?", "her savings", "easy"),
    ],
)
def test_a_name_for_the_sentence_s_pronoun_makes_no_question_hard(question, answer, difficulty):
    own = analyse(STORY, locate(STORY, answer), question)
    assert (own.difficulty, content.keeps_to_the_text(STORY, own)) == (difficulty, None)
