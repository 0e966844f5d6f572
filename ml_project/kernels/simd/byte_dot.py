"""Sums of products of bytes, four to a lane, where one factor is signed and the other unsigned.

VNNI adds a lane's four products into 32 bits. AVX2 adds them in two pairs, and is twice as fast if the two sums stay
in 16 bits until the end. They may wrap around on the way, so long as the final sums fit.
"""

from typing import Any

from llvmlite import ir

from ml_project.kernels.simd.lowering import CPU_FEATURES, INT, INTS, LANES, call_llvm, constant, shuffle

HAS_BYTE_DOT = "+avx2" in CPU_FEATURES
SUMS_IN_16_BITS = "+avx512vnni" not in CPU_FEATURES
# AVX2 clips a pair of products to 16 bits, which hold 2 * 255 * 63.
LARGEST_SIGNED_FACTOR = 63 if SUMS_IN_16_BITS else 127

_HALF = LANES // 2
_HALVES = (list(range(_HALF)), list(range(_HALF, LANES)))
"""The lanes of each of the two AVX2 registers that hold a vector."""
_PAIRS = ir.VectorType(ir.IntType(16), 2 * _HALF)


def _halves(builder: Any, vector: Any, kind: Any) -> list[Any]:
    return [builder.bitcast(shuffle(builder, vector, vector, lanes), kind) for lanes in _HALVES]


def _whole(builder: Any, halves: list[Any]) -> Any:
    low, high = (builder.bitcast(half, ir.VectorType(INT, _HALF)) for half in halves)
    return shuffle(builder, low, high, list(range(LANES)))


def add_products(builder: Any, signed: Any, unsigned: Any, total: Any) -> Any:
    if not SUMS_IN_16_BITS:
        factors = (builder.bitcast(factor, ir.VectorType(ir.IntType(8), 4 * LANES)) for factor in (unsigned, signed))
        return call_llvm(builder, "llvm.x86.avx512.vpdpbusd.512", total, *factors)
    as_bytes = ir.VectorType(ir.IntType(8), 4 * _HALF)
    halves = zip(_halves(builder, unsigned, as_bytes), _halves(builder, signed, as_bytes), strict=True)
    pairs = [call_llvm(builder, "llvm.x86.avx2.pmadd.ub.sw", *factors, result=_PAIRS) for factors in halves]
    as_pairs = ir.VectorType(ir.IntType(16), 2 * LANES)
    sums = builder.add(builder.bitcast(total, as_pairs), builder.bitcast(_whole(builder, pairs), as_pairs))
    return builder.bitcast(sums, INTS)


def finished(builder: Any, total: Any) -> Any:
    """What `add_products` has summed, as one 32-bit integer in each lane."""
    if not SUMS_IN_16_BITS:
        return total
    sixteen = constant(INTS, 16)
    low = builder.ashr(builder.shl(total, sixteen), sixteen)
    high = builder.ashr(total, sixteen)
    return builder.add(low, high)
