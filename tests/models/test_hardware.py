"""Where the engines run."""

import ctranslate2
import pytest
import torch

from levelwise import InputError
from levelwise.lab.training import loop
from levelwise.lab.training.hardware import describe_hardware
from levelwise.models import hardware


@pytest.fixture
def machine(monkeypatch):
    def set_up(chosen, *, gpus, cublas):
        def load(name):
            if not cublas:
                raise OSError(name)

        monkeypatch.setenv("LEVELWISE_DEVICE", chosen)
        monkeypatch.setattr(ctranslate2, "get_cuda_device_count", lambda: gpus)
        monkeypatch.setattr(torch.cuda, "is_available", lambda: gpus > 0)
        monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda: True)
        monkeypatch.setattr(loop, "Accelerator", dict)
        monkeypatch.setattr(hardware.ctypes, "CDLL", load)
        hardware._has_gpu.cache_clear()

    yield set_up
    hardware._has_gpu.cache_clear()


@pytest.mark.parametrize(("chosen", "used"), [("", "cpu"), ("CPU", "cpu"), (" cuda", "cuda")])
def test_a_gpu_is_used_only_when_asked_for(machine, chosen, used):
    machine(chosen, gpus=1, cublas=True)
    assert hardware.engine_options()["device"] == used
    assert loop.accelerator().get("cpu", False) == (used == "cpu")


def test_a_gpu_that_was_not_used_is_not_in_the_lab_s_record(machine, monkeypatch):
    machine("", gpus=1, cublas=True)
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda: "H100")
    assert "H100" not in describe_hardware()


@pytest.mark.parametrize(("chosen", "message"), [("cuda", "no NVIDIA GPU"), ("tpu", "cpu or cuda")])
@pytest.mark.parametrize("start", [hardware.engine_options, loop.accelerator])
def test_a_device_that_is_not_there_is_refused(machine, chosen, message, start):
    machine(chosen, gpus=0, cublas=False)
    with pytest.raises(InputError, match=message):
        start()


def test_a_gpu_without_cublas_is_refused(machine):
    machine("cuda", gpus=1, cublas=False)
    with pytest.raises(InputError, match="cuBLAS"):
        hardware.engine_options()
