"""The MT-HCAN's encoder on the fast path."""

import math
from collections.abc import Sequence

import numpy as np

from ml_project.kernels.attention import attend, attend_backward, workspace
from ml_project.kernels.attention_projection import SIDE, input_gradient, project_with_elu, weight_gradient
from ml_project.kernels.projection import aligned, padded, round_up
from ml_project.kernels.simd.tiles import HAS_PAIR_DOT
from ml_project.kernels.threads import spread
from ml_project.models.settings import HcanSettings
from ml_project.models.training.parameter import Parameter
from ml_project.models.weights import EMBEDDINGS, Weights
from ml_project.text.tokens import Tokens

_PROJECTIONS = 3
"""A query, a key and a value."""


class _Buffer:
    """Memory kept between batches: fresh pages would cost more than much of the work done on them."""

    def __init__(self) -> None:
        self._flat = aligned(0)

    def shaped(self, *shape: int) -> np.ndarray:
        size = math.prod(shape)
        if size > len(self._flat):
            self._flat = aligned(size + size // 4)  # With room to spare, so that it seldom grows again.
        return self._flat[:size].reshape(shape)


class _Level:
    """Turns segments of vectors into one vector each. A head belongs to one thread, and so do its sums.

    Inputs get a column of ones, so the biases are one more row of each head's weights.
    """

    def __init__(self, level: str, named: Weights, paired: bool) -> None:
        self._names = [f"{level}_{part}" for part in ("kernel", "bias", "targets")]
        kernel, bias, targets = (named[name] for name in self._names)
        self._heads, self._size = targets.shape
        self._depth = len(kernel)
        self._paired = paired
        projected = _PROJECTIONS * self._size
        self.columns = round_up(self._depth + 1, SIDE)
        self._width = round_up(projected, SIDE)
        by_head = np.vstack([kernel, bias]).reshape(-1, _PROJECTIONS, self._heads, self._size).transpose(2, 0, 1, 3)
        weights = aligned(self._heads, self.columns, self._width)
        weights[:, : self._depth + 1, :projected] = by_head.reshape(self._heads, -1, projected)
        self.weights = Parameter(weights.reshape(-1, self._width))
        self.targets = Parameter(padded(targets))
        self._transposes = aligned(self._heads, self._width, self.columns)
        self._input_buffer = _Buffer()
        self._table_buffer = _Buffer()
        self._slope_buffer = _Buffer()

    def _by_head(self, weights: np.ndarray) -> np.ndarray:
        return weights.reshape(self._heads, self.columns, self._width)

    def inputs(self, count: int) -> np.ndarray:
        """Room for `count` vectors, `columns` wide, to fill before `forward`."""
        self._inputs = self._input_buffer.shaped(round_up(count, SIDE), self.columns)
        return self._inputs[:count]

    def forward(self, item_rows: np.ndarray, bounds: np.ndarray, kept: np.ndarray, out: np.ndarray) -> None:
        """Segment s is the inputs `item_rows[bounds[s] : bounds[s + 1]]`, and its vector goes to `out[s]`."""
        self._inputs[:, self._depth] = 1
        self._item_rows = item_rows
        self._bounds = bounds
        self._kept = kept
        self._longest = int(np.diff(bounds).max(initial=0))
        self._tables = self._table_buffer.shaped(self._heads, len(self._inputs), self._width)
        spread(self._forward_heads, out)

    def _segments(self, head: int) -> tuple:
        work = workspace(self._longest, self._width, self._size)
        target = self.targets.values[head]
        return self._tables[head], self._item_rows, self._bounds, self._kept[head], target, self._size, work

    def _forward_heads(self, part: int, parts: int, out: np.ndarray) -> None:
        for head in range(part, self._heads, parts):
            weights = self._by_head(self.weights.values)[head]
            project_with_elu(self._inputs, weights, self._tables[head], self._paired)
            attend(*self._segments(head), out, head * self._size)

    def backward(self, upstream: np.ndarray, out: np.ndarray) -> None:
        """Leave the parameters' gradients on them, and the inputs' in the first rows of `out`."""
        slopes = self._slope_buffer.shaped(*self._tables.shape)
        spread(self._backward_heads, upstream, slopes)
        spread(input_gradient, slopes, self._transposes, out[: len(self._inputs)], self._paired)

    def _backward_heads(self, part: int, parts: int, upstream: np.ndarray, slopes: np.ndarray) -> None:
        weights = self._by_head(self.weights.values)
        gradient = self._by_head(self.weights.gradient)
        for head in range(part, self._heads, parts):
            slopes[head] = 0
            gradients = (slopes[head], self.targets.gradient[head])
            attend_backward(*self._segments(head), upstream, head * self._size, *gradients)
            weight_gradient(self._inputs, slopes[head], gradient[head], self._paired)
            self._transposes[head, :, : self._depth] = weights[head, : self._depth].T

    def as_keras(self, weights: np.ndarray, targets: np.ndarray) -> Weights:
        used = self._by_head(weights)[:, : self._depth + 1, : _PROJECTIONS * self._size]
        by_projection = used.reshape(self._heads, -1, _PROJECTIONS, self._size).transpose(1, 2, 0, 3)
        whole = by_projection.reshape(self._depth + 1, -1)
        return dict(zip(self._names, (whole[:-1], whole[-1], targets[:, : self._size]), strict=True))


def _cut(batch: Tokens, words_per_line: int) -> tuple[np.ndarray, np.ndarray]:
    """The bounds of each line among the batch's words, and of each report among those lines."""
    lines = -(-batch.lengths // words_per_line)
    reports = np.concatenate([[0], np.cumsum(lines)])
    origins = np.repeat(batch.offsets[:-1] - reports[:-1] * words_per_line, lines)
    return np.append(origins + np.arange(reports[-1]) * words_per_line, batch.offsets[-1]), reports


class FastAttention:
    """Embedding and attention over words and over lines, on a copy of the Keras layer's weights."""

    def __init__(self, weights: Weights, settings: HcanSettings, exact: bool, random: np.random.Generator) -> None:
        """Unless `exact`, the projections may multiply in bfloat16."""
        embeddings = weights[EMBEDDINGS]
        paired = HAS_PAIR_DOT and not exact
        self._words = _Level("words", weights, paired)
        self._lines = _Level("lines", weights, paired)
        self._settings = settings
        self._random = random
        self._shape = embeddings.shape
        self._embeddings = Parameter(padded(embeddings, SIDE, self._words.columns))
        self.parameters = [self._embeddings]
        for level in (self._words, self._lines):
            self.parameters += [level.weights, level.targets]
        self._slot_of = np.zeros(len(embeddings), np.int64)
        self._line_gradient = _Buffer()

    def _kept(self, items: int, training: bool) -> np.ndarray:
        """Dropout's factor on each item, for each head."""
        shape = (self._settings.heads, items)
        share = self._settings.dropout
        if not (training and share):
            return np.ones(shape, np.float32)
        return (self._random.random(shape, np.float32) >= share) * np.float32(1 / (1 - share))

    def forward(self, batch: Tokens, training: bool) -> np.ndarray:
        settings = self._settings
        tokens = batch.distinct(len(self._slot_of))
        self._tokens = tokens
        self._slot_of[tokens] = np.arange(len(tokens))
        lines, reports = _cut(batch, settings.words_per_line)
        count = len(lines) - 1
        self._line_count = count
        # In its default mode `take` would go through a copy.
        self._embeddings.values.take(tokens, axis=0, out=self._words.inputs(len(tokens)), mode="clip")
        kept = self._kept(len(batch.ids), training)
        self._words.forward(self._slot_of[batch.ids], lines, kept, self._lines.inputs(count))
        documents = np.empty((len(batch), settings.heads * settings.head_size), np.float32)
        self._lines.forward(np.arange(count), reports, self._kept(count, training), documents)
        return documents

    def backward(self, upstream: np.ndarray) -> None:
        """Leave on each parameter its gradient for the last batch."""
        by_line = self._line_gradient.shaped(round_up(self._line_count, SIDE), self._lines.columns)
        self._lines.backward(np.ascontiguousarray(upstream, np.float32), by_line)
        self._embeddings.rows = self._tokens
        self._words.backward(by_line, self._embeddings.gradient)

    def as_keras(self, arrays: Sequence[np.ndarray]) -> Weights:
        embeddings = arrays[0][: self._shape[0], : self._shape[1]]
        return {EMBEDDINGS: embeddings} | self._words.as_keras(*arrays[1:3]) | self._lines.as_keras(*arrays[3:])
