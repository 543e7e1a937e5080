"""The pretrained models that the product and the lab use."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

from levelwise.core.errors import InputError, quote
from levelwise.core.regression import WEIGHTS

GGUF_FILE = "model.gguf"
"""In the language model's folder."""


class Adapter(NamedTuple):
    path: Path
    digest: str

    @property
    def signature(self) -> str:
        return f"levelwise/{self.path.stem}@{self.digest}"


@dataclass(frozen=True)
class Model:
    name: str
    repository: str
    revision: str
    architecture: Literal[
        "seq2seq",
        "reader",
        "causal",
        "masked",
        "embeddings",
        "classifier",
        "embedder",
        "critic",
        "original",
        "gguf",
        "wheel",
    ]
    purpose: str
    download_megabytes: int
    disk_megabytes: int = 0
    """Once it is converted. Some of the lab's models do not say."""
    layout: int = 1
    """Raised when conversion changes, so that an older conversion is not loaded."""
    adapter: Adapter | None = None
    """Merged into the model when it is converted."""
    peak_disk_megabytes: int = 0
    """While it is converted, if that is not the download and its copy."""
    memory_megabytes: int = 0
    """While it runs, if that is enough to be worth checking."""

    @property
    def signature(self) -> str:
        return f"{self.repository}@{self.revision[:8]}"

    @property
    def signatures(self) -> list[str]:
        """Its own, and its adapter's."""
        return [self.signature, self.adapter.signature] if self.adapter else [self.signature]

    @property
    def source(self) -> tuple[str, str]:
        """Several of our models may be made from one download."""
        return self.repository, self.revision

    def is_called(self, name: str) -> bool:
        return name.lower() in (self.name, self.repository.lower())


