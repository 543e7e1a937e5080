"""Pack the WordNet senses that a worksheet may need.

python tools/pack_wordnet.py /usr/share/wordnet src/levelwise/languages/english/wordnet.tsv.xz

The folder holds WordNet 3.0's database files, as in Debian's wordnet-base.
"""

import lzma
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import typer
from wordfreq import zipf_frequency

PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
PART_NUMBERS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
RAREST = 1.5
OFFENSIVE = re.compile(r"offensive|slur|obscene|vulgar|derogatory|disparag|slang")


def records(path: Path) -> Iterator[str]:
    return (line for line in path.read_text("latin-1").splitlines() if line[0] != " ")


def synsets(folder: Path, part: str) -> dict[str, tuple[list[str], str]]:
    """Each one's words and gloss."""
    found = {}
    for line in records(folder / f"data.{part}"):
        head, _, gloss = line.partition(" | ")
        offset, _, _, count, *rest = head.split()
        words = [re.sub(r"\(.*", "", word) for word in rest[: 2 * int(count, 16) : 2]]
        found[offset] = [word.replace("_", " ") for word in words], gloss.strip()
    return found


def rows(folder: Path) -> Iterator[str]:
    tagged: Counter[tuple[str, str, int]] = Counter()
    for key, number, count in map(str.split, records(folder / "cntlist.rev")):
        lemma, _, rest = key.partition("%")
        tagged[lemma, PART_NUMBERS[rest[0]], int(number)] += int(count)
    for part, name in PARTS.items():
        known = synsets(folder, part)
        for lemma, _, count, *rest in map(str.split, records(folder / f"index.{part}")):
            word = lemma.replace("_", " ")
            is_long = word.count(" ") > (2 if part == "verb" else 1)
            if is_long or min(zipf_frequency(piece, "en") for piece in word.split()) < RAREST:
                continue
            for number, offset in enumerate(rest[-int(count) :], 1):
                words, gloss = known[offset]
                # A sense that is only written with a capital is a name.
                if word in words and not OFFENSIVE.search(gloss):
                    others = ",".join([other for other in words if other != word][:3])
                    yield "\t".join([word, name, str(tagged[lemma, part, number]), others, gloss])


def main(folder: Path, out: Path) -> None:
    # A word's senses stay in WordNet's order, which is by frequency.
    lines = sorted(rows(folder), key=lambda row: row.split("\t")[0])
    out.write_bytes(lzma.compress("\n".join(["", *lines, ""]).encode(), preset=9))


if __name__ == "__main__":
    typer.run(main)
