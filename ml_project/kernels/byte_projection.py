"""Multiplies token vectors by filters in bytes, to search faster in training.

Words are signed bytes. Filters are stored with 128 added, because one factor must be unsigned, and each sum starts
from a correction that undoes this.
"""

import numpy as np

from ml_project.kernels import inline, kernel, loose_kernel
from ml_project.kernels.projection import from_cache_line
from ml_project.kernels.simd.byte_dot import LARGEST_SIGNED_FACTOR, SUMS_IN_16_BITS
from ml_project.kernels.simd.lowering import LANES
from ml_project.kernels.simd.operations import load, multiply, splat, store
from ml_project.kernels.simd.tiles import TILE_ROWS, tile

_LARGEST_BYTE = 127
_OFFSET = 128
_OFFSETS = 0x80808080
"""Flipping these bits adds the offset to each of four signed bytes."""
_LONGEST = 181
"""The product of two vectors of this length fits in 16 bits, whatever their directions."""
_ALL_BUT_THE_SIGN = 0x7FFFFFFF
_LEAST_HIGHEST = 1e-30
"""Gives a row of zeros a step that can be divided by."""


@inline
def _in_first_pair(element: int) -> bool:
    """Of every four elements, AVX2 adds the first two to one sum and the last two to another."""
    return element & 2 == 0


@loose_kernel
def _step(row: np.ndarray, limit: int) -> np.float32:
    """The smallest unit in which no element exceeds the limit, and no sum of products can overflow."""
    bits = row.view(np.int32)
    highest = np.int32(0)
    first = second = np.float32(0)
    for i in range(len(bits)):  # Without its sign bit a float sorts as an integer, which vectorises.
        highest = max(highest, np.int32(bits[i] & _ALL_BUT_THE_SIGN))
        first += row[i] * row[i] if _in_first_pair(i) else np.float32(0)
        second += np.float32(0) if _in_first_pair(i) else row[i] * row[i]
    step = max(np.int32(highest).view(np.float32), np.float32(_LEAST_HIGHEST)) / limit
    if SUMS_IN_16_BITS:
        added_by_rounding = np.sqrt(len(row) / 2) / 2
        step = max(step, np.sqrt(max(first, second)) / (_LONGEST - added_by_rounding))
    return np.float32(step)


@loose_kernel
def _quantise(row: np.ndarray, out: np.ndarray, limit: int) -> tuple[np.float32, np.int32]:
    """Round a row to signed bytes. Returns the size of one step, and the correction that its sums start from."""
    step = _step(row, limit)
    factor = np.float32(1) / step
    total = first = np.int32(0)
    for i in range(len(row)):
        value = np.int32(np.rint(row[i] * factor))
        out[i] = value
        total = np.int32(total + value)
        first = np.int32(first + (value if _in_first_pair(i) else 0))
    if SUMS_IN_16_BITS:  # Each half of the correction starts one of the two sums.
        return step, np.int32((-_OFFSET * first & 0xFFFF) | -_OFFSET * (total - first) << 16)
    return step, np.int32(-_OFFSET * total)


@kernel
def quantise_rows(
    part: int,
    parts: int,
    matrix: np.ndarray,
    chosen: np.ndarray,
    out: np.ndarray,
    steps: np.ndarray,
    corrections: np.ndarray,
) -> None:
    """Bytes for the chosen rows, with each one's step and correction."""
    for i in range(len(chosen) * part // parts, len(chosen) * (part + 1) // parts):
        steps[i], corrections[i] = _quantise(matrix[chosen[i]], out[i], LARGEST_SIGNED_FACTOR)


@kernel
def project_bytes(
    rows: np.ndarray, row_steps: np.ndarray, corrections: np.ndarray, weights: np.ndarray, table: np.ndarray
) -> None:
    """`table[i] ≈ rows[i] @ weights.T`, for rows from `quantise_rows`, viewed as int32, and float weights."""
    count = len(weights) // LANES
    depth = rows.shape[1]
    spare = np.empty(count * depth * LANES + LANES, np.int32)
    columns = from_cache_line(spare)
    steps = np.empty(len(weights), np.float32)
    words = np.empty(depth, np.int32)
    as_bytes = words.view(np.int8)
    for output in range(len(weights)):
        steps[output] = _quantise(weights[output], as_bytes, _LARGEST_BYTE)[0]
        start = output // LANES * depth * LANES + output % LANES
        for i in range(depth):
            columns[start + i * LANES] = words[i] ^ _OFFSETS
    in_tile = np.empty(TILE_ROWS, np.intp)
    out = np.empty(TILE_ROWS * LANES, np.int32)
    for first in range(0, len(rows), TILE_ROWS):
        for row in range(TILE_ROWS):
            in_tile[row] = first + row
        for panel in range(count):
            tile(rows, in_tile, columns, panel * depth * LANES, corrections, out)
            column_steps = load(steps, panel * LANES)
            for row in range(TILE_ROWS):
                scale = multiply(column_steps, splat(row_steps[first + row]))
                store(table, ((first + row) * count + panel) * LANES, multiply(load(out, row * LANES), scale))
