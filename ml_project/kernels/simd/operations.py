"""Operations on vectors of 16 floats. Arrays are addressed flat, by element, and must be C-contiguous."""

import math
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from ml_project.kernels.simd.lowering import (
    FLOATS,
    INT,
    INTS,
    LANES,
    VECTOR,
    broadcast,
    constant,
    data_of,
    fused,
    lowered,
    shuffle,
    vector_at,
)

# The layout of a 32-bit float.
_MANTISSA_BITS = 23
_EXPONENT_BIAS = 127
_TAYLOR_DEGREE = 6
"""Enough for a float's precision, on powers of at most half of log 2."""
_LEAST_POWER = -40


@intrinsic
def load(_: Any, array: Any, index: Any) -> Any:
    """The 16 elements from `index` on; 32-bit integers are converted."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        stored = FLOATS if array.dtype == types.float32 else INTS
        data = data_of(context, builder, array, values[0])
        vector = builder.load(vector_at(builder, data, values[1], stored), align=4)
        return vector if stored is FLOATS else builder.sitofp(vector, FLOATS)

    return VECTOR(array, types.intp), emit


@intrinsic
def store(_: Any, array: Any, index: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        data = data_of(context, builder, array, values[0])
        builder.store(values[2], vector_at(builder, data, values[1], FLOATS), align=4)

    return types.void(array, types.intp, VECTOR), emit


@intrinsic
def prefetch(_: Any, array: Any, index: Any) -> Any:
    """Start to bring an element into the cache, without waiting for it."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> None:
        element = builder.gep(data_of(context, builder, array, values[0]), [values[1]])
        address = builder.bitcast(element, cgutils.voidptr_t)
        kind = ir.FunctionType(ir.VoidType(), [address.type, INT, INT, INT])
        for_reading = INT(0)
        into_every_level = INT(3)
        as_data = INT(1)
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [address, for_reading, into_every_level, as_data])

    return types.void(array, types.intp), emit


@intrinsic
def splat(_: Any, value: Any) -> Any:
    return VECTOR(types.float32), lowered(broadcast)


@intrinsic
def add(_: Any, a: Any, b: Any) -> Any:
    return VECTOR(VECTOR, VECTOR), lowered(ir.IRBuilder.fadd)


@intrinsic
def multiply(_: Any, a: Any, b: Any) -> Any:
    return VECTOR(VECTOR, VECTOR), lowered(ir.IRBuilder.fmul)


@intrinsic
def multiply_add(_: Any, a: Any, b: Any, total: Any) -> Any:
    return VECTOR(VECTOR, VECTOR, VECTOR), lowered(fused)


@intrinsic
def where_greater(_: Any, a: Any, b: Any, yes: Any, no: Any) -> Any:
    def emit(builder: Any, a: Any, b: Any, yes: Any, no: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", a, b), yes, no)

    return VECTOR(VECTOR, VECTOR, VECTOR, VECTOR), lowered(emit)


@intrinsic
def subtract(_: Any, a: Any, b: Any) -> Any:
    return VECTOR(VECTOR, VECTOR), lowered(ir.IRBuilder.fsub)


@intrinsic
def divide(_: Any, a: Any, b: Any) -> Any:
    return VECTOR(VECTOR, VECTOR), lowered(ir.IRBuilder.fdiv)


@intrinsic
def sum_lanes(_: Any, vector: Any) -> Any:
    def emit(builder: Any, vector: Any) -> Any:
        for apart in (8, 4, 2, 1):
            vector = builder.fadd(vector, shuffle(builder, vector, vector, [i ^ apart for i in range(LANES)]))
        return builder.extract_element(vector, INT(0))

    return types.float32(VECTOR), lowered(emit)


@intrinsic
def exponential(_: Any, vector: Any) -> Any:
    """e to a power that is at most zero. Below _LEAST_POWER it is zero, to keep denormals out of later products.

    The power is split into a whole number of doublings and a small rest, whose Taylor series is summed.
    """

    def emit(builder: Any, power: Any) -> Any:
        # Adding 1.5 * 2**23 rounds to a whole number and leaves it, with a float's bias, in the lowest bits.
        shift = constant(FLOATS, 1.5 * 2**_MANTISSA_BITS + _EXPONENT_BIAS)
        shifted = fused(builder, power, constant(FLOATS, 1 / math.log(2)), shift)
        rest = fused(builder, builder.fsub(shifted, shift), constant(FLOATS, -math.log(2)), power)
        series = constant(FLOATS, 1 / math.factorial(_TAYLOR_DEGREE))
        for term in reversed(range(_TAYLOR_DEGREE)):
            series = fused(builder, series, rest, constant(FLOATS, 1 / math.factorial(term)))
        twos = builder.bitcast(builder.shl(builder.bitcast(shifted, INTS), constant(INTS, _MANTISSA_BITS)), FLOATS)
        vanishes = builder.fcmp_ordered("<", power, constant(FLOATS, _LEAST_POWER))
        return builder.select(vanishes, constant(FLOATS, 0), builder.fmul(series, twos))

    return VECTOR(VECTOR), lowered(emit)
