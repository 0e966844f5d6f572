"""Convolution and max pooling as sums of look-ups, and its gradient through the winning windows.

Filters come in blocks of 16 of one width. A block's table holds, for each distinct token, its product with
each tap. A batch is one run of table rows (`slots`), with the all-zero row 0 between reports (`spans`).
"""

import numpy as np

from ml_project.kernels import inline, kernel
from ml_project.kernels.byte_projection import project_bytes
from ml_project.kernels.projection import project
from ml_project.kernels.simd.lowering import LANES
from ml_project.kernels.simd.operations import add, load, multiply_add, prefetch, splat, store, where_greater

# A table with more rows than this outgrows the cache, so each row is asked for some words before it is needed.
_CACHED_ROWS = 32_768
_WORDS_AHEAD = 24
_ROWS_OWNED_TOGETHER = 8
"""Threads take the rows of the tokens' gradient in turns of this many."""
# The columns of the list of products that reach a thread's rows.
_SLOT, _WEIGHT, _REPORT = range(3)


@kernel
def lay_out(tokens: np.ndarray, offsets: np.ndarray, slot_of: np.ndarray, gap: int) -> tuple:
    """The run of slots, with `gap` zeros around each report, and each report's (start, end) in it."""
    reports = len(offsets) - 1
    slots = np.zeros(len(tokens) + gap * (reports + 1), np.int32)
    spans = np.empty((reports, 2), np.int64)
    for report in range(reports):
        shift = gap * (report + 1)
        spans[report, 0] = offsets[report] + shift
        spans[report, 1] = offsets[report + 1] + shift
        for i in range(offsets[report], offsets[report + 1]):
            slots[i + shift] = slot_of[tokens[i]]
    return slots, spans


@inline
def _scan(table: np.ndarray, width: int, run: np.ndarray, ahead: np.ndarray) -> tuple:
    """`ahead` has, for as many of the first windows as it likes, a slot to prefetch."""
    best = splat(-np.inf)
    winner = splat(0)
    position = splat(0)
    for start in range(len(run) - width + 1):
        if start < len(ahead):
            for tap in range(width):
                prefetch(table, (ahead[np.uint64(start)] * width + tap) * LANES)
        total = load(table, run[np.uint64(start)] * width * LANES)
        for tap in range(1, width):
            total = add(total, load(table, (run[np.uint64(start + tap)] * width + tap) * LANES))
        winner = where_greater(total, best, position, winner)
        best = where_greater(total, best, total, best)
        position = add(position, splat(1))
    return best, winner


