"""What each language knows for cloze tasks, word formation and grammar practice."""

import pytest

from levelwise.languages import all_languages, language_called
from levelwise.languages.requests import Request
from levelwise.languages.text import Text
from levelwise.languages.usage.confusables import Confusables
from levelwise.languages.usage.patterns import Pattern
from levelwise.languages.usage.structures import Practice

STRUCTURES = {
    own.name: own
    for language in all_languages()
    if language.usage
    for own in language.usage.structures
}
# A sentence that uses each structure, and one that only looks as if it did.
USES = {
    "Am, is and are": ("The garden is very small.", "The boy is running home."),
    "Was and were": ("The streets were empty.", "They were running home."),
    "There is and there are": ("There is a cat on the roof.", "We go there in May."),
    "The present simple": ("She walks to work.", "She has walked to work."),
    "The present continuous": ("They are building a school.", "They are going to sing."),
    "The past simple": ("We walked to the station.", "We have walked to the station."),
    "Comparatives": ("Trains are faster than buses.", "More than ten people came."),
    "Superlatives": ("It is the oldest house here.", "Most people like it."),
    "The future with “will”": ("The shop will open soon.", "He left a will."),
    "Going to": ("We are going to sell the car.", "We are going to the park."),
    "The past continuous": ("The dog was sleeping on the bed.", "The film was boring."),
    "The first conditional": ("If it rains, we will stay in.", "I will ask if he knows."),
    "The present perfect": ("Prices have risen again.", "He must have gone home."),
    "The passive": ("The house was built in 1900.", "The boy was tired."),
    "Relative clauses": ("I met a man who speaks Greek.", "Who speaks Greek?"),
    "Reported speech": ("She said that she was tired.", "“I was tired,” she said."),
    "The second conditional": (
        "If I had a car, I would drive.",
        "If I had gone, I would have won.",
    ),
    "The past perfect": ("The train had left by then.", "The train had ten cars."),
    "Used to": ("She used to live here.", "Wood is used to make paper."),
    "Verbs with -ing or with “to”": ("They decided to leave.", "They went to school."),
    "More forms of the passive": (
        "The road has been closed off and will be rebuilt.",
        "He has been ill.",
    ),
    "Non-defining relative clauses": ("My aunt, who lives here, is ill.", "I met a man who sings."),
    "The third conditional": ("If I had known, I would have come.", "If I knew, I would come."),
    "The present perfect continuous": ("She has been working all day.", "She has been ill."),
    "Modal verbs in the past": ("He must have missed the bus.", "He must have a ticket."),
    "Participle clauses": ("Opening the door, she saw him.", "According to her, he left."),
    "Reporting with the passive": ("He is said to own a castle.", "He said to wait here."),
    "“是”“在”和“有”": ("他是我的朋友。", "他去学校。"),
    "“不”和“没”": ("我不喝咖啡。", "这个菜不错。"),
    "动词后面的“了”": ("我买了两本书。", "他为了孩子工作。"),
    "动词后面的“过”": ("我去过上海。", "他经过学校。"),
    "“了”“着”和“过”": ("他拿着一本书。", "他很着急。"),
    "“比”字句": ("哥哥比我高。", "比赛开始了。"),
    "“的”“得”和“地”": ("他跑得很快。", "他得到了礼物。"),
    "“因为”“虽然”和“如果”": ("因为下雨，所以我没去。", "下雨了，我没去。"),
    "“把”字句": ("请把门关上。", "我有一把椅子可以坐。"),
    "“被”字句": ("鱼被猫吃了。", "被子很暖和。"),
    "关联词": ("只要努力，就会成功。", "我只有一本书。"),
    "书面语里的“于”“以”“为”“由”": ("代表团由十人组成。", "我以为他走了。"),
    "量词": ("我有三本书。", "我本来想去。"),
    "更多的量词": ("那是一座高山。", "请坐在座位上。"),
    "介词“从”“对”“向”“离”“跟”": ("我从北京出发。", "你说得对。"),
    "“在……上”“在……中”“在……下”": ("在老师的帮助下，我进步了。", "他在楼下。"),
    "书面语里的“而”“并”“及”“则”": ("他写了信，并寄了出去。", "他及时到了。"),
}


def tokens_of(sentence):
    return Text(sentence).tokens(0)


def known_of(marked, what):
    """What the language knows of the word between the stars."""
    before, word, after = marked.split("*")
    text = Text(before + word + after)
    found = getattr(text.language.usage, what)(text.tokens(0))
    return next((own for at, own in found.items() if text.tokens(0)[at].start == len(before)), None)


@pytest.mark.parametrize(
    ("pattern", "starts"),
    [
        ("<the>", [0, 4]),
        ("<the> </NN>", [0, 4]),
        ("<the> <//nsubj>", [0]),
        ("(?<=<on>) <the>", [4]),
        ("<th>", []),
        ("<the> <> <on>", []),
        ("^ <cat>", []),
    ],
)
def test_a_pattern_matches_whole_tokens(pattern, starts):
    assert Pattern(pattern).starts(tokens_of("The cat sat on the mat.")) == starts


def test_a_text_s_own_brackets_do_not_shift_a_match():
    assert Pattern("<mat>").starts(tokens_of("a < b / c > mat")) == [6]


def test_a_synonym_on_any_line_is_never_a_rival():
    words = Confusables("[verb]\n# note\nbegin open start/launch enter\n\nend/stop begin/start")
    assert words.rivals("verb", "begin") == [["open", "enter"]]
    assert words.rivals("verb", "open") == words.rivals("noun", "begin") == []


