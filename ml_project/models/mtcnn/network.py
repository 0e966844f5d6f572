"""A trained MtCNN's forward pass, in floats and without TensorFlow."""

import threading

import numpy as np

from ml_project.kernels.convolution import lay_out, pool
from ml_project.kernels.filter_bank import FilterBank
from ml_project.kernels.projection import aligned, padded, panels, product, project
from ml_project.kernels.simd.lowering import LANES
from ml_project.kernels.simd.tiles import TILE_ROWS
from ml_project.kernels.threads import in_parallel, spread
from ml_project.models.weights import EMBEDDINGS, HEADS_BIAS, HEADS_KERNEL, Weights
from ml_project.text.tokens import PADDING, Tokens

# The most frequent words keep their products between batches: 240 MB at the published size, once all are met.
STORED_WORDS = 16_384
# Room beside them for one batch's rarer words.
SPARE_ROWS = 4096


def kernel_names(weights: Weights) -> list[str]:
    """One for each width of window, in the order of the features."""
    return [name for name in weights if name.startswith("kernel_")]


class Network:
    """Safe to call from several threads. A report's result has the same bits in any batch."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._embeddings = weights[EMBEDDINGS]
        self._bias = weights["bias"]
        self.head_matrix = weights[HEADS_KERNEL]
        self._head_bias = weights[HEADS_BIAS]
        self.bank = FilterBank([weights[name] for name in kernel_names(weights)])
        words = len(self._embeddings)
        # Rare words are projected anew for each batch, and a larger one shares more of them.
        self.batch_size = 1024 if words <= STORED_WORDS + SPARE_ROWS else 8192
        self._filters, self._heads = panels(self.bank.weights), panels(self.head_matrix.T)
        rows = min(words, STORED_WORDS + SPARE_ROWS)
        self._tables = [aligned(rows, width * LANES) for width in np.diff(self.bank.taps)]
        self._stored = np.arange(words) == PADDING
        self._lock = threading.Lock()

    def _work(self, part: int, parts: int, tables: list | None, new: tuple, run: tuple, out: np.ndarray) -> None:
        tables = tables or [aligned(len(new[1]) + 1, self.bank.gap * LANES)] * self.bank.blocks
        for block in range(part, self.bank.blocks, parts):
            first, last = self.bank.taps[block : block + 2]
            tables[block][0] = 0  # In a shared table, narrower filters' products reach into the padding row.
            project(*new, self._filters[first:last], tables[block])
            pool(tables[block], last - first, *run, out[0, block], out[1, block])

    def features(self, batch: Tokens) -> tuple[np.ndarray, np.ndarray]:
        """Each filter's pooled output, and the position of its winning window."""
        present = batch.distinct(len(self._embeddings))
        rare, slot_of = present[present >= STORED_WORDS], np.arange(len(self._embeddings), dtype=np.int32)
        out = np.empty((2, self.bank.blocks, len(batch), LANES), np.float32)
        with self._lock:
            if len(rare) <= SPARE_ROWS:
                tables, missing = self._tables, present[~self._stored[present]]
                slot_of[rare] = STORED_WORDS + np.arange(len(rare))
            else:  # Too many to hold for all the filters at once, so each block's table replaces the last.
                tables, missing = None, present[1:]
                slot_of[present] = np.arange(len(present))
            new = (padded(self._embeddings[missing], TILE_ROWS), slot_of[missing].astype(np.int64))
            spread(self._work, tables, new, lay_out(batch.ids, batch.offsets, slot_of, self.bank.gap), out)
            if tables:
                self._stored[missing[missing < STORED_WORDS]] = True
        return np.maximum(self.bank.by_report(out[0]) + self._bias, 0), self.bank.by_report(out[1])

    def heads(self, features: np.ndarray) -> np.ndarray:
        products = np.concatenate(in_parallel(lambda rows: product(rows, self._heads), features))
        return products[:, : len(self._head_bias)] + self._head_bias

    def logits(self, batch: Tokens) -> np.ndarray:
        return self.heads(self.features(batch)[0])
