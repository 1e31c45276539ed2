"""The product of one sparse row with a dense block, in SIMD registers.

A block has one column for each class, which is too few for numba's loop vectorizer: its setup
costs as much as the loop. Explicit vectors are twice as fast, and LLVM adapts them to the CPU.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from ssl_bench.solvers.neighbors.kernels import CsrArrays
from ssl_bench.utils.arrays import Array
from ssl_bench.utils.jit import jit_compile


def _define_subtract_panel(
    _: Any, indices: Any, data: Any, start: Any, end: Any, block: Any, out: Any, first: Any, n: Any
) -> Any:
    """``out[first : first + n] -= data[start:end] @ block[indices[start:end], first : first + n]``.

    ``n`` is a literal. The arrays are C-contiguous, and ``block`` and ``out`` have one dtype.
    """
    arrays = indices, data, block, out
    if any(array.layout != "C" for array in arrays) or block.dtype != out.dtype:
        return None

    def generate_code(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        index_array, data_array, block_array, out_array = (
            context.make_array(signature.args[i])(context, builder, arguments[i])
            for i in (0, 1, 4, 5)
        )
        vector = ir.VectorType(context.get_data_type(block.dtype), n.literal_value)
        zero_lanes = ir.Constant(ir.VectorType(ir.IntType(32), n.literal_value), None)

        def get_vector_pointer(array: Any, offset: Any) -> Any:
            element = builder.gep(array.data, [builder.add(offset, arguments[6])])
            return builder.bitcast(element, vector.as_pointer())

        def load_entry(array: Any, entry: Any, source: Any, target: Any) -> Any:
            value = builder.load(builder.gep(array.data, [entry]))
            return context.cast(builder, value, source, target)

        out_pointer = get_vector_pointer(out_array, cgutils.intp_t(0))
        total = cgutils.alloca_once_value(builder, builder.load(out_pointer, align=1))
        with cgutils.for_range(builder, arguments[3], start=arguments[2]) as loop:
            row = load_entry(index_array, loop.index, indices.dtype, types.intp)
            weight = load_entry(data_array, loop.index, data.dtype, block.dtype)
            lane = builder.insert_element(vector(None), weight, cgutils.int32_t(0))
            offset = builder.mul(row, builder.extract_value(block_array.shape, 1))
            values = builder.load(get_vector_pointer(block_array, offset), align=1)
            product = builder.fmul(builder.shuffle_vector(lane, lane, zero_lanes), values)
            builder.store(builder.fsub(builder.load(total), product), total)
        builder.store(builder.load(total), out_pointer, align=1)

    index = types.intp
    return types.void(indices, data, index, index, block, out, index, n), generate_code


_subtract_panel: Any = intrinsic(prefer_literal=True)(_define_subtract_panel)


@jit_compile(inline="always")
def subtract_row_product(matrix: CsrArrays, row: int, block: Array, out: Array) -> None:
    """``out -= matrix[row] @ block``. It is fastest if the width is a multiple of 4."""
    indptr, indices, data = matrix
    start, end, first = indptr[row], indptr[row + 1], 0
    while first + 16 <= len(out):
        _subtract_panel(indices, data, start, end, block, out, first, 16)
        first += 16
    if first + 12 <= len(out):
        _subtract_panel(indices, data, start, end, block, out, first, 12)
    elif first + 8 <= len(out):
        _subtract_panel(indices, data, start, end, block, out, first, 8)
    elif first + 4 <= len(out):
        _subtract_panel(indices, data, start, end, block, out, first, 4)
    for column in range(len(out) // 4 * 4, len(out)):
        _subtract_panel(indices, data, start, end, block, out, column, 1)
