"""A vector of 16 floats for Numba. LLVM lowers it to whatever registers the CPU has.

Arrays are addressed flat, by element, and must be C-contiguous.
"""

import math
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.registry import cpu_target
from numba.extending import intrinsic, models, register_model

LANES = 16
_FEATURES = cpu_target.target_context.codegen().magic_tuple()[2].split(",")
HAS_BYTE_DOT = "+avx512vnni" in _FEATURES
# Rows of one tile of a matrix product: as many accumulators as the registers hold.
TILE_ROWS = 12 if "+avx512f" in _FEATURES else 6

_INT = ir.IntType(32)
_FLOATS = ir.VectorType(ir.FloatType(), LANES)
_INTS = ir.VectorType(_INT, LANES)


class _Vector(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Vector")


@register_model(_Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _FLOATS)


VECTOR = _Vector()


def _data(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    return context.make_array(kind)(context, builder, array).data


def _vector_at(builder: Any, data: Any, index: Any, vector: Any) -> Any:
    return builder.bitcast(builder.gep(data, [index]), vector.as_pointer())


def _broadcast(builder: Any, value: Any) -> Any:
    first = builder.insert_element(ir.Constant(ir.VectorType(value.type, LANES), None), value, _INT(0))
    return builder.shuffle_vector(first, first, ir.Constant(_INTS, None))


def _call(builder: Any, name: str, *operands: Any) -> Any:
    kind = ir.FunctionType(operands[0].type, [operand.type for operand in operands])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), operands)


def _multiply_add(builder: Any, a: Any, b: Any, total: Any) -> Any:
    return _call(builder, "llvm.fmuladd.v16f32", a, b, total)


def _byte_dot(builder: Any, signed: Any, unsigned: Any, total: Any) -> Any:
    as_bytes = ir.VectorType(ir.IntType(8), 4 * LANES)
    operands = (builder.bitcast(unsigned, as_bytes), builder.bitcast(signed, as_bytes))
    return _call(builder, "llvm.x86.avx512.vpdpbusd.512", total, *operands)


def _lowered(emit: Callable[..., Any]) -> Callable[..., Any]:
    return lambda context, builder, signature, values: emit(builder, *values)


