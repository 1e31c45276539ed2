"""Compiled loops for training graph neural networks.

Training amplifies rounding errors. These loops use neither BLAS nor fast-math, so the result of a
seeded fit does not depend on the processor's instruction set.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.cgutils import get_item_pointer
from numba.extending import intrinsic

from ssl_bench.solvers.neighbors.kernels import CsrArrays
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.jit import jit_compile

LANE_COUNT = 8  # float32 values in an AVX register; dense widths must be multiples of it
_ADAM_BETA1, _ADAM_BETA2, _ADAM_EPSILON = 0.9, 0.999, 1e-8  # Kingma and Ba (2015)
_MIN_MAGNITUDE = 1e-18  # its square is still a normal float32; subnormal arithmetic is slow


def _define_add_scaled_lanes(
    _context: Any, out: Any, out_row: Any, factor: Any, H: Any, row: Any, column: Any
) -> Any:
    """``out[out_row, s] += factor * H[row, s]``, for the ``LANE_COUNT`` columns from ``column``.

    LLVM's own vectorization of rows as short as 8 or 16 values takes twice as long.
    """

    def generate_code(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        out, out_row, factor, H, row, column = arguments
        vector = ir.VectorType(factor.type, LANE_COUNT)

        def get_pointer(array: Any, row: Any) -> Any:
            view = context.make_array(signature.args[0])(context, builder, array)
            pointer = get_item_pointer(context, builder, signature.args[0], view, [row, column])
            return builder.bitcast(pointer, vector.as_pointer())

        factors, target = vector(None), get_pointer(out, out_row)
        for lane in range(LANE_COUNT):
            factors = builder.insert_element(factors, factor, ir.IntType(32)(lane))
        product = builder.fmul(factors, builder.load(get_pointer(H, row), align=4))
        builder.store(builder.fadd(builder.load(target, align=4), product), target, align=4)

    return types.void(out, types.intp, out.dtype, out, types.intp, types.intp), generate_code


_add_scaled_lanes: Any = intrinsic(_define_add_scaled_lanes)


@jit_compile()
def multiply(matrix: CsrArrays, H: Array) -> Array:
    """Return ``matrix @ H``."""
    indptr, indices, data = matrix
    product = np.zeros((len(indptr) - 1, H.shape[1]), H.dtype)
    for i in range(len(product)):
        for entry in range(np.uintp(indptr[i]), np.uintp(indptr[i + 1])):
            row, factor = indices[entry], data[entry]
            for block in range(H.shape[1] // LANE_COUNT):
                _add_scaled_lanes(product, i, factor, H, row, block * LANE_COUNT)
    return product


@jit_compile()
def add_transposed_product(matrix: CsrArrays, H: Array, out: Array) -> None:
    """Add ``matrix.T @ H`` to ``out``."""
    indptr, indices, data = matrix
    for i in range(len(H)):
        for entry in range(np.uintp(indptr[i]), np.uintp(indptr[i + 1])):
            row, factor = indices[entry], data[entry]
            for block in range(H.shape[1] // LANE_COUNT):
                _add_scaled_lanes(out, row, factor, H, i, block * LANE_COUNT)


@jit_compile()
def filter_entries(matrix: CsrArrays, is_kept: Array, scale: float) -> CsrArrays:
    """Return the entries that the mask ``is_kept`` selects, times ``scale``."""
    indptr, indices, data = matrix
    kept_indptr, kept_indices = np.zeros_like(indptr), np.empty_like(indices)
    kept_data, count = np.empty_like(data), np.uintp(0)
    for i in range(len(indptr) - 1):
        for entry in range(np.uintp(indptr[i]), np.uintp(indptr[i + 1])):
            # Branch-free: a dropped entry is overwritten by the next.
            kept_indices[count], kept_data[count] = indices[entry], scale * data[entry]
            count += np.uintp(is_kept[entry])
        kept_indptr[i + 1] = count
    return kept_indptr, kept_indices[:count], kept_data[:count]


@jit_compile()
def apply_relu(H: Array) -> CsrArrays:
    """Return the positive entries of ``H``."""
    indptr, indices = np.zeros(len(H) + 1, np.int32), np.empty(H.size, np.int32)
    data, count = np.empty(H.size, H.dtype), np.uintp(0)
    for i in range(len(H)):
        for j in range(H.shape[1]):
            value = H[i, j]
            indices[count], data[count] = j, value
            count += np.uintp(value > _MIN_MAGNITUDE)
        indptr[i + 1] = count
    return indptr, indices[:count], data[:count]


@jit_compile()
def backpropagate_relu(activations: CsrArrays, W_transposed: Array, gradient: Array) -> Array:
    """Return ``gradient @ W_transposed`` at the entries of ``activations``, and 0 elsewhere."""
    indptr, indices, _ = activations
    width = W_transposed.shape[1]
    result, row = np.zeros((len(gradient), width), gradient.dtype), np.empty_like(W_transposed[:1])
    for i in range(len(gradient)):
        for unit in range(width):
            row[0, unit] = 0
        for j in range(len(W_transposed)):
            for block in range(width // LANE_COUNT):
                _add_scaled_lanes(row, 0, gradient[i, j], W_transposed, j, block * LANE_COUNT)
        for entry in range(np.uintp(indptr[i]), np.uintp(indptr[i + 1])):
            active_unit = np.uintp(indices[entry])
            result[i, active_unit] = row[0, active_unit]
    return result


@jit_compile(inline="always")
def _flush_to_zero(value: np.floating) -> np.floating:
    return value * (abs(value) > type(value)(_MIN_MAGNITUDE))


@jit_compile(error_model="numpy")
def compute_cross_entropy(logits: Array, labels: Array, n_classes: int) -> tuple[float, Array]:
    """Return the mean cross-entropy of the first ``n_classes`` columns, and its gradient."""
    loss, gradient, odds = 0.0, np.zeros_like(logits), np.empty(n_classes)
    for i, label in enumerate(labels):
        max_logit, total = -np.inf, 0.0
        for j in range(n_classes):
            max_logit = max(max_logit, logits[i, j])
        for j in range(n_classes):
            # In float64, so that rounding the gradient to float32 discards the last bit of exp.
            odds[j] = np.exp(logits[i, j] - max_logit)
            total += odds[j]
        loss += np.log(total) + max_logit - logits[i, label]
        for j in range(n_classes):
            gradient[i, j] = _flush_to_zero((odds[j] / total - (j == label)) / len(labels))
    return loss / len(labels), gradient


@jit_compile(error_model="numpy")
def update_adam(
    weights: Array,
    gradient: Array,
    mean: Array,
    mean_square: Array,
    learning_rate: float,
    step: int,
) -> None:
    """Take Adam's step number ``step`` (from 1), updating ``weights`` and both moments in place."""
    real = weights.dtype.type
    step_size = real(learning_rate * np.sqrt(1 - _ADAM_BETA2**step) / (1 - _ADAM_BETA1**step))
    for i in range(len(weights)):
        g = _flush_to_zero(gradient[i])
        first = _flush_to_zero(mean[i] + real(1 - _ADAM_BETA1) * (g - mean[i]))
        second = mean_square[i] + real(1 - _ADAM_BETA2) * (g * g - mean_square[i])
        update = step_size * first / (np.sqrt(second) + real(_ADAM_EPSILON))
        mean[i], mean_square[i], weights[i] = first, second, _flush_to_zero(weights[i] - update)