@pytest.mark.parametrize(
    ("marked", "some", "never"),
    [
        ("She *said* that it was late.", {"told", "spoke"}, {"tell", "said"}),
        ("He is *making* a cake.", {"doing", "taking"}, {"do"}),
        ("We had a lot of *problems*.", {"questions", "mistakes"}, {"difficulties", "question"}),
        ("It had an *effect* on us.", {"affair", "effort"}, {"result", "reason"}),
        ("They waited *for* an hour.", {"since", "during"}, set()),
        ("我买了三*本*书。", {"张", "件"}, {"部"}),
        ("他们*发现*了一个问题。", {"发生", "发明"}, set()),
        ("天很冷，*但是*他还在跑步。", {"所以", "因为"}, {"可是", "但"}),
    ],
)
def test_rivals_have_the_word_s_form(marked, some, never):
    rivals = {word for own in known_of(marked, "rivals").sets for word in own}
    assert rivals >= some
    assert not rivals & never


@pytest.mark.parametrize(
    "marked",
    [
        "They *have* gone home.",
        "We want *to* go home.",
        "我看了《*发现*世界》这本书。",
        "这个周末*过*得很快。",
        "比赛中，*于*乐打进一球。",
    ],
)
def test_a_word_in_another_use_has_no_rivals(marked):
    assert known_of(marked, "rivals") is None


@pytest.mark.parametrize(
    ("marked", "also"),
    [
        ("The man *who* lives here is old.", ["that"]),
        ("My aunt, *who* lives here, is old.", []),
        ("We waited *until* noon.", ["till"]),
        ("It is not *as* big as ours.", ["so"]),
        ("It is not as big *as* ours.", []),
    ],
)
def test_a_small_word_brings_those_that_always_fit(marked, also):
    assert known_of(marked, "small_words").also == also


def test_an_article_is_a_gap_only_where_no_other_word_would_do():
    assert known_of("I saw *the* dog.", "small_words") is None
    assert known_of("It was *the* same dog.", "small_words").group == "article"


def test_a_derived_word_has_its_root_spellings_and_family():
    found = known_of("Two *organizations* helped us.", "derivations")
    assert (found.cue, found.spellings) == ("organize", ["organisations"])
    assert found.perhaps == ["organization"]
    assert {"organize", "organizers"} <= set(found.family)


def test_a_root_is_formed_from_a_word_that_differs_from_it():
    found = known_of("He is very *strong*.", "derivations")
    assert (found.cue, found.is_root) == ("strength", True)


def test_a_word_s_opposites_are_told_from_the_rest_of_its_family():
    assert known_of("It is *helpful*.", "derivations").opposites == [
        "helpless",
        "helplessly",
        "unhelpful",
    ]


@pytest.mark.parametrize("marked", ["They are *building* a school.", "She is very *kind*."])
def test_a_word_that_is_only_inflected_or_cut_short_is_not_formed(marked):
    assert known_of(marked, "derivations") is None


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("A: [is] it?", ("A: ", " it?", ["is"], [], None)),
        ("I [did not|didn't: not do].", ("I ", ".", ["did not", "didn't"], [], "not do")),
        ("去[过; 了; 着]吗", ("去", "吗", ["过"], ["了", "着"], None)),
    ],
)
def test_a_practice_sentence_is_read(line, expected):
    assert Practice.read(line) == expected


def test_a_practice_sentence_without_a_gap_is_named():
    with pytest.raises(ValueError, match="We go home"):
        Practice.read("We go home.")


@pytest.mark.parametrize("name", STRUCTURES)
def test_a_structure_is_found_where_it_is_used(name):
    found = [bool(STRUCTURES[name].pattern.starts(tokens_of(own))) for own in USES[name]]
    assert found == [True, False]


@pytest.mark.parametrize("name", STRUCTURES)
def test_a_structure_has_twelve_sentences_for_its_first_level(name):
    structure = STRUCTURES[name]
    ceiling = Text(structure.name, Request(level=structure.levels[0])).ceiling
    frames = {f"{own.before} {own.cue or ''} {own.after}" for own in structure.practice}
    assert len(frames) == len(structure.practice)
    hard = [words for frame in frames if (words := ceiling.above(frame))]
    assert len(frames) - len(hard) >= 12, hard
    assert not any({*own.wrong} & {*own.answers} for own in structure.practice)


@pytest.mark.parametrize("code", ["en", "zh"])
def test_every_level_has_structures(code):
    language = language_called(code)
    suited = {level for own in language.usage.structures for level in own.levels}
    assert suited == set(language.scale)


@pytest.mark.parametrize(
    ("sentence", "suits"),
    [
        ("为了提高听力，他每天听半个小时的中文广播。", True),
        ("他每天听广播（，），还看报纸。", False),
        ("他每天做的事情有下面几种：", False),
        ("他去过北京、上海、西安、南京和广州。", False),
        ("前上颌骨后缘具锯齿，鳃盖骨裸出。", False),
        ("他每天都和朋友去酒吧喝酒。", False),
        ("他每天早上去公园跑步，" * 5 + "很累。", False),
    ],
)
def test_a_chinese_sentence_that_a_class_cannot_follow_gets_no_gap(sentence, suits):
    text = Text(sentence)

    def is_hard(word):
        return text.vocabulary.grade(word).level in ("HSK6", "HSK7-9")

    assert text.language.usage.suits_a_gap(text.tokens(0), is_hard) is suits
