"""Where the engines run."""

import pytest

from levelwise import InputError
from levelwise.runtime import device


@pytest.fixture
def machine(monkeypatch):
    def set_up(chosen, *, gpus, cublas):
        def load(name):
            if not cublas:
                raise OSError(name)

        monkeypatch.setenv("LEVELWISE_DEVICE", chosen)
        monkeypatch.setattr(device.ctranslate2, "get_cuda_device_count", lambda: gpus)
        monkeypatch.setattr(device.ctypes, "CDLL", load)
        device._has_gpu.cache_clear()

    yield set_up
    device._has_gpu.cache_clear()


@pytest.mark.parametrize(
    ("chosen", "gpus", "cublas", "used"),
    [("", 1, True, "cuda"), ("", 1, False, "cpu"), ("", 0, True, "cpu"), ("CPU", 1, True, "cpu")],
)
def test_a_gpu_is_used_where_it_can_work(machine, chosen, gpus, cublas, used):
    machine(chosen, gpus=gpus, cublas=cublas)
    assert device.engine_options()["device"] == used


@pytest.mark.parametrize(("chosen", "message"), [("cuda", "no NVIDIA GPU"), ("tpu", "cpu or cuda")])
def test_a_device_that_is_not_there_is_refused(machine, chosen, message):
    machine(chosen, gpus=0, cublas=False)
    with pytest.raises(InputError, match=message):
        device.engine_options()
