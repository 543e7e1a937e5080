"""The file of a writer that a user has trained."""

import json

import numpy as np
import pytest
from safetensors.numpy import save_file

from levelwise import InputError, write_sentences


@pytest.mark.parametrize(
    ("about", "message"),
    [
        ({"format": 2}, "newer levelwise"),
        ({"format": 1}, "damaged"),
        ({"format": 1, "job": "sentences", "language": "zh", "base": "x"}, "writes Chinese"),
        ({"format": 1, "job": "sentences", "language": "en", "base": "me/code"}, "no model"),
        ({"format": 1, "job": "sentences", "language": "en", "base": "reader"}, "to tune for this"),
    ],
)
def test_an_unusable_model_is_refused(tmp_path, about, message):
    save_file(
        {"any": np.ones(1)}, tmp_path / "writer.safetensors", {"levelwise": json.dumps(about)}
    )
    with pytest.raises(InputError, match=message):
        write_sentences("school", level="A1", model=tmp_path)
