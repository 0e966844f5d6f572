"""A trained MtCNN's forward pass, in floats and without TensorFlow."""

import threading
from collections.abc import Sequence

import numpy as np

from ml_project.data.tokens import PADDING, Tokens
from ml_project.kernels.convolution import lay_out, pool
from ml_project.kernels.filter_bank import FilterBank
from ml_project.kernels.lowering import LANES
from ml_project.kernels.projection import aligned, padded, panels, product, project
from ml_project.kernels.threads import in_parallel, spread
from ml_project.kernels.tiles import TILE_ROWS

# The most frequent words keep their products between batches: 240 MB at the published size, once all are met.
STORED_WORDS = 16_384


class Network:
    """Safe to call from several threads. A report's result has the same bits in any batch."""

    def __init__(self, weights: Sequence[np.ndarray]) -> None:
        """`weights` are the Keras model's."""
        self.weights = list(weights)
        self._embeddings, *kernels, self._bias, self.head_matrix, self._head_bias = weights
        self.bank = FilterBank(kernels)
        self._filters, self._heads = panels(self.bank.weights), panels(self.head_matrix.T)
        self._slot_of = np.arange(len(self._embeddings), dtype=np.int32)
        self._lock = threading.Lock()
        self._allocate(min(len(self._embeddings), STORED_WORDS))

    def _allocate(self, rows: int) -> None:
        self._tables = [aligned(rows, width * LANES) for width in np.diff(self.bank.taps)]
        self._stored = np.arange(len(self._embeddings)) == PADDING

    def _work(self, part: int, parts: int, new: tuple, run: tuple, best: np.ndarray, winners: np.ndarray) -> None:
        for block in range(part, self.bank.blocks, parts):
            first, last = self.bank.taps[block : block + 2]
            project(*new, self._filters[first:last], self._tables[block])
            pool(self._tables[block], last - first, *run, best[block], winners[block])

    def features(self, batch: Tokens) -> tuple[np.ndarray, np.ndarray]:
        """Each filter's pooled output, and the position of its winning window."""
        present = batch.distinct(len(self._embeddings))
        rare = present[present >= STORED_WORDS]
        best, winners = np.empty((2, self.bank.blocks, len(batch), LANES), np.float32)
        with self._lock:
            if len(rare) and STORED_WORDS + len(rare) > len(self._tables[0]):
                self._allocate(STORED_WORDS + len(rare) * 5 // 4)
            self._slot_of[rare] = STORED_WORDS + np.arange(len(rare))
            missing = present[~self._stored[present]]
            new = (padded(self._embeddings[missing], TILE_ROWS), self._slot_of[missing].astype(np.int64))
            run = lay_out(batch.ids, batch.offsets, self._slot_of, self.bank.gap)
            spread(self._work, new, run, best, winners)
            self._stored[missing[missing < STORED_WORDS]] = True
        return np.maximum(self.bank.by_report(best) + self._bias, 0), self.bank.by_report(winners)

    def heads(self, features: np.ndarray) -> np.ndarray:
        products = np.concatenate(in_parallel(lambda rows: product(rows, self._heads), features))
        return products[:, : len(self._head_bias)] + self._head_bias

    def logits(self, batch: Tokens) -> np.ndarray:
        return self.heads(self.features(batch)[0])
