"""The machine that a stage's record names."""

import torch

from levelwise.lab.training.hardware import describe_hardware


def test_a_gpu_is_named_though_an_earlier_stage_saw_none(monkeypatch):
    monkeypatch.setenv("LEVELWISE_DEVICE", "cuda")
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    processor = describe_hardware()
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "get_device_name", lambda: "H100")
    assert describe_hardware() == f"{processor}, H100"
