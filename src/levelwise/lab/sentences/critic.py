"""Tune an encoder to tell usable sentences from faulty ones, by a review of the writer's.

python -m levelwise.lab.sentences.critic LANG datasets/sentence-reviews/LANG.tsv OUT_DIR \\
    [--sound datasets/example-sentences/LANG.tsv]

Run again, it resumes. The ranking must then be fitted anew.
"""

from pathlib import Path

import typer

from levelwise.lab.sentences.reviews import read_reviews
from levelwise.lab.sentences.written import read_written
from levelwise.lab.training.criticism import Criticism, Judged
from levelwise.models.cache import fetch
from levelwise.models.catalogue import CHINESE_CRITIC_BASE, CRITIC_BASE

_BASES = {"en": CRITIC_BASE, "zh": CHINESE_CRITIC_BASE}
_LEARNING_RATES = {"en": 6e-4, "zh": 1e-3}
# More keywords than this make strained sentences.
_MOST_KEYWORDS = 3


def main(
    language: str, reviews: Path, out: Path, epochs: int = 2, sound: Path | None = None
) -> None:
    """SOUND has sentences that another wrote, all taken as usable.

    The writer's longer sentences mostly fail, so by them alone a second clause would be a fault.
    """
    written = read_written(sound) if sound else []
    texts = [own.sentence for own in written if len(own.keywords) <= _MOST_KEYWORDS]
    judged = [Judged(own.sentence, not own.fault, own.is_held_out) for own in read_reviews(reviews)]
    task = Criticism(fetch(_BASES[language]), judged, texts)
    auc = task.learn(out / f"critic-{language}.safetensors", epochs, _LEARNING_RATES[language])
    print(f"Held-out AUC: {auc:.3f}")


if __name__ == "__main__":
    typer.run(main)
