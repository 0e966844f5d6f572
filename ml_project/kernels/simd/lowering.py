"""A Numba type for 16 floats, and the LLVM pieces that operations on it are built from.

LLVM lowers the vector to whatever registers the CPU has.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.registry import cpu_target
from numba.extending import models, register_model

LANES = 16
CPU_FEATURES = cpu_target.target_context.codegen().magic_tuple()[2].split(",")

INT = ir.IntType(32)
FLOATS = ir.VectorType(ir.FloatType(), LANES)
INTS = ir.VectorType(INT, LANES)


class _Vector(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Vector")


@register_model(_Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, FLOATS)


VECTOR = _Vector()


def data_of(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    return context.make_array(kind)(context, builder, array).data


def vector_at(builder: Any, data: Any, index: Any, vector: Any) -> Any:
    return builder.bitcast(builder.gep(data, [index]), vector.as_pointer())


def broadcast(builder: Any, value: Any) -> Any:
    first = builder.insert_element(ir.Constant(ir.VectorType(value.type, LANES), None), value, INT(0))
    return builder.shuffle_vector(first, first, ir.Constant(INTS, None))


def call_llvm(builder: Any, name: str, *operands: Any, result: Any = None) -> Any:
    """The result is of the first operand's type, unless another is given."""
    kind = ir.FunctionType(operands[0].type if result is None else result, [operand.type for operand in operands])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), operands)


def fused(builder: Any, a: Any, b: Any, total: Any) -> Any:
    return call_llvm(builder, "llvm.fmuladd.v16f32", a, b, total)


def lowered(emit: Callable[..., Any]) -> Callable[..., Any]:
    return lambda context, builder, signature, values: emit(builder, *values)


def constant(vector: Any, value: float) -> Any:
    return ir.Constant(vector, [value] * LANES)


def shuffle(builder: Any, a: Any, b: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(a, b, ir.Constant(ir.VectorType(INT, len(lanes)), lanes))