@intrinsic
def load(_: Any, array: Any, index: Any) -> Any:
    """The 16 elements from `index` on; 32-bit integers are converted."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        stored = _FLOATS if array.dtype == types.float32 else _INTS
        data = _data(context, builder, array, values[0])
        vector = builder.load(_vector_at(builder, data, values[1], stored), align=4)
        return vector if stored is _FLOATS else builder.sitofp(vector, _FLOATS)

    return VECTOR(array, types.intp), emit


@intrinsic
def store(_: Any, array: Any, index: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        data = _data(context, builder, array, values[0])
        builder.store(values[2], _vector_at(builder, data, values[1], _FLOATS), align=4)

    return types.void(array, types.intp, VECTOR), emit


@intrinsic
def splat(_: Any, value: Any) -> Any:
    return VECTOR(types.float32), _lowered(_broadcast)


@intrinsic
def add(_: Any, a: Any, b: Any) -> Any:
    return VECTOR(VECTOR, VECTOR), _lowered(ir.IRBuilder.fadd)


@intrinsic
def multiply(_: Any, a: Any, b: Any) -> Any:
    return VECTOR(VECTOR, VECTOR), _lowered(ir.IRBuilder.fmul)


@intrinsic
def multiply_add(_: Any, a: Any, b: Any, total: Any) -> Any:
    return VECTOR(VECTOR, VECTOR, VECTOR), _lowered(_multiply_add)


@intrinsic
def where_greater(_: Any, a: Any, b: Any, yes: Any, no: Any) -> Any:
    def emit(builder: Any, a: Any, b: Any, yes: Any, no: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", a, b), yes, no)

    return VECTOR(VECTOR, VECTOR, VECTOR, VECTOR), _lowered(emit)


@intrinsic
def tile(_: Any, rows: Any, first: Any, columns: Any, start: Any, out: Any) -> Any:
    """`out = rows[first : first + TILE_ROWS] @ panel`, for the (depth, 16) panel at `start` of `columns`.

    Floats are multiplied as floats. An int32 holds four bytes: signed in `rows`, unsigned in `columns`.
    """
    vector, step = (_FLOATS, _multiply_add) if rows.dtype == types.float32 else (_INTS, _byte_dot)

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        matrix = context.make_array(rows)(context, builder, values[0])
        depth = builder.extract_value(matrix.shape, 1)
        size = depth.type
        panel = builder.gep(_data(context, builder, columns, values[2]), [values[3]])
        lines = [
            builder.gep(matrix.data, [builder.mul(builder.add(values[1], size(row)), depth)])
            for row in range(TILE_ROWS)
        ]
        totals = [cgutils.alloca_once_value(builder, ir.Constant(vector, None)) for _ in lines]
        with cgutils.for_range(builder, depth) as loop:
            at = _vector_at(builder, panel, builder.mul(loop.index, size(LANES)), vector)
            column = builder.load(at, align=4)
            for line, total in zip(lines, totals, strict=True):
                element = _broadcast(builder, builder.load(builder.gep(line, [loop.index])))
                builder.store(step(builder, element, column, builder.load(total)), total)
        result = _data(context, builder, out, values[4])
        for row, total in enumerate(totals):
            builder.store(
                builder.load(total), _vector_at(builder, result, size(row * LANES), vector), align=4
            )

    return types.void(rows, types.intp, columns, types.intp, out), emit


HAS_PAIR_DOT = "+avx512bf16" in _FEATURES
BLOCK_ROWS = 8 if "+avx512f" in _FEATURES else 4
BLOCK_COLUMNS = 2 * LANES if "+avx512f" in _FEATURES else LANES


def _all(vector: Any, value: float) -> Any:
    return ir.Constant(vector, [value] * LANES)


def _shuffle(builder: Any, a: Any, b: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(a, b, ir.Constant(_INTS, lanes))


def _pair_dot(builder: Any, a: Any, b: Any, total: Any) -> Any:
    operands = (builder.bitcast(a, _INTS), builder.bitcast(b, _INTS))
    return _call(builder, "llvm.x86.avx512bf16.dpbf16ps.512", total, *operands)


@intrinsic
def subtract(_: Any, a: Any, b: Any) -> Any:
    return VECTOR(VECTOR, VECTOR), _lowered(ir.IRBuilder.fsub)


@intrinsic
def divide(_: Any, a: Any, b: Any) -> Any:
    return VECTOR(VECTOR, VECTOR), _lowered(ir.IRBuilder.fdiv)


@intrinsic
def sum_lanes(_: Any, vector: Any) -> Any:
    def emit(builder: Any, vector: Any) -> Any:
        for apart in (8, 4, 2, 1):
            vector = builder.fadd(
                vector, _shuffle(builder, vector, vector, [i ^ apart for i in range(LANES)])
            )
        return builder.extract_element(vector, _INT(0))

    return types.float32(VECTOR), _lowered(emit)


@intrinsic
def exponential(_: Any, vector: Any) -> Any:
    """e to a power that is at most zero. Below -40 it is zero, to keep denormals out of later products."""

    def emit(builder: Any, power: Any) -> Any:
        # Adding 1.5 * 2**23 rounds to a whole number and leaves it, with a float's bias, in the lowest bits.
        shift = _all(_FLOATS, 1.5 * 2**23 + 127)
        shifted = _multiply_add(builder, power, _all(_FLOATS, 1 / math.log(2)), shift)
        rest = _multiply_add(builder, builder.fsub(shifted, shift), _all(_FLOATS, -math.log(2)), power)
        series = _all(_FLOATS, 1 / math.factorial(6))
        for term in reversed(range(6)):
            series = _multiply_add(builder, series, rest, _all(_FLOATS, 1 / math.factorial(term)))
        twos = builder.bitcast(builder.shl(builder.bitcast(shifted, _INTS), _all(_INTS, 23)), _FLOATS)
        vanishes = builder.fcmp_ordered("<", power, _all(_FLOATS, -40))
        return builder.select(vanishes, _all(_FLOATS, 0), builder.fmul(series, twos))

    return VECTOR(VECTOR), _lowered(emit)


@intrinsic
def pair(_: Any, low: Any, high: Any) -> Any:
    """Both vectors rounded to bfloat16, side by side in each lane, for `paired_block`."""

    def emit(builder: Any, *halves: Any) -> Any:
        low, high = (builder.add(builder.bitcast(half, _INTS), _all(_INTS, 0x8000)) for half in halves)
        both = builder.or_(builder.lshr(low, _all(_INTS, 16)), builder.and_(high, _all(_INTS, -0x10000)))
        return builder.bitcast(both, _FLOATS)

    return VECTOR(VECTOR, VECTOR), _lowered(emit)


# Part of a matrix: an array, the index of the first element, and the step from one row to the next.
_WINDOW = types.Tuple((types.float32[::1], types.intp, types.intp))


def _window(context: Any, builder: Any, window: Any) -> tuple[Any, Any]:
    array, first, step = cgutils.unpack_tuple(builder, window)
    return builder.gep(_data(context, builder, _WINDOW[0], array), [first]), step


def _vectors(context: Any, builder: Any, window: Any, rows: int, columns: int) -> list[Any]:
    data, step = _window(context, builder, window)
    return [
        _vector_at(builder, data, builder.add(builder.mul(step, step.type(row)), step.type(column)), _FLOATS)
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
            rows = [_shuffle(builder, rows[i], rows[i + 8], lanes) for i in range(8) for lanes in zips]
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
            totals = [cgutils.alloca_once_value(builder, _all(_FLOATS, 0)) for _ in places]
            with builder.if_then(adding):
                for at, total in zip(places, totals, strict=True):
                    builder.store(builder.load(at, align=4), total)
            with cgutils.for_range(builder, depth) as loop:
                a_column = builder.gep(a, [builder.mul(loop.index, along)])
                b_row = builder.gep(b, [builder.mul(loop.index, b_step)])
                vectors = [
                    builder.load(_vector_at(builder, b_row, size(column), _FLOATS), align=4)
                    for column in range(0, columns, LANES)
                ]
                for row in range(BLOCK_ROWS):
                    element = builder.load(builder.gep(a_column, [builder.mul(a_step, size(row))]))
                    element = _broadcast(builder, element)
                    for vector, total in zip(vectors, totals[row * len(vectors) :], strict=False):
                        builder.store(step(builder, element, vector, builder.load(total)), total)
            for at, total in zip(places, totals, strict=True):
                builder.store(builder.load(total), at, align=4)

        return types.void(_WINDOW, types.intp, _WINDOW, types.intp, _WINDOW, types.boolean), emit

    return block


narrow_block = _block(LANES, _multiply_add)
wide_block = _block(BLOCK_COLUMNS, _multiply_add)
# Operands come from `pair`. Without the instruction this still compiles, but must not be called.
paired_block = _block(BLOCK_COLUMNS, _pair_dot if HAS_PAIR_DOT else _multiply_add)
