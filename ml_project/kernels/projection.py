"""Multiplies token vectors by filters, in floats or, to search faster in training, in bytes.

A row's product is summed in one fixed order, so unlike BLAS it does not depend on the other rows.
"""

import math

import numpy as np
from numpy.typing import DTypeLike

from ml_project.kernels import kernel, loose_kernel
from ml_project.kernels.simd.lowering import LANES
from ml_project.kernels.simd.operations import add, load, multiply, splat, store
from ml_project.kernels.simd.tiles import LARGEST_SIGNED_FACTOR, TILE_ROWS, tile
from ml_project.kernels.threads import in_parallel


def round_up(size: int, step: int = LANES) -> int:
    return -(-size // step) * step


def aligned(*shape: int, dtype: DTypeLike = np.float32) -> np.ndarray:
    """Zeros that start on a cache line: a vector that straddles two costs two loads."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    raw = np.zeros(size + 64, np.uint8)
    skip = -raw.ctypes.data % 64
    return raw[skip : skip + size].view(dtype).reshape(shape)


def padded(matrix: np.ndarray, rows: int = 1, columns: int = LANES) -> np.ndarray:
    """An aligned copy whose sizes are multiples of `rows` and `columns`."""
    copy = aligned(round_up(matrix.shape[0], rows), round_up(matrix.shape[1], columns))
    copy[: matrix.shape[0], : matrix.shape[1]] = matrix
    return copy


def panels(weights: np.ndarray) -> np.ndarray:
    """(outputs, depth) as (outputs / 16, depth, 16), the order in which `project` reads it."""
    whole = padded(weights, LANES).reshape(-1, LANES, round_up(weights.shape[1]))
    result = aligned(whole.shape[0], whole.shape[2], LANES)
    result[:] = whole.transpose(0, 2, 1)
    return result


@kernel
def project(rows: np.ndarray, chosen: np.ndarray, columns: np.ndarray, table: np.ndarray, places: np.ndarray) -> None:
    """`table[places] = rows[chosen] @ columns`. `rows` is C-contiguous; `columns` is from `panels`."""
    count, depth = columns.shape[:2]
    in_tile, out = np.empty(TILE_ROWS, np.intp), np.empty(TILE_ROWS * LANES, np.float32)
    for first in range(0, len(chosen), TILE_ROWS):
        for row in range(TILE_ROWS):  # The last row fills up the last tile.
            in_tile[row] = chosen[min(first + row, len(chosen) - 1)]
        for panel in range(count):
            tile(rows, in_tile, columns, panel * depth * LANES, out)
            for row in range(min(TILE_ROWS, len(chosen) - first)):
                store(table, (places[first + row] * count + panel) * LANES, load(out, row * LANES))


def product(rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """`rows @ columns`, with as many outputs as the panels hold."""
    rows = np.ascontiguousarray(rows, np.float32)
    out = np.empty((len(rows), len(columns) * LANES), np.float32)
    in_parallel(lambda some: project(rows, some, columns, out, some), np.arange(len(rows)))
    return out


@loose_kernel
def quantise(row: np.ndarray, out: np.ndarray, limit: int) -> tuple[np.float32, np.int32]:
    """Round a row to signed bytes from `-limit` to `limit`. Returns the size of one step, and the sum of the bytes."""
    bits = row.view(np.int32)
    highest = np.int32(0)
    for i in range(len(bits)):  # Without its sign bit a float sorts as an integer, which vectorises.
        highest = max(highest, np.int32(bits[i] & 0x7FFFFFFF))
    largest = max(np.int32(highest).view(np.float32), np.float32(1e-30))
    factor = np.float32(limit) / largest
    total = np.int32(0)
    for i in range(len(row)):
        value = np.int32(np.rint(row[i] * factor))
        out[i] = value
        total = np.int32(total + value)
    return largest / limit, total


@kernel
def quantise_rows(
    part: int, parts: int, matrix: np.ndarray, chosen: np.ndarray, out: np.ndarray, scales: np.ndarray
) -> None:
    """Bytes for the chosen rows. `scales` gets each one's step, and what undoes the columns' offset of 128."""
    for i in range(len(chosen) * part // parts, len(chosen) * (part + 1) // parts):
        step, total = quantise(matrix[chosen[i]], out[i], LARGEST_SIGNED_FACTOR)
        scales[i, 0] = step
        scales[i, 1] = -128 * total


@kernel
def project_bytes(rows: np.ndarray, scales: np.ndarray, weights: np.ndarray, table: np.ndarray) -> None:
    """`table[i] ≈ rows[i] @ weights.T`, for rows from `quantise_rows` and float weights."""
    count, depth = len(weights) // LANES, rows.shape[1]
    spare = np.empty(count * depth * LANES + LANES, np.int32)
    columns = spare[-spare.ctypes.data % 64 // 4 :]
    steps = np.empty(len(weights), np.float32)
    words = np.empty(depth, np.int32)
    as_bytes = words.view(np.int8)
    for output in range(len(weights)):
        steps[output] = quantise(weights[output], as_bytes, 127)[0]
        start = output // LANES * depth * LANES + output % LANES
        for i in range(depth):
            columns[start + i * LANES] = words[i] ^ 0x80808080
    in_tile, out = np.empty(TILE_ROWS, np.intp), np.empty(TILE_ROWS * LANES, np.int32)
    for first in range(0, len(rows), TILE_ROWS):
        for row in range(TILE_ROWS):
            in_tile[row] = first + row
        for panel in range(count):
            tile(rows, in_tile, columns, panel * depth * LANES, out)
            column_steps = load(steps, panel * LANES)
            for row in range(TILE_ROWS):
                total = add(load(out, row * LANES), splat(scales[first + row, 1]))
                scale = multiply(column_steps, splat(scales[first + row, 0]))
                store(table, ((first + row) * count + panel) * LANES, multiply(total, scale))
