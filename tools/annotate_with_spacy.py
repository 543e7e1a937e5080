"""Write spaCy's analysis of the corpora, which our small tagger learns to imitate.

Run it in an environment of its own that has spaCy and en_core_web_sm:

    python tools/annotate_with_spacy.py DATA_DIR OUT_DIR
"""

import gzip
import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path

import spacy
from spacy.tokens import Span

# Lines drawn from each corpus. OneStop is left out because the benchmarks report on it.
CORPUS_LINES = {
    "tatoeba_manythings.tsv.gz": 35_000,
    "tatoeba_wordindex.txt.gz": 45_000,
    "storybooks.tsv.gz": 8_000,
    "wordnet_examples.txt.gz": 8_000,
    "wordset_examples.txt.gz": 8_000,
}
SQUAD_PARAGRAPHS = 11_000
SQUAD_QUESTIONS = 25_000


def read_lines(path: Path) -> list[str]:
    return gzip.decompress(path.read_bytes()).decode().strip("\n").split("\n")


def training_texts(data: Path) -> Iterator[str]:
    rng = random.Random(0)
    paragraphs = [json.loads(line) for line in read_lines(data / "squad/train.jsonl.gz")]
    yield from (paragraph["context"] for paragraph in rng.sample(paragraphs, SQUAD_PARAGRAPHS))
    questions = [qa["question"] for paragraph in paragraphs for qa in paragraph["qas"]]
    yield from rng.sample(questions, SQUAD_QUESTIONS)
    for line in read_lines(data / "fairytaleqa/train.jsonl.gz"):
        yield from (section["text"] for section in json.loads(line)["sections"])
    for name, count in CORPUS_LINES.items():
        lines = rng.sample(read_lines(data / "sentences/en" / name), count)
        yield from (line.split("\t")[0] for line in lines)


def describe(sentence: Span) -> dict[str, object]:
    chunks = {
        token.i: "B" if token.i == chunk.start else "I"
        for chunk in sentence.noun_chunks
        for token in chunk
    }
    tokens = [
        {
            "start": token.idx - sentence.start_char,
            "depth": len(list(token.ancestors)),
            "tag": token.tag_,
            "role": token.dep_,
            "chunk": chunks.get(token.i, "O"),
            "entity": f"{token.ent_iob_}-{token.ent_type_}" if token.ent_type_ else "O",
        }
        for token in sentence
    ]
    return {"text": sentence.text, "tokens": tokens}


def main(data: Path, out: Path) -> None:
    nlp = spacy.load("en_core_web_sm", exclude=["lemmatizer"])
    out.mkdir(parents=True, exist_ok=True)
    splits = {
        "test": read_lines(data / "checks/wmt19_news_en.txt.gz"),
        "train": training_texts(data),
    }
    for split, texts in splits.items():
        with (out / f"{split}.jsonl").open("w", encoding="utf-8") as file:
            for doc in nlp.pipe((" ".join(text.split()) for text in texts), batch_size=128):
                file.writelines(json.dumps(describe(sentence)) + "\n" for sentence in doc.sents)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
