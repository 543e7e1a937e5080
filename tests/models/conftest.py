import pytest
from tiny_language_model import write_tiny_model

from levelwise.models.catalogue import GGUF_FILE
from levelwise.models.conversion.language_model.shards import convert


@pytest.fixture(scope="session")
def tiny_gguf(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tiny")
    source = write_tiny_model(folder / "source")
    convert(source.joinpath, folder, lambda *_: None)
    return folder / GGUF_FILE
