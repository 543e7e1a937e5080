"""Weights in fewer bits. The gguf package reads llama.cpp's Q4_K, but cannot write it."""

from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

Quantisation = gguf.GGMLQuantizationType
Floats = NDArray[np.float32]

# Few enough at a time to stay in the processor's cache.
_ROWS = 32
_GROUP, _GROUPS = 32, 8
_TOP_STEP, _TOP_SCALE = 15, 63


def quantised(tensor: NDArray[Any], kind: Quantisation) -> NDArray[Any]:
    rows = (tensor[at : at + _ROWS].astype(np.float32) for at in range(0, len(tensor), _ROWS))
    if kind == Quantisation.Q4_K:
        return np.concatenate([_q4_k(own) for own in rows])
    return np.concatenate([gguf.quantize(own, kind) for own in rows])


def _q4_k(rows: Floats) -> NDArray[np.uint8]:
    """Each weight is `scale * step - offset`, with a scale and an offset for each group."""
    # A group's weights lie along the first axis, where NumPy reduces fastest.
    weights = np.ascontiguousarray(rows.reshape(-1, _GROUP).T)  # (32, groups)
    offset = np.maximum(-weights.min(axis=0), 0)
    scale = (weights.max(axis=0) + offset) / _TOP_STEP
    for _ in range(2):
        scale, offset = _fitted(weights, _steps(weights, scale, offset))
    (scale_unit, scales), (offset_unit, offsets) = _in_six_bits(scale), _in_six_bits(offset)
    steps = _steps(weights, (scale_unit * scales).ravel(), (offset_unit * offsets).ravel())
    pairs = steps.astype(np.uint8).T.reshape(len(scales), -1, 2, _GROUP)  # (blocks, 4, 2, 32)
    fields = [
        scale_unit.astype(np.float16).view(np.uint8),
        offset_unit.astype(np.float16).view(np.uint8),
        scales[:, :4] | scales[:, 4:] >> 4 << 6,
        offsets[:, :4] | offsets[:, 4:] >> 4 << 6,
        scales[:, 4:] & 15 | (offsets[:, 4:] & 15) << 4,
        (pairs[:, :, 0] | pairs[:, :, 1] << 4).reshape(len(scales), -1),
    ]
    return np.concatenate(fields, axis=1, dtype=np.uint8).reshape(len(rows), -1)


def _steps(weights: Floats, scale: Floats, offset: Floats) -> Floats:
    steps: Floats = (weights + offset) / np.maximum(scale, 1e-12)
    np.rint(steps, out=steps).clip(0, _TOP_STEP, out=steps)
    return steps


def _fitted(weights: Floats, steps: Floats) -> tuple[Floats, Floats]:
    """The scale and offset of least squares. The format has no negative offset."""
    step, weight = steps.mean(axis=0), weights.mean(axis=0)
    square, product = (np.einsum("ij,ij->j", steps, own) / _GROUP for own in (steps, weights))
    slope = (product - step * weight) / np.maximum(square - step**2, 1e-6)
    offset = np.maximum(slope * step - weight, 0)
    return np.maximum(product + offset * step, 0) / np.maximum(square, 1e-6), offset


def _in_six_bits(values: Floats) -> tuple[Floats, NDArray[np.uint8]]:
    """A unit for each block of eight groups, and each group's value in those units."""
    blocks = values.reshape(-1, _GROUPS)
    unit = (blocks.max(axis=1, keepdims=True) / _TOP_SCALE).astype(np.float16).astype(np.float32)
    return unit, np.rint(blocks / np.maximum(unit, 1e-12)).clip(0, _TOP_SCALE).astype(np.uint8)
