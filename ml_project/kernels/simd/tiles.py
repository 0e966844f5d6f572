"""Small matrix products that stay in registers, in floats, bytes and bfloat16."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from ml_project.kernels.simd.lowering import (
    CPU_FEATURES,
    FLOATS,
    INT,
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

HAS_BYTE_DOT = "+avx2" in CPU_FEATURES
# AVX2 adds two products in 16 bits, and 2 * 255 * 63 is as much as those hold. Every CPU keeps to this limit, so that
# all of them compute the same sums.
LARGEST_SIGNED_FACTOR = 63
# Rows of one tile of a matrix product: as many accumulators as the registers hold.
TILE_ROWS = 12 if "+avx512f" in CPU_FEATURES else 6


def _byte_dot_in_vnni(builder: Any, signed: Any, unsigned: Any, total: Any) -> Any:
    as_bytes = ir.VectorType(ir.IntType(8), 4 * LANES)
    operands = (builder.bitcast(unsigned, as_bytes), builder.bitcast(signed, as_bytes))
    return call_llvm(builder, "llvm.x86.avx512.vpdpbusd.512", total, *operands)


def _byte_dot_in_avx2(builder: Any, signed: Any, unsigned: Any, total: Any) -> Any:
    """The same sums from registers of half the size: products are added in pairs, and then the pairs are."""
    half = LANES // 2
    as_bytes, as_pairs = ir.VectorType(ir.IntType(8), 4 * half), ir.VectorType(ir.IntType(16), 2 * half)
    sums = []
    for first in (0, half):
        lanes = list(range(first, first + half))
        factors = [builder.bitcast(shuffle(builder, whole, whole, lanes), as_bytes) for whole in (unsigned, signed)]
        pairs = call_llvm(builder, "llvm.x86.avx2.pmadd.ub.sw", *factors, result=as_pairs)
        ones = constant(as_pairs, 1)
        sums.append(call_llvm(builder, "llvm.x86.avx2.pmadd.wd", pairs, ones, result=ir.VectorType(INT, half)))
    return builder.add(total, shuffle(builder, sums[0], sums[1], list(range(LANES))))


_byte_dot = _byte_dot_in_vnni if "+avx512vnni" in CPU_FEATURES else _byte_dot_in_avx2


@intrinsic
def tile(_: Any, rows: Any, chosen: Any, columns: Any, start: Any, out: Any) -> Any:
    """`out = rows[chosen] @ panel`, for the (depth, 16) panel at `start` of `columns`.

    `chosen` has TILE_ROWS entries. An int32 holds four bytes: unsigned in `columns`, and signed in `rows`, where none
    may be further from zero than LARGEST_SIGNED_FACTOR.
    """
    vector, step = (FLOATS, fused) if rows.dtype == types.float32 else (INTS, _byte_dot)

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        matrix = context.make_array(rows)(context, builder, values[0])
        depth = builder.extract_value(matrix.shape, 1)
        size = depth.type
        panel = builder.gep(data_of(context, builder, columns, values[2]), [values[3]])
        numbers = data_of(context, builder, chosen, values[1])
        lines = [
            builder.gep(matrix.data, [builder.mul(builder.load(builder.gep(numbers, [size(row)])), depth)])
            for row in range(TILE_ROWS)
        ]
        totals = [cgutils.alloca_once_value(builder, ir.Constant(vector, None)) for _ in lines]
        with cgutils.for_range(builder, depth) as loop:
            at = vector_at(builder, panel, builder.mul(loop.index, size(LANES)), vector)
            column = builder.load(at, align=4)
            for line, total in zip(lines, totals, strict=True):
                element = broadcast(builder, builder.load(builder.gep(line, [loop.index])))
                builder.store(step(builder, element, column, builder.load(total)), total)
        result = data_of(context, builder, out, values[4])
        for row, total in enumerate(totals):
            builder.store(builder.load(total), vector_at(builder, result, size(row * LANES), vector), align=4)

    return types.void(rows, types.intp[::1], columns, types.intp, out), emit


HAS_PAIR_DOT = "+avx512bf16" in CPU_FEATURES
BLOCK_ROWS = 8 if "+avx512f" in CPU_FEATURES else 4
BLOCK_COLUMNS = 2 * LANES if "+avx512f" in CPU_FEATURES else LANES


def _pair_dot(builder: Any, a: Any, b: Any, total: Any) -> Any:
    operands = (builder.bitcast(a, INTS), builder.bitcast(b, INTS))
    return call_llvm(builder, "llvm.x86.avx512bf16.dpbf16ps.512", total, *operands)


@intrinsic
def pair(_: Any, low: Any, high: Any) -> Any:
    """Both vectors rounded to bfloat16, side by side in each lane, for `paired_block`."""

    def emit(builder: Any, *halves: Any) -> Any:
        low, high = (builder.add(builder.bitcast(half, INTS), constant(INTS, 0x8000)) for half in halves)
        both = builder.or_(builder.lshr(low, constant(INTS, 16)), builder.and_(high, constant(INTS, -0x10000)))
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
        for _ in range(4):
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
            (a, a_step), (b, b_step) = _window(context, builder, left), _window(context, builder, right)
            places, size = _vectors(context, builder, out, BLOCK_ROWS, columns), depth.type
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
