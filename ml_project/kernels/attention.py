"""One head of self-attention and then target attention, over ragged segments, and its gradient.

A segment is the words of a line or the lines of a report. Its items are `item_rows[bounds[s] : bounds[s + 1]]`,
of a table that holds a query, a key and a value side by side.

The outputs of self-attention are never formed. With P its weights and V the values, the target's scores are
P @ (V @ target), and with `a` their softmax the result is (a @ P) @ V. P is held transposed, a key to a row,
so that its softmax runs down the lanes.
"""

from typing import Any, NamedTuple

import numpy as np

from ml_project.kernels import inline, kernel
from ml_project.kernels.projection import aligned, round_up
from ml_project.kernels.simd.lowering import LANES
from ml_project.kernels.simd.operations import (
    add,
    divide,
    exponential,
    load,
    multiply,
    multiply_add,
    splat,
    store,
    subtract,
    sum_lanes,
    where_greater,
)
from ml_project.kernels.simd.tiles import BLOCK_ROWS, narrow_block, transpose

_NOTES = 8
# What a workspace notes for each item, as the rows of `notes`.
_RELEVANCE, _SCORE, _WEIGHT, _KEPT_WEIGHT, _SHARE, _SHARE_SLOPE, _WEIGHT_SLOPE, _SCORE_SLOPE = range(_NOTES)


class Workspace(NamedTuple):
    """Room for one segment at a time. Arrays are flat; what lies past the segment's end is stale."""

    items: np.ndarray
    slopes: np.ndarray
    step: int
    """From one row of `items` or `slopes` to the next."""
    queries: np.ndarray
    attention: np.ndarray
    notes: np.ndarray
    vector: np.ndarray


def workspace(longest: int, width: int, size: int) -> Workspace:
    """For segments of up to `longest` rows of a table `width` wide, and heads of `size`."""
    room = round_up(longest)
    step = width + LANES
    items, slopes = aligned(2, room * step)
    queries = aligned(round_up(size) * room)
    vector = aligned(round_up(size))
    return Workspace(items, slopes, step, queries, aligned(room * room), aligned(_NOTES * room), vector)


