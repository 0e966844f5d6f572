"""The MtCNN's encoder on the fast path, for training."""

from collections.abc import Sequence

import numpy as np

from ml_project.kernels.byte_projection import quantise_rows
from ml_project.kernels.convolution import backward, lay_out, pool, search_bytes
from ml_project.kernels.filter_bank import FilterBank
from ml_project.kernels.projection import aligned, padded, panels, project, round_up
from ml_project.kernels.simd.byte_dot import HAS_BYTE_DOT
from ml_project.kernels.simd.lowering import LANES
from ml_project.kernels.simd.tiles import TILE_ROWS
from ml_project.kernels.threads import spread, thread_count
from ml_project.models.mtcnn.network import kernel_names
from ml_project.models.training.parameter import Parameter
from ml_project.models.weights import EMBEDDINGS, Weights
from ml_project.text.tokens import PADDING, Tokens


class FastConvolution:
    """Embedding, convolutions, ReLU and max pooling, over a copy of the Keras layer's weights."""

    def __init__(self, weights: Weights, exact: bool) -> None:
        """Unless `exact`, products may use bytes."""
        embeddings = weights[EMBEDDINGS]
        bias = weights["bias"]
        self._kernel_names = kernel_names(weights)
        self._bank = FilterBank([weights[name] for name in self._kernel_names])
        self._in_bytes = HAS_BYTE_DOT and not exact
        self._embeddings = Parameter(padded(embeddings))
        self._embeddings.values[PADDING] = 0
        self._filters = Parameter(self._bank.weights)
        self._bias = Parameter(bias[None].copy())
        self.parameters = [self._embeddings, self._filters, self._bias]
        self._slot_of = np.zeros(len(embeddings), np.int32)
        self._tables = aligned(thread_count(), round_up(len(embeddings), TILE_ROWS), self._bank.gap * LANES)

    def forward(self, batch: Tokens, training: bool) -> np.ndarray:
        bank = self._bank
        embeddings = self._embeddings.values
        tokens = batch.distinct(len(embeddings))
        self._tokens = tokens
        self._slot_of[tokens] = np.arange(len(tokens))
        self._layout = lay_out(batch.ids, batch.offsets, self._slot_of, bank.gap)
        best, self._winners = np.empty((2, bank.blocks, len(batch), LANES), np.float32)
        if self._in_bytes:
            self._search_bytes(best)
        else:
            spread(self._search_floats, embeddings[tokens], best)
        self._features = np.maximum(bank.by_report(best) + self._bias.values, 0)
        return self._features

    def _search_bytes(self, best: np.ndarray) -> None:
        """Fill `best` with each filter's maximum, and note the windows that won."""
        embeddings = self._embeddings.values
        rows = np.zeros((round_up(len(self._tokens), TILE_ROWS), embeddings.shape[1]), np.int8)
        steps = np.zeros(len(rows), np.float32)
        corrections = np.zeros(len(rows), np.int32)
        spread(quantise_rows, embeddings, self._tokens, rows, steps, corrections)
        operands = (self._bank.taps, self._bank.weights, rows.view(np.int32), steps, corrections, self._tables)
        spread(search_bytes, *operands, *self._layout, best, self._winners)

    def _search_floats(self, part: int, parts: int, rows: np.ndarray, best: np.ndarray) -> None:
        bank = self._bank
        places = np.arange(len(rows))
        table = self._tables[part, : len(rows)]
        for block in range(part, bank.blocks, parts):
            first, last = bank.taps[block : block + 2]
            project(rows, places, panels(bank.weights[first * LANES : last * LANES]), table, places)
            pool(table, last - first, *self._layout, best[block], self._winners[block])

    def backward(self, upstream: np.ndarray) -> None:
        """Leave on each parameter its gradient for the last batch."""
        bank = self._bank
        embeddings = self._embeddings
        upstream = upstream * (self._features > 0)
        self._bias.gradient[0] = upstream.sum(axis=0)
        embeddings.rows = self._tokens
        sources = (bank.taps, bank.weights, embeddings.values, self._tokens, *self._layout, self._winners)
        spread(backward, *sources, bank.by_block(upstream), self._filters.gradient, embeddings.gradient)
        embeddings.gradient[PADDING] = 0  # It is the first of any batch's tokens, and its vector stays zero.

    def as_keras(self, arrays: Sequence[np.ndarray]) -> Weights:
        embeddings, filters, bias = arrays
        kernels = dict(zip(self._kernel_names, self._bank.kernels(filters), strict=True))
        return {EMBEDDINGS: embeddings[:, : self._bank.depth], **kernels, "bias": bias[0]}