@kernel
def pool(
    table: np.ndarray, width: int, slots: np.ndarray, spans: np.ndarray, best: np.ndarray, winners: np.ndarray
) -> None:
    """Each filter's maximum over each report's `same` windows, and the first position that reaches it."""
    for report in range(len(spans)):
        run = slots[spans[report, 0] - (width - 1) // 2 : spans[report, 1] + width // 2]
        ahead = slots[spans[report, 0] + _WORDS_AHEAD :] if len(table) > _CACHED_ROWS else slots[:0]
        # A constant width lets the compiler unroll the taps.
        if width == 3:
            value, winner = _scan(table, 3, run, ahead)
        elif width == 4:
            value, winner = _scan(table, 4, run, ahead)
        elif width == 5:
            value, winner = _scan(table, 5, run, ahead)
        else:
            value, winner = _scan(table, width, run, ahead)
        store(best, report * LANES, value)
        store(winners, report * LANES, winner)


@kernel
def encode(
    part: int,
    parts: int,
    embeddings: np.ndarray,
    new_words: np.ndarray,
    new_slots: np.ndarray,
    filters: np.ndarray,
    taps: np.ndarray,
    bounds: np.ndarray,
    tables: np.ndarray,
    slots: np.ndarray,
    spans: np.ndarray,
    maxima: np.ndarray,
    winners: np.ndarray,
) -> None:
    """Project the new words and pool the reports, for this thread's share of the blocks of filters.

    `tables` has one for each block, or else one for each thread. A block's results go to the columns between its
    `bounds`. `winners` may have no rows.
    """
    best = np.empty((len(spans), LANES), np.float32)
    positions = np.empty((len(spans), LANES), np.float32)
    for block in range(part, len(taps) - 1, parts):
        table = tables[block if len(tables) == len(taps) - 1 else part]
        width = taps[block + 1] - taps[block]
        table[0, : width * LANES] = 0  # In a shared table, narrower filters' products reach into the padding row.
        project(embeddings, new_words, filters[taps[block] : taps[block + 1]], table, new_slots)
        pool(table, width, slots, spans, best, positions)
        for report in range(len(spans)):
            for lane in range(bounds[block + 1] - bounds[block]):
                maxima[report, np.uint64(bounds[block] + lane)] = best[report, lane]
        for report in range(len(winners)):
            for lane in range(bounds[block + 1] - bounds[block]):
                winners[report, np.uint64(bounds[block] + lane)] = positions[report, lane]


@inline
def _add_row(target: np.ndarray, to: int, scale: float, source: np.ndarray, of: int, depth: int) -> None:
    factor = splat(scale)
    for i in range(0, depth, LANES):
        total = multiply_add(factor, load(source, of * depth + i), load(target, to * depth + i))
        store(target, to * depth + i, total)


@kernel
def backward(
    part: int,
    parts: int,
    taps: np.ndarray,
    weights: np.ndarray,
    embeddings: np.ndarray,
    tokens: np.ndarray,
    slots: np.ndarray,
    spans: np.ndarray,
    winners: np.ndarray,
    upstream: np.ndarray,
    weight_gradient: np.ndarray,
    token_gradient: np.ndarray,
) -> None:
    """Add to both gradients. Each of their rows belongs to one thread, so no sum depends on the threads."""
    depth = weights.shape[1]
    reports = len(spans)
    for block in range(part, len(taps) - 1, parts):
        width = taps[block + 1] - taps[block]
        for lane in range(LANES):
            for report in range(reports):
                scale = upstream[block, report, lane]
                if scale != 0:
                    start = spans[report, 0] + int(winners[block, report, lane]) - (width - 1) // 2
                    for tap in range(width):
                        weight = (taps[block] + tap) * LANES + lane
                        _add_row(weight_gradient, weight, scale, embeddings, tokens[slots[start + tap]], depth)
    owned = np.arange(len(tokens)) // _ROWS_OWNED_TOGETHER % parts == part
    found = np.empty((reports * LANES * np.diff(taps).max() + 1, 3), np.int32)
    for block in range(len(taps) - 1):
        width = taps[block + 1] - taps[block]
        count = 0
        for report in range(reports):
            for lane in range(LANES):
                start = spans[report, 0] + int(winners[block, report, lane]) - (width - 1) // 2
                active = upstream[block, report, lane] != 0
                for tap in range(width):  # Listed without branches, which could not be predicted.
                    slot = slots[start + tap]
                    found[count, _SLOT] = slot
                    found[count, _WEIGHT] = (taps[block] + tap) * LANES + lane
                    found[count, _REPORT] = report
                    count += active & owned[slot]
        for i in range(count):
            scale = upstream[block, found[i, _REPORT], found[i, _WEIGHT] % LANES]
            _add_row(token_gradient, found[i, _SLOT], scale, weights, found[i, _WEIGHT], depth)


@kernel
def search_bytes(
    part: int,
    parts: int,
    taps: np.ndarray,
    weights: np.ndarray,
    rows: np.ndarray,
    steps: np.ndarray,
    corrections: np.ndarray,
    tables: np.ndarray,
    slots: np.ndarray,
    spans: np.ndarray,
    best: np.ndarray,
    winners: np.ndarray,
) -> None:
    """Project the words in 8 bits and pool them, for this thread's share of the blocks of filters."""
    for block in range(part, len(taps) - 1, parts):
        filters = weights[taps[block] * LANES : taps[block + 1] * LANES]
        project_bytes(rows, steps, corrections, filters, tables[part])
        pool(tables[part, : len(rows)], taps[block + 1] - taps[block], slots, spans, best[block], winners[block])