@inline
def _room(count: int) -> int:
    """The length of a row of `notes` or `attention` for a segment of `count` items: a whole number of vectors."""
    return -(-count // LANES) * LANES


@kernel
def _dot(a: np.ndarray, a_first: int, b: np.ndarray, b_first: int, count: int) -> float:
    """One of the two must be zero from `count` to the end of its last vector."""
    total = splat(0)
    for i in range(0, count, LANES):
        total = multiply_add(load(a, a_first + i), load(b, b_first + i), total)
    return sum_lanes(total)


@kernel
def _mix(matrix: np.ndarray, first: int, step: int, weights: np.ndarray, at: int, count: int) -> Any:
    """The weighted sum of `count` vectors that are `step` apart."""
    total = splat(0)
    for i in range(count):
        total = multiply_add(splat(weights[np.uint64(at + i)]), load(matrix, first + i * step), total)
    return total


@kernel
def _weigh(
    table: np.ndarray, item_rows: np.ndarray, kept: np.ndarray, target: np.ndarray, size: int, work: Workspace
) -> None:
    """Gather a segment, and work out its attention and the share of each value in its result."""
    items, _, step, queries, attention, notes, _ = work
    count = len(item_rows)
    width = table.shape[1]
    room = _room(count)
    scale = np.float32(1) / np.sqrt(np.float32(size))
    for i in range(count):
        first = item_rows[i] * width
        for column in range(0, width, LANES):
            store(items, i * step + column, load(table, first + column))
    for i in range(count):
        notes[_RELEVANCE * room + i] = scale * _dot(items, i * step + 2 * size, target, np.intp(0), size)

    for i in range(0, count, LANES):
        for column in range(0, size, LANES):
            transpose((items, i * step + column, step), (queries, column * room + i, room))
        for j in range(0, count, BLOCK_ROWS):
            keys = (items, j * step + size, step)
            narrow_block(keys, 1, (queries, i, room), size, (attention, j * room + i, room), False)
        top = splat(-np.inf)
        total = splat(0)
        for j in range(count):
            value = load(attention, j * room + i)
            top = where_greater(value, top, value, top)
        for j in range(count):
            value = exponential(multiply(subtract(load(attention, j * room + i), top), splat(scale)))
            store(attention, j * room + i, value)
            total = add(total, value)
        inverse = divide(splat(1), total)
        for j in range(count):
            store(attention, j * room + i, multiply(load(attention, j * room + i), inverse))
        store(notes, _SCORE * room + i, _mix(attention, i, room, notes, _RELEVANCE * room, count))

    highest = np.float32(-np.inf)
    whole = np.float32(0)
    for i in range(count):
        highest = max(highest, notes[_SCORE * room + i])
    for i in range(0, count, LANES):
        store(notes, _WEIGHT * room + i, exponential(subtract(load(notes, _SCORE * room + i), splat(highest))))
    for i in range(count):
        whole += notes[_WEIGHT * room + i]
    for i in range(room):
        weight = notes[_WEIGHT * room + i] / whole if i < count else np.float32(0)
        notes[_WEIGHT * room + i] = weight
        notes[_KEPT_WEIGHT * room + i] = weight * kept[min(i, count - 1)]
    for j in range(count):
        notes[_SHARE * room + j] = _dot(attention, j * room, notes, _KEPT_WEIGHT * room, count)


@kernel
def attend(
    table: np.ndarray,
    item_rows: np.ndarray,
    bounds: np.ndarray,
    kept: np.ndarray,
    target: np.ndarray,
    size: int,
    work: Workspace,
    out: np.ndarray,
    offset: int,
) -> None:
    """Put each segment's vector, zero for an empty one, in its row of `out` from column `offset` on.

    `kept` is dropout's factor on each item's weight in target attention.
    """
    items, _, step, _, _, notes, vector = work
    for segment in range(len(bounds) - 1):
        start = bounds[segment]
        end = bounds[segment + 1]
        count = end - start
        room = _room(count)
        _weigh(table, item_rows[start:end], kept[start:end], target, size, work)
        for column in range(0, size, LANES):
            store(vector, column, _mix(items, 2 * size + column, step, notes, _SHARE * room, count))
        for column in range(size):
            out[segment, np.uint64(offset + column)] = vector[column]


@kernel
def _unweigh(count: int, target: np.ndarray, size: int, work: Workspace, target_gradient: np.ndarray) -> None:
    """After `_weigh`, and from the result's gradient in `work.vector`, fill `work.slopes`."""
    items, slopes, step, _, attention, notes, upstream = work
    room = _room(count)
    scale = np.float32(1) / np.sqrt(np.float32(size))
    for j in range(count):
        notes[_SHARE_SLOPE * room + j] = _dot(items, j * step + 2 * size, upstream, np.intp(0), size)
    for i in range(0, count, LANES):
        store(notes, _WEIGHT_SLOPE * room + i, _mix(attention, i, room, notes, _SHARE_SLOPE * room, count))
    mean = splat(_dot(notes, _KEPT_WEIGHT * room, notes, _WEIGHT_SLOPE * room, count))
    for i in range(0, count, LANES):
        direct = multiply(load(notes, _KEPT_WEIGHT * room + i), load(notes, _WEIGHT_SLOPE * room + i))
        store(notes, _SCORE_SLOPE * room + i, subtract(direct, multiply(load(notes, _WEIGHT * room + i), mean)))

    # Each row of `attention` becomes the gradient of its products, and each relevance its own gradient.
    for j in range(count):
        relevance = splat(notes[_RELEVANCE * room + j])
        share_slope = splat(notes[_SHARE_SLOPE * room + j])
        notes[_RELEVANCE * room + j] = scale * _dot(attention, j * room, notes, _SCORE_SLOPE * room, count)
        for i in range(0, count, LANES):
            by_share = subtract(share_slope, load(notes, _WEIGHT_SLOPE * room + i))
            by_score = subtract(relevance, load(notes, _SCORE * room + i))
            slope = multiply(by_share, load(notes, _KEPT_WEIGHT * room + i))
            slope = multiply_add(by_score, load(notes, _SCORE_SLOPE * room + i), slope)
            slope = multiply(multiply(slope, splat(scale)), load(attention, j * room + i))
            store(attention, j * room + i, slope)

    # Queries, keys, then values: each overwrites what the last vector of the one before spilled.
    for own, other, down, along in ((0, size, 1, room), (size, 0, room, 1)):
        for i in range(0, count, BLOCK_ROWS):
            for column in range(0, size, LANES):
                right = (items, other + column, step)
                out = (slopes, i * step + own + column, step)
                narrow_block((attention, i * down, down), along, right, count, out, False)
    for column in range(0, size, LANES):
        for j in range(count):
            slope = multiply(splat(notes[_SHARE * room + j]), load(upstream, column))
            slope = multiply_add(splat(notes[_RELEVANCE * room + j]), load(target, column), slope)
            store(slopes, j * step + 2 * size + column, slope)
        slope = _mix(items, 2 * size + column, step, notes, _RELEVANCE * room, count)
        store(target_gradient, column, add(load(target_gradient, column), slope))


@kernel
def attend_backward(
    table: np.ndarray,
    item_rows: np.ndarray,
    bounds: np.ndarray,
    kept: np.ndarray,
    target: np.ndarray,
    size: int,
    work: Workspace,
    upstream: np.ndarray,
    offset: int,
    table_gradient: np.ndarray,
    target_gradient: np.ndarray,
) -> None:
    """Add to the target's gradient, and to that of the table as it was before its ELU."""
    items, slopes, step, _, _, _, vector = work
    width = table.shape[1]
    for segment in range(len(bounds) - 1):
        start = bounds[segment]
        end = bounds[segment + 1]
        for column in range(size):
            vector[column] = upstream[segment, np.uint64(offset + column)]
        _weigh(table, item_rows[start:end], kept[start:end], target, size, work)
        _unweigh(end - start, target, size, work, target_gradient)
        for i in range(end - start):
            first = item_rows[start + i] * width
            for column in range(0, width, LANES):
                value = load(items, i * step + column)
                slope = load(slopes, i * step + column)
                slope = where_greater(value, splat(0), slope, multiply_add(slope, value, slope))
                store(table_gradient, first + column, add(load(table_gradient, first + column), slope))
