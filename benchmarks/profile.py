"""The profile against the published list and people's ratings."""

import re
from collections import Counter
from pathlib import Path

import typer

from benchmarks.articles import onestop
from benchmarks.published import LEVELS, WORD, PublishedLists
from benchmarks.record import correlation, save, share
from levelwise import profile_text
from levelwise.lab.data.corpora import read_cefr_sp

CEILING = "A2"
EXCERPT_WORDS = 200


def compare_with_list(texts: list[str], lists: PublishedLists) -> dict[str, object]:
    """Over the words without a capital or a digit, which the list alone can judge."""
    totals: Counter[bool] = Counter()
    wrong: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    for text in texts:
        profile = profile_text(text, level=CEILING)
        above = set(profile.above)
        flagged = {
            offset
            for word in profile.words
            if word.lemma in above and word.level and word.level > CEILING
            for offset in range(word.start, word.end)
        }
        for match in WORD.finditer(text):
            word = match[0]
            if word.islower() and not any(char.isdigit() for char in word):
                is_above = lists.rank(word) > LEVELS.index(CEILING)
                totals[is_above] += 1
                wrong[is_above][word] += is_above != (match.start() in flagged)
    return {
        "above_a2_passed": share(wrong[True].total(), totals[True]),
        "others_flagged": share(wrong[False].total(), totals[False]),
        "most_often_passed": dict(wrong[True].most_common(25)),
        "most_often_flagged": dict(wrong[False].most_common(25)),
    }


def excerpt(text: str) -> str:
    return text[: list(re.finditer(r"\S+", text))[:EXCERPT_WORDS][-1].end()]


def main(data: Path, tuning: bool = False) -> None:
    articles = onestop(data, tuning=tuning).values()
    texts = [text for article in articles for text in article.values()]
    rated = read_cefr_sp(data, "train")[::8] if tuning else read_cefr_sp(data, "dev")
    ranked_rightly = sum(
        profile_text(excerpt(article["ele"])).score < profile_text(excerpt(article["adv"])).score
        for article in articles
    )
    figures = {
        "texts": len(texts),
        **compare_with_list(texts, PublishedLists(data)),
        "spearman_with_people": correlation(
            [profile_text(sentence.text).score for sentence in rated],
            [sentence.level for sentence in rated],
        ),
        "excerpts_ranked_rightly": share(ranked_rightly, len(articles)),
        "levels_given": {
            version: dict(sorted(Counter(profile_text(a[version]).level for a in articles).items()))
            for version in ("ele", "int", "adv")
        },
    }
    if tuning:
        print(figures)
    else:
        save("profile", "python -m benchmarks.profile DATA_DIR", figures)


if __name__ == "__main__":
    typer.run(main)
