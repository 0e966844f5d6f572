"""Small matrix products that stay in registers, in floats, bytes and bfloat16."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from ml_project.kernels.simd.byte_dot import add_products, finished
from ml_project.kernels.simd.lowering import (
    CPU_FEATURES,
    FLOATS,
    INTS,
    LANES,
    VECTOR,
    broadcast,
    call_llvm,
    constant,
    data_of,
    fused,
    lowered,
    shuffle,
    vector_at,
)

_HAS_AVX512 = "+avx512f" in CPU_FEATURES
HAS_PAIR_DOT = "+avx512bf16" in CPU_FEATURES
# A tile and a block of a matrix product each have as many accumulators as the registers hold.
TILE_ROWS = 12 if _HAS_AVX512 else 6
BLOCK_ROWS = 8 if _HAS_AVX512 else 4
BLOCK_COLUMNS = 2 * LANES if _HAS_AVX512 else LANES
# A bfloat16 is the upper half of a float. Adding half of its last place first rounds it to the nearest.
_UPPER_HALF = -0x10000
_ROUNDING = 0x8000


@intrinsic
def tile(_: Any, rows: Any, chosen: Any, columns: Any, start: Any, corrections: Any, out: Any) -> Any:
    """`out = rows[chosen] @ panel`, for the (depth, 16) panel at `start` of `columns`.

    `chosen` has TILE_ROWS entries. An int32 holds four bytes: signed in `rows`, unsigned in `columns`. The sums of a
    row of bytes start from its entry in `corrections`, which is None for floats.
    """
    in_bytes = rows.dtype == types.int32
    vector, step = (INTS, add_products) if in_bytes else (FLOATS, fused)

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        matrix = context.make_array(rows)(context, builder, values[0])
        depth = builder.extract_value(matrix.shape, 1)
        size = depth.type
        panel = builder.gep(data_of(context, builder, columns, values[2]), [values[3]])
        numbers = data_of(context, builder, chosen, values[1])
        picked = [builder.load(builder.gep(numbers, [size(row)])) for row in range(TILE_ROWS)]
        lines = [builder.gep(matrix.data, [builder.mul(number, depth)]) for number in picked]
        first_sums = [ir.Constant(vector, None)] * TILE_ROWS
        if in_bytes:
            by_row = data_of(context, builder, corrections, values[4])
            first_sums = [broadcast(builder, builder.load(builder.gep(by_row, [number]))) for number in picked]
        totals = [cgutils.alloca_once_value(builder, first_sum) for first_sum in first_sums]
        with cgutils.for_range(builder, depth) as loop:
            at = vector_at(builder, panel, builder.mul(loop.index, size(LANES)), vector)
            column = builder.load(at, align=4)
            for line, total in zip(lines, totals, strict=True):
                element = broadcast(builder, builder.load(builder.gep(line, [loop.index])))
                builder.store(step(builder, element, column, builder.load(total)), total)
        result = data_of(context, builder, out, values[5])
        for row, total in enumerate(totals):
            sums = finished(builder, builder.load(total)) if in_bytes else builder.load(total)
            builder.store(sums, vector_at(builder, result, size(row * LANES), vector), align=4)

    return types.void(rows, types.intp[::1], columns, types.intp, corrections, out), emit


def _pair_dot(builder: Any, a: Any, b: Any, total: Any) -> Any:
    operands = (builder.bitcast(a, INTS), builder.bitcast(b, INTS))
    return call_llvm(builder, "llvm.x86.avx512bf16.dpbf16ps.512", total, *operands)


@intrinsic
def pair(_: Any, low: Any, high: Any) -> Any:
    """Both vectors rounded to bfloat16, side by side in each lane, for `paired_block`."""

    def emit(builder: Any, *halves: Any) -> Any:
        low, high = (builder.add(builder.bitcast(half, INTS), constant(INTS, _ROUNDING)) for half in halves)
        both = builder.or_(builder.lshr(low, constant(INTS, 16)), builder.and_(high, constant(INTS, _UPPER_HALF)))
        return builder.bitcast(both, FLOATS)

    return VECTOR(VECTOR, VECTOR), lowered(emit)


# Part of a matrix: an array, the index of the first element, and the step from one row to the next.
_WINDOW = types.Tuple((types.float32[::1], types.intp, types.intp))


def _window(context: Any, builder: Any, window: Any) -> tuple[Any, Any]:
    array, first, step = cgutils.unpack_tuple(builder, window)
    return builder.gep(data_of(context, builder, _WINDOW[0], array), [first]), step


def _vectors(context: Any, builder: Any, window: Any, rows: int, columns: int) -> list[Any]:
    data, step = _window(context, builder, window)
    return [
        vector_at(builder, data, builder.add(builder.mul(step, step.type(row)), step.type(column)), FLOATS)
        for row in range(rows)
        for column in range(0, columns, LANES)
    ]


@intrinsic
def transpose(_: Any, source: Any, target: Any) -> Any:
    """Copy a 16 by 16 square, transposed, between two (flat array, first element, row step) windows."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        rows = [builder.load(at, align=4) for at in _vectors(context, builder, values[0], LANES, LANES)]
        zips = [[first + i // 2 + i % 2 * LANES for i in range(LANES)] for first in (0, 8)]
        for _ in range(4):  # Interleaving the two halves of the rows log2(16) times transposes them.
            rows = [shuffle(builder, rows[i], rows[i + 8], lanes) for i in range(8) for lanes in zips]
        for row, at in zip(rows, _vectors(context, builder, values[1], LANES, LANES), strict=True):
            builder.store(row, at, align=4)

    return types.void(_WINDOW, _WINDOW), emit


def _block(columns: int, step: Callable[..., Any]) -> Any:
    @intrinsic
    def block(_: Any, left: Any, along: Any, right: Any, depth: Any, out: Any, adding: Any) -> Any:
        """`out = left @ right`, or `+=` if `adding`, for BLOCK_ROWS rows, on windows as in `transpose`.

        `along` is the step within a row of `left`, so swapping its two steps transposes it.
        """

        def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
            left, along, right, depth, out, adding = values
            a, a_step = _window(context, builder, left)
            b, b_step = _window(context, builder, right)
            places = _vectors(context, builder, out, BLOCK_ROWS, columns)
            size = depth.type
            totals = [cgutils.alloca_once_value(builder, constant(FLOATS, 0)) for _ in places]
            with builder.if_then(adding):
                for at, total in zip(places, totals, strict=True):
                    builder.store(builder.load(at, align=4), total)
            with cgutils.for_range(builder, depth) as loop:
                a_column = builder.gep(a, [builder.mul(loop.index, along)])
                b_row = builder.gep(b, [builder.mul(loop.index, b_step)])
                vectors = [
                    builder.load(vector_at(builder, b_row, size(column), FLOATS), align=4)
                    for column in range(0, columns, LANES)
                ]
                for row in range(BLOCK_ROWS):
                    element = builder.load(builder.gep(a_column, [builder.mul(a_step, size(row))]))
                    element = broadcast(builder, element)
                    for vector, total in zip(vectors, totals[row * len(vectors) :], strict=False):
                        builder.store(step(builder, element, vector, builder.load(total)), total)
            for at, total in zip(places, totals, strict=True):
                builder.store(builder.load(total), at, align=4)

        return types.void(_WINDOW, types.intp, _WINDOW, types.intp, _WINDOW, types.boolean), emit

    return block


narrow_block = _block(LANES, fused)
wide_block = _block(BLOCK_COLUMNS, fused)
# Operands come from `pair`. Without the instruction this still compiles, but must not be called.
paired_block = _block(BLOCK_COLUMNS, _pair_dot if HAS_PAIR_DOT else fused)
