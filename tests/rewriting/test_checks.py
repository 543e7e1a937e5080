"""The checks on a rewrite, the frame around a sentence, and the swaps."""

import pytest

from levelwise.core.loop import reasons_against
from levelwise.languages.requests import Request
from levelwise.languages.splitting.tokens import Tagged
from levelwise.languages.text import Text
from levelwise.rewriting.audience import Audience
from levelwise.rewriting.checks import CHECKS, Original
from levelwise.rewriting.frames import unframed
from levelwise.rewriting.pieces import pieces_of, sentences_of
from levelwise.rewriting.swaps import with_plainer_phrases, with_swaps

pytest_plugins = ["rewrites"]
DROPPED = "leaves out too much"
LOST = "a name, a number or a word to keep is lost"


def audience_for(line):
    text = Text(line)
    level = text.language.scale[1 if text.language.code == "en" else 2]
    return Audience(text.language.vocabulary(Request(level=level)), level, [])


def fault(source, rewrite):
    read = audience_for(source).read
    line, frame = unframed(source, source, opens_paragraph=True)
    original = Original(read(line), frame, "", Text(source).spellings)
    checks = [lambda draft, check=check: check(original, draft) for check in CHECKS]
    return next(iter(reasons_against(read(rewrite), checks)), None)


@pytest.mark.parametrize(
    ("source", "rewrite", "reason"),
    [
        ("It endured for four decades.", "It lasted for 40 years.", None),
        ("Twenty-five vessels sank.", "25 ships sank.", None),
        ("It cost £1,500, or 2 per cent.", "It cost 1500 pounds, or 2%.", None),
        ("It cost £5 million.", "It cost £5.", LOST),
        ("It cost £5.", "It cost $5.", LOST),
        ("We met Maria Lopez there.", "We met Maria there.", LOST),
        ("Several vessels sank.", "Seven ships sank.", "a new number"),
        ("We met a physician there.", "We met Anna there.", "a new name"),
        ("They did not depart.", "They did leave.", "a negative is lost"),
        ("They failed to depart.", "They did not leave.", None),
        ("The vessel may sink.", "The ship will sink.", "a doubt is lost"),
        ("It departs in May.", "It leaves in May.", None),
        ("We depart if it rains.", "It rains. We leave.", "a condition is lost"),
        ("It is secure, they claimed.", "It is very safe.", "who says it is lost"),
        ("Nearly 40 vessels sank.", "40 ships sank.", "an 'about' or 'more than' is lost"),
        ("It sank less than a day later.", "It sank just a day later.", "a 'less than' is lost"),
        ("Just 10% or less sank.", "Only 10% sank.", "a 'less than' is lost"),
        ("Is the vessel secure?", "The ship is safe.", "a question is lost"),
        ("The physician departed.", "He left.", "a 'he' or 'she' is added"),
        ("The vessel sank.", "", "no reply"),
        ("The vessel sank.", "The ship went", "unfinished"),
        ("The vessel sank.", "The ship sank. The ship sank.", "repeats itself"),
        ("The vessel sank.", "The <b>ship</b> sank.", "not plain text"),
        ("The vessel sank.", "Le bateau coule.", "a new name"),
        ("The vessel sank.", "The bateau sank.", "a word that no dictionary has"),
        ("The vessel sank.", "The stupid ship sank.", "unfit for a classroom"),
        ("The vessel sank.", "The ship sank and all of us had to swim home.", "says something new"),
        ("The vessel sank in a storm off the coast.", "It sank.", DROPPED),
        ("The old vessel hit a big rock at night.", "A ship went down in the sea.", DROPPED),
        ("We said, “It sank.", "We said that it sank.", "a quotation is broken"),
        ("他于1990年购买了两座住宅。", "他1990年买了2个房子。", None),
        ("他于1990年购买了住宅。", "他1991年买了房子。", LOST),
        ("他购买了《骆驼祥子》。", "他买了一本小说。", LOST),
        ("他无法购买住宅。", "他可以买房子。", "a negative is lost"),
        ("他购买了住宅。", "他没买房子。", "a negative is added"),
        ("约500人购买了住宅。", "500人买了房子。", "an 'about' or 'more than' is lost"),
        ("他购买了住宅。", "He bought a house.", "a new name"),
    ],
)
def test_rules(script_rewrites, source, rewrite, reason):
    assert fault(source, rewrite) == reason