LANGUAGE_MODEL = Model(
    name="language-model",
    repository="HuggingFaceTB/SmolLM3-3B",
    revision="fcdab600285a1a9288ed2b08a38e2499bb9cca79",
    architecture="gguf",
    purpose="writes questions and meanings, and judges them",
    download_megabytes=6168,
    disk_megabytes=1869,
    peak_disk_megabytes=6600,
    memory_megabytes=2500,
)
QUESTION_WRITER = Model(
    name="question-writer",
    repository="google/flan-t5-base",
    revision="7bcac572ce56db69c1ea7c8af255c5d7c9672fc2",
    architecture="seq2seq",
    purpose="is the quick writer of questions",
    download_megabytes=994,
    disk_megabytes=252,
    adapter=Adapter(WEIGHTS / "questions-en.safetensors", "50ec0be1"),
)
READER = Model(
    name="reader",
    repository="deepset/roberta-base-squad2",
    revision="adc3b06f79f797d1c575d5479d6f5efe54a9e3b4",
    architecture="reader",
    purpose="checks questions",
    download_megabytes=498,
    disk_megabytes=131,
)
SENTENCE_WRITER = Model(
    name="sentence-writer",
    repository="HuggingFaceTB/SmolLM2-360M-Instruct",
    revision="a10cc1512eabd3dde888204e902eca88bddb4951",
    architecture="causal",
    purpose="writes sentences",
    download_megabytes=727,
    disk_megabytes=727,
)
PROOFREADER = Model(
    name="proofreader",
    repository="FacebookAI/roberta-base",
    revision="e2da8e2f811d1448a5b465c236feacd80ffbac7b",
    architecture="masked",
    purpose="checks grammar and sense",
    download_megabytes=502,
    disk_megabytes=209,
)
CRITIC = replace(
    PROOFREADER,
    name="critic",
    architecture="critic",
    purpose="judges sentences",
    disk_megabytes=131,
    adapter=Adapter(WEIGHTS / "critic-en.safetensors", "367d8b5b"),
)
ENTAILMENT = Model(
    name="entailment",
    repository="cross-encoder/nli-MiniLM2-L6-H768",
    revision="b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
    architecture="classifier",
    purpose="tells true statements from false ones",
    download_megabytes=330,
    disk_megabytes=89,
)
ENGLISH_SENSES = Model(
    name="english-senses",
    repository="sentence-transformers/all-MiniLM-L6-v2",
    revision="1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    architecture="embedder",
    purpose="checks meanings against the dictionary",
    download_megabytes=92,
    disk_megabytes=25,
)
CHINESE_SENSES = Model(
    name="chinese-senses",
    repository="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    revision="e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    architecture="embedder",
    purpose="picks Chinese words' meanings",
    download_megabytes=480,
    disk_megabytes=143,
)
WORD_VECTORS = Model(
    name="word-vectors",
    repository="google-bert/bert-base-uncased",
    revision="86b5e0934494bd15c9632b12f734a8a67f723594",
    architecture="embeddings",
    purpose="gives the lab's networks their word vectors",
    download_megabytes=441,
)
CHINESE_WRITER = Model(
    name="chinese-writer",
    repository="google-bert/bert-base-chinese",
    revision="8f23c25b06e129b6c986331a13d8d025a92cf0ea",
    architecture="causal",
    purpose="writes Chinese sentences",
    download_megabytes=412,
    disk_megabytes=205,
)
CHINESE_PROOFREADER = replace(
    CHINESE_WRITER,
    name="chinese-proofreader",
    architecture="masked",
    purpose="checks Chinese grammar and sense",
    disk_megabytes=138,
)
CHINESE_CRITIC = replace(
    CHINESE_WRITER,
    name="chinese-critic",
    architecture="critic",
    purpose="judges Chinese sentences",
    disk_megabytes=104,
    adapter=Adapter(WEIGHTS / "critic-zh.safetensors", "709ee3a4"),
)
OCR = Model(
    name="ocr",
    repository="RapidAI/RapidOCR",
    # It is taken from a wheel, and this is the wheel's SHA-256.
    revision="2fc34e26cd0f48514804a94f8832283039c7334076bff60768b1fed9ad068050",
    architecture="wheel",
    purpose="reads photos and scans",
    download_megabytes=27,
    disk_megabytes=31,
    peak_disk_megabytes=60,
)
SMALL_SENTENCE_WRITER = Model(
    name="small-sentence-writer",
    repository="HuggingFaceTB/SmolLM2-135M-Instruct",
    revision="12fd25f77366fa6b3b4b768ec3050bf629380bac",
    architecture="causal",
    purpose="is tuned in the lab",
    download_megabytes=272,
)
QUESTION_BASE = replace(
    QUESTION_WRITER,
    name="question-base",
    architecture="original",
    purpose="is tuned to write questions",
    disk_megabytes=994,
    adapter=None,
)
SMALL_QUESTION_BASE = replace(
    QUESTION_BASE,
    name="small-question-base",
    repository="google/flan-t5-small",
    revision="0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab",
    download_megabytes=311,
    disk_megabytes=311,
)
CRITIC_BASE = replace(
    PROOFREADER,
    name="critic-base",
    architecture="original",
    purpose="is tuned as a critic",
    disk_megabytes=502,
)
CHINESE_CRITIC_BASE = replace(
    CHINESE_PROOFREADER,
    name="chinese-critic-base",
    architecture="original",
    purpose=CRITIC_BASE.purpose,
    disk_megabytes=412,
)
ENGLISH_PERPLEXITY = Model(
    name="english-perplexity",
    repository="openai-community/gpt2",
    revision="607a30d783dfa663caf39e06633721c8d4cfcd7e",
    architecture="causal",
    purpose="scores the lab's English sentences",
    download_megabytes=551,
)
CHINESE_PERPLEXITY = Model(
    name="chinese-perplexity",
    repository="google-bert/bert-base-multilingual-cased",
    revision="3f076fdb1ab68d5b2880cb87a0886f315b8146f8",
    architecture="masked",
    purpose="scores the lab's Chinese sentences",
    download_megabytes=716,
)
MODELS = (
    LANGUAGE_MODEL,
    READER,
    SENTENCE_WRITER,
    PROOFREADER,
    CRITIC,
    ENTAILMENT,
    ENGLISH_SENSES,
    CHINESE_WRITER,
    CHINESE_PROOFREADER,
    CHINESE_CRITIC,
    CHINESE_SENSES,
    QUESTION_WRITER,
    OCR,
)
LAB_MODELS = (
    WORD_VECTORS,
    SMALL_SENTENCE_WRITER,
    QUESTION_BASE,
    SMALL_QUESTION_BASE,
    CRITIC_BASE,
    CHINESE_CRITIC_BASE,
    ENGLISH_PERPLEXITY,
    CHINESE_PERPLEXITY,
)
"""Only the lab needs these, so they are fetched only by name or on first use."""
QUESTION_BASES = (QUESTION_BASE, SMALL_QUESTION_BASE)


def one_per_source(models: Iterable[Model]) -> list[Model]:
    """The first of those that share a download, so that its size is counted once."""
    first: dict[tuple[str, str], Model] = {}
    for model in models:
        first.setdefault(model.source, model)
    return list(first.values())


def made_together(model: Model) -> list[Model]:
    """It, and the others that the product makes from the same download."""
    return [own for own in MODELS if own.source == model.source] if model in MODELS else [model]


def find_model(name: str) -> Model:
    for model in MODELS + LAB_MODELS:
        if model.is_called(name):
            return model
    names = ", ".join(model.name for model in MODELS + LAB_MODELS)
    raise InputError(f"There is no model {quote(name)}. Use one of {names}.")


def find_base(name: str, bases: Sequence[Model]) -> Model:
    """The one of `bases` that has this name or repository."""
    for model in bases:
        if model.is_called(name):
            return model
    names = " or ".join(model.name for model in bases)
    raise InputError(f"There is no model {quote(name)} to tune for this. Use {names}.")
