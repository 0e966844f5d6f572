"""The projection to queries, keys and values, with ELU, and its gradients.

Every side of every matrix is a multiple of SIDE. With `paired`, operands are rounded to bfloat16 and
multiplied two at a time; sums stay in floats. A row's product never depends on the other rows.
"""

import numpy as np

from ml_project.kernels import kernel
from ml_project.kernels.projection import from_cache_line
from ml_project.kernels.simd.lowering import LANES
from ml_project.kernels.simd.operations import exponential, load, splat, store, subtract, where_greater
from ml_project.kernels.simd.tiles import BLOCK_COLUMNS, BLOCK_ROWS, pair, paired_block, wide_block

SIDE = 2 * LANES
_CHUNK = 256  # Rows that stay in the cache from one use to the next.


@kernel
def _pack(matrix: np.ndarray, first: int, rows: int, columns: int, apart: int, out: np.ndarray, to: int) -> None:
    """Copy a block into one run. If `apart`, each element is paired with the one that much further on."""
    for row in range(rows):
        for column in range(0, columns, LANES):
            at = first + row * matrix.shape[1] + column
            vector = load(matrix, at)
            if apart:
                vector = pair(vector, load(matrix, at + apart))
            store(out, to + row * columns + column, vector)


@kernel
def _multiply(
    left: np.ndarray, transposed: bool, right: np.ndarray, out: np.ndarray, adding: bool, paired: bool
) -> None:
    """`out = left @ right`, with `left.T` if `transposed` and `+=` if `adding`."""
    rows, columns = out.shape
    depth = len(right) // 2 if paired else len(right)
    apart = depth if paired else 0
    spare = np.empty(depth * (columns + LANES) + LANES, np.float32)
    packed = from_cache_line(spare)
    flat = out.reshape(-1)
    strip = depth * columns  # The panels of `right` come first, then 16 rows of `left`.
    for column in range(0, columns, BLOCK_COLUMNS):
        _pack(right, column, depth, np.intp(BLOCK_COLUMNS), apart * columns, packed, column * depth)
    step, along = (1, LANES) if transposed else (depth, 1)
    for first in range(0, rows, LANES):
        if transposed:
            _pack(left, first, depth, np.intp(LANES), apart * rows, packed, strip)
        else:
            _pack(left, first * len(right), np.intp(LANES), depth, apart, packed, strip)
        for column in range(0, columns, BLOCK_COLUMNS):
            panel = (packed, column * depth, BLOCK_COLUMNS)
            for row in range(0, LANES, BLOCK_ROWS):
                lines = (packed, strip + row * step, step)
                target = (flat, (first + row) * columns + column, columns)
                if paired:
                    paired_block(lines, along, panel, depth, target, adding)
                else:
                    wide_block(lines, along, panel, depth, target, adding)


@kernel
def project_with_elu(inputs: np.ndarray, weights: np.ndarray, table: np.ndarray, paired: bool) -> None:
    """`table = elu(inputs @ weights)`."""
    for first in range(0, len(inputs), _CHUNK):
        chunk = table[first : first + _CHUNK]
        _multiply(inputs[first : first + _CHUNK], np.bool_(False), weights, chunk, np.bool_(False), paired)
        for i in range(0, chunk.size, LANES):
            value = load(chunk, i)
            store(chunk, i, where_greater(value, splat(0), value, subtract(exponential(value), splat(1))))


@kernel
def weight_gradient(inputs: np.ndarray, slopes: np.ndarray, out: np.ndarray, paired: bool) -> None:
    """`out += inputs.T @ slopes`."""
    for first in range(0, len(inputs), _CHUNK):
        last = first + _CHUNK
        _multiply(inputs[first:last], np.bool_(True), slopes[first:last], out, np.bool_(True), paired)


@kernel
def input_gradient(
    part: int, parts: int, slopes: np.ndarray, transposes: np.ndarray, out: np.ndarray, paired: bool
) -> None:
    """`out` = the sum over heads of `slopes[head] @ transposes[head]`."""
    for first in range(part * _CHUNK, len(out), parts * _CHUNK):
        last = first + _CHUNK
        for head in range(len(slopes)):
            _multiply(slopes[head][first:last], np.bool_(False), transposes[head], out[first:last], head > 0, paired)