@pytest.mark.parametrize(
    ("sentence", "shown", "reply", "restored"),
    [
        ("He said, “It sank.", "He said, “It sank.”", 'He said, "It fell."', "He said, “It fell."),
        ("He said: “It sank.", "It sank.", "It fell.", "He said: “It fell."),
        ("It sank,” he said.", "It sank.", "It fell. We swam.", "It fell. We swam,” he said."),
        ('"It sank," he said.', "It sank.", "It’s down.", '"It\'s down," he said.'),
        ("“It sank”, he said.", "It sank.", "It fell.", "“It fell”, he said."),
        ("“Did it sink?” he asked.", "Did it sink?", "Did it fall?", "“Did it fall?” he asked."),
        ("“船沉了，”他大声说。", "船沉了。", "船没了。", "“船没了，”他大声说。"),
        ("“It sank.”", "It sank.", "It's down.", "“It’s down.”"),
        ("“It sank.", "It sank.", "It fell.", "“It fell."),
        ("It sank.’", "It sank.", "It fell.", "It fell.’"),
        ("“Go,” I said, “now.”", "“Go,” I said, “now.”", "I said, “Go.”", "I said, “Go.”"),
        ("The boys' ship sank.", "The boys' ship sank.", "It’s down.", "It's down."),
        ("Dr Lee: It sank.", "It sank.", "It fell.", "Dr Lee: It fell."),
        ("You require these:", "You require these:", "You need these.", "You need these:"),
        ("小明：船沉了。", "船沉了。", "船没了。", "小明：船没了。"),
        ("「船沉了。", "船沉了。", "船没了。", "「船没了。"),
    ],
)
def test_a_frame_is_taken_off_and_put_back(sentence, shown, reply, restored):
    line, frame = unframed(sentence, sentence, opens_paragraph=True)
    assert (line, frame.around(reply), frame.around(line)) == (shown, restored, sentence)


@pytest.mark.parametrize(
    ("line", "word", "tag", "wording", "expected"),
    [
        ("They purchased it.", "purchased", "VBD", "buy", "They bought it."),
        ("She participates.", "participates", "VBZ", "take part", "She takes part."),
        ("An immense ship.", "immense", "JJ", "very big", "A very big ship."),
        ("It is a dispute.", "dispute", "NN", "argument", "It is an argument."),
        ("Youngsters came.", "Youngsters", "NNS", "child", "Children came."),
        ("They removed it.", "removed", "VBD", "take away", None),
        ("It is tinier.", "tinier", "JJR", "very small", None),
    ],
)
def test_a_swapped_word_takes_the_form_of_its_place(line, word, tag, wording, expected):
    token = Tagged(word, line.index(word), line.index(word) + len(word), tag)
    swap = Text(line).language.style.swap(line, token, wording)
    assert (swap and "".join(swap)) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("They stumbled upon a cave.", "They found a cave."),
        ("Prior to the war, she relies on us.", "Before the war, she depends on us."),
        ("We met the majority of the pupils.", "We met most of the pupils."),
        ("We met the majority of its pupils.", None),
        ("It won the Rely On prize.", None),
        ("Her attempt to swim failed.", None),
    ],
)
def test_a_phrase_gives_way_to_a_plainer_one(line, expected):
    assert with_plainer_phrases(audience_for(line).read(line)).line == (expected or line)


STORM = "the big storm broke all the windows of our old school"
TEACHERS = "the teachers sent all the children home before lunch"


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (f"Then {STORM}, so {TEACHERS}.", [f"Then {STORM}.", f"So {TEACHERS}."]),
        (f"Then {STORM}; {TEACHERS}.", [f"Then {STORM}.", f"{TEACHERS.capitalize()}."]),
        (f"Tom said {STORM}, and {TEACHERS}.", None),
        (f"If {STORM}, and {TEACHERS}, we left.", None),
        (f"Do you know whether {STORM}, and {TEACHERS}?", None),
        (f"Then {STORM}, and sent all the children home before their lunch.", None),
        ("It rained all day long, so we all stayed at home.", None),
    ],
)
def test_only_main_clauses_become_sentences(line, expected):
    assert sentences_of(audience_for(line).read(line)) == (expected or [line])


def test_a_chinese_clause_stays_with_the_one_that_it_waits_for():
    first, second = (
        "我和朋友们昨天下午在学校旁边的公园里踢了很长时间的足球",
        "我们回家以后都觉得非常累",
    )
    read = audience_for(first).read
    assert sentences_of(read(f"{first}，{second}。")) == [f"{first}。", f"{second}。"]
    assert len(pieces_of(read(f"因为{first}，{second}。"))) == 1


def test_a_rewrite_may_not_leave_out_a_piece(script_rewrites):
    kept = "Last night a loud noise in the street woke my old grandmother in her small flat"
    assert fault(f"{kept}, which broke two kitchen windows.", f"{kept}, two times.") == DROPPED


@pytest.mark.models
def test_the_real_models_swap_what_fits_and_reject_what_is_false():
    line = "Approximately 300 employees purchased a ticket."
    swapped = with_swaps(audience_for(line).read(line)).line
    assert swapped in (f"About 300 {own} bought a ticket." for own in ("employees", "workers"))
    line = "The old man has a grave in the village."
    assert with_swaps(audience_for(line).read(line)).line == line
    source = "The crew abandoned the vessel during a storm."
    assert fault(source, "The people left the ship in a storm.") is None
    assert (
        fault(source, "The people stayed on the ship in a storm.") == "says something false or new"
    )
    assert fault(source, "The people didn’t leave the ship in a storm.") is not None
    assert fault(source, "I am happy to help you today.") == "the point is lost"
