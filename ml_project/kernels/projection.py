"""Multiplies token vectors by filters in floats.

A row's product is summed in one fixed order, so unlike BLAS it does not depend on the other rows.
"""

import math

import numpy as np
from numpy.typing import DTypeLike

from ml_project.kernels import inline, kernel
from ml_project.kernels.simd.lowering import LANES
from ml_project.kernels.simd.operations import load, store
from ml_project.kernels.simd.tiles import TILE_ROWS, tile
from ml_project.kernels.threads import in_parallel

_CACHE_LINE = 64
"""In bytes."""


def round_up(size: int, step: int = LANES) -> int:
    return -(-size // step) * step


def aligned(*shape: int, dtype: DTypeLike = np.float32) -> np.ndarray:
    """Zeros that start on a cache line: a vector that straddles two costs two loads."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    raw = np.zeros(size + _CACHE_LINE, np.uint8)
    skip = -raw.ctypes.data % _CACHE_LINE
    return raw[skip : skip + size].view(dtype).reshape(shape)


@inline
def from_cache_line(spare: np.ndarray) -> np.ndarray:
    """For a kernel's scratch array of 32-bit elements, made LANES too long: the part that starts on a cache line."""
    return spare[-spare.ctypes.data % _CACHE_LINE // 4 :]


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
    in_tile = np.empty(TILE_ROWS, np.intp)
    out = np.empty(TILE_ROWS * LANES, np.float32)
    for first in range(0, len(chosen), TILE_ROWS):
        for row in range(TILE_ROWS):  # The last row fills up the last tile.
            in_tile[row] = chosen[min(first + row, len(chosen) - 1)]
        for panel in range(count):
            tile(rows, in_tile, columns, panel * depth * LANES, None, out)
            for row in range(min(TILE_ROWS, len(chosen) - first)):
                store(table, (places[first + row] * count + panel) * LANES, load(out, row * LANES))


def product(rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """`rows @ columns`, with as many outputs as the panels hold."""
    rows = np.ascontiguousarray(rows, np.float32)
    out = np.empty((len(rows), len(columns) * LANES), np.float32)
    in_parallel(lambda some: project(rows, some, columns, out, some), np.arange(len(rows)))
    return out
