"""A vector of 16 floats for Numba. LLVM lowers it to whatever registers the CPU has.

Arrays are addressed flat, by element, and must be C-contiguous.
"""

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
