"""Lossy compression of class probabilities, to about one byte a value.

A probability ``p`` in a row whose largest is ``p_max`` is stored as the 16-bit integer
``round(256 * asinh(log(p_max / p)))``. The logarithm keeps the relative precision that log loss
and ROC AUC need near 0 and 1, and ``asinh`` makes the steps coarser as ``p`` vanishes.
"""

import zlib

import numpy as np

from ssl_bench.utils.arrays import Array

# Bounds the absolute error of a probability by 0.001. Doubling it costs one more bit a value.
_STEPS_PER_UNIT = 256
_MAX_CODE = 2047  # decodes to exp(-1485), which is 0 in float64


def encode_probabilities(probabilities: Array) -> bytes:
    """Compress an array of shape (n_rows, n_classes) whose rows sum to 1."""
    with np.errstate(divide="ignore"):
        logs = np.log(probabilities)
    log_ratios = logs.max(axis=1, keepdims=True) - logs
    # Only a row's largest probability gets code 0, so the argmax is preserved.
    codes = np.rint(_STEPS_PER_UNIT * np.arcsinh(log_ratios)).clip(log_ratios > 0, _MAX_CODE)
    byte_planes = codes.astype("<u2", order="C").view(np.uint8).reshape(-1, 2).T
    compressor = zlib.compressobj(strategy=zlib.Z_RLE)
    return compressor.compress(byte_planes.tobytes()) + compressor.flush()


def decode_probabilities(content: bytes, n_rows: int) -> Array:
    """Invert ``encode_probabilities``. The result has shape (n_rows, n_classes)."""
    low, high = np.frombuffer(zlib.decompress(content), np.uint8).reshape(2, n_rows, -1)
    ratios = np.exp(-np.sinh((low + 256.0 * high) / _STEPS_PER_UNIT))
    return ratios / ratios.sum(axis=1, keepdims=True)
