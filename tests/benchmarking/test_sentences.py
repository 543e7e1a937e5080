"""The yardsticks that sentences are measured with."""

import json

import pytest

from benchmarks import page, review, sentence_parts
from benchmarks.rows import read_rows
from benchmarks.sentence_requests import draw_requests, published
from benchmarks.sentences import copied, holds_by_profile, rows_until, sharing_a_frame
from benchmarks.syntax import Token, chinese_syntax, english_syntax

HSK = {"1": "我 喜欢 大 学 人 家 很", "2": "大家 花 草", "5": "学者"}
CEFR = {"A1": "the dog run in a park", "B2": "wander"}


@pytest.fixture
def data(tmp_path):
    (tmp_path / "wordlists").mkdir()
    hsk = [f"{word},N,{level}" for level, words in HSK.items() for word in words.split()]
    cefr = [f"{word},verb,{level}" for level, words in CEFR.items() for word in words.split()]
    for name, lines in (
        ("hsk-2021", ["Simplified,POS,Level", *hsk]),
        ("cefrj-1.5", ["headword,pos,CEFR", *cefr]),
        ("octanove-c1c2", ["headword,pos,CEFR"]),
    ):
        (tmp_path / "wordlists" / f"{name}.csv").write_text("\n".join(lines), "utf-8")
    return tmp_path


@pytest.mark.parametrize(
    ("lang", "sentence", "keyword", "level", "holds"),
    [
        ("zh", "小明喜欢花。", "花", "HSK1", True),
        ("zh", "我喜欢三十五人。", "人", "HSK1", True),
        ("zh", "大家喜欢花。", "花", "HSK1", False),
        ("zh", "大家喜欢花。", "花", "HSK2", True),
        ("zh", "我喜欢花。", "草", "HSK2", False),
        ("zh", "我喜欢猫。", "我", "HSK7-9", False),
        ("en", "Mia wandered in the park.", "wander", "A1", True),
        ("en", "The dog wandered in the park.", "dog", "B1", False),
        ("en", "The dog ran.", "park", "A1", False),
    ],
)
def test_the_published_lists_judge_keywords_and_level(data, lang, sentence, keyword, level, holds):
    assert published(data, lang).holds(sentence, [keyword], level) == holds


@pytest.mark.parametrize(
    ("sentence", "keyword", "level", "holds"),
    [
        ("We wandered in the park.", "wander", "A1", True),
        ("We wandered in the park.", "park", "A1", False),
        ("我喜欢图书馆。", "喜欢", "HSK1", True),
        ("我喜欢博物馆。", "喜欢", "HSK1", False),
        ("我喜欢看书。", "学校", "HSK1", False),
    ],
)
def test_the_profile_judges_them_too(sentence, keyword, level, holds):
    assert holds_by_profile(sentence, [keyword], level) == holds


def test_every_number_of_keywords_meets_every_level(data):
    lists = published(data, "en")
    lists.content_words = lambda level: list("abcdefgh")
    drawn = draw_requests(lists, 18, 0)
    assert len({(len(keywords), level) for keywords, level in drawn}) == 18
    assert draw_requests(lists, 5, 0) == drawn[:5]


def test_requests_stop_once_enough_sentences_are_delivered(tmp_path, monkeypatch):
    monkeypatch.setattr("benchmarks.rows.thread_count", lambda: 1)
    tasks = [lambda: {"sentences": ["One.", "Two."]}] * 50
    assert len(rows_until(30, tmp_path / "items", tasks)) == 20
    assert len(rows_until(999, tmp_path / "items", tasks)) == 50


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_what_the_parts_earn_is_counted_from_the_pool_at_today_s_limits(lang):
    pool = read_rows(sentence_parts.POOL / f"{lang}.jsonl")
    recorded = page.committed_results()["sentence-parts"]["figures"][lang]
    assert sentence_parts.measure(pool, lang) == recorded


def test_a_frame_is_shared_only_with_another_request(data):
    rows = [
        {"keywords": ["dog"], "sentences": ["I like dogs.", "A dog ran.", "A dog ran!"]},
        {"keywords": ["park"], "sentences": ["I like parks."]},
    ]
    figure = sharing_a_frame(rows, published(data, "en"))
    assert (figure["count"], figure["of"]) == (2, 4)


def test_a_copy_is_found_in_either_script(data):
    (data / "sentences/zh").mkdir(parents=True)
    (data / "sentences/zh/corpus.tsv").write_text("我喜歡這隻貓!\tcredit\n", "utf-8")
    assert copied(["我喜欢这只猫。", "我喜欢这只。"], data, "zh")["count"] == 1


@pytest.mark.parametrize(
    ("syntax_of", "parse", "kind"),
    [
        (english_syntax, "I/PRP/nsubj/1 want/VBP/ROOT/1 to/TO/aux/3 go/VB/xcomp/1", "simple"),
        (english_syntax, "Go/VB/ROOT/0 if/IN/mark/3 he/PRP/nsubj/3 can/MD/advcl/0", "complex"),
        (english_syntax, "I/PRP/nsubj/1 ran/VBD/ROOT/1 he/PRP/nsubj/3 sat/VBD/conj/1", None),
        (chinese_syntax, "我/PN/nsubj/1 去/VV/ROOT/1", "simple"),
        (chinese_syntax, "如果/CS/advmod/1 下雨/VV/dep/2 回家/VV/ROOT/2", "complex"),
        (chinese_syntax, "我/PN/nsubj/1 去/VV/ROOT/1 他/PN/nsubj/3 来/VV/conj/1", None),
    ],
)
def test_clauses_are_told_from_a_parse(syntax_of, parse, kind):
    parts = (token.split("/") for token in parse.split())
    assert syntax_of([Token(*own[:3], int(own[3])) for own in parts]) == kind


def test_two_writers_are_reviewed_together_and_counted_apart(write, tmp_path, monkeypatch):
    def items(name):
        own = [{"keywords": ["花"], "sentences": [f"{name}有{n}朵花。"]} for n in range(12)]
        return write(name, "\n".join(map(json.dumps, own)))

    review.sentences(items("我"), tmp_path, "zh", untuned=items("他"))
    key, saved = json.loads((tmp_path / "sentences-zh-key.json").read_bytes()), {}
    verdicts = {
        number: {"faults": ["sense"] * (own["group"] != "one keyword"), "telling": False}
        for number, own in key.items()
    }
    write("sentences-zh/verdicts.json", json.dumps(verdicts))
    monkeypatch.setattr(review, "save", lambda name, command, figures: saved.update(figures))
    review.count("sentences-zh", tmp_path, "a test")
    usable = {name: (own["count"], own["of"]) for name, own in saved["usable"].items()}
    assert usable == {"all": (12, 12), "one keyword": (12, 12), "untuned, one keyword": (0, 12)}
