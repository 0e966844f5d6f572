"""A trained MtCNN's forward pass, in floats and without TensorFlow."""

import threading

import numpy as np

from ml_project.kernels.convolution import encode, lay_out
from ml_project.kernels.filter_bank import FilterBank
from ml_project.kernels.projection import aligned, panels, product
from ml_project.kernels.simd.lowering import LANES
from ml_project.kernels.threads import spread, thread_count
from ml_project.models.weights import EMBEDDINGS, HEADS_BIAS, HEADS_KERNEL, Weights
from ml_project.text.tokens import PADDING, Tokens

# The most frequent words keep their products between batches: 240 MB at the published size, once all are met.
STORED_WORDS = 16_384
# Room beside them for one batch's rarer words.
SPARE_ROWS = 4096
# A large vocabulary's products are too large to keep: 2.9 GB for 200,000 words. A batch projects each of its words
# once, so it grows with the vocabulary, until that takes about as long as the pooling.
_WORDS_TO_A_REPORT = 4
_SMALLEST_BATCH, _LARGEST_BATCH = 2048, 50_000


def kernel_names(weights: Weights) -> list[str]:
    """One for each width of window, in the order of the features."""
    return [name for name in weights if name.startswith("kernel_")]


class Network:
    """Safe to call from several threads. A report's result has the same bits in any batch."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._embeddings = np.ascontiguousarray(weights[EMBEDDINGS], np.float32)
        self._bias = weights["bias"]
        self.head_matrix = weights[HEADS_KERNEL]
        self._head_bias = weights[HEADS_BIAS]
        self.bank = FilterBank([weights[name] for name in kernel_names(weights)])
        words = len(self._embeddings)
        self.batch_size = _SMALLEST_BATCH
        if words > STORED_WORDS + SPARE_ROWS:
            self.batch_size = min(max(words // _WORDS_TO_A_REPORT, _SMALLEST_BATCH), _LARGEST_BATCH)
        self._filters = panels(self.bank.weights)
        self._heads = panels(self.head_matrix.T)
        rows = min(words, STORED_WORDS + SPARE_ROWS)
        self._tables = aligned(self.bank.blocks, rows, self.bank.gap * LANES)
        self._stored = np.arange(words) == PADDING
        self._lock = threading.Lock()

    def features(self, batch: Tokens, with_winners: bool = True) -> tuple[np.ndarray, np.ndarray]:
        """Each filter's pooled output, and the position of its winning window."""
        bank = self.bank
        present = batch.distinct(len(self._embeddings))
        rare = present[present >= STORED_WORDS]
        slot_of = np.arange(len(self._embeddings), dtype=np.int32)
        features = np.empty((len(batch), len(self._bias)), np.float32)
        winners = np.empty((len(batch) if with_winners else 0, len(self._bias)), np.int32)
        fits = len(rare) <= SPARE_ROWS
        with self._lock:
            if fits:
                tables = self._tables
                missing = present[~self._stored[present]]
                slot_of[rare] = STORED_WORDS + np.arange(len(rare))
            else:  # Too many to hold for all the filters at once, so each block's table replaces the last.
                tables = aligned(min(thread_count(), bank.blocks), len(present), bank.gap * LANES)
                missing = present[present != PADDING]
                slot_of[present] = np.arange(len(present))
            new = (self._embeddings, missing, slot_of[missing].astype(np.int64))
            layout = lay_out(batch.ids, batch.offsets, slot_of, bank.gap)
            spread(encode, *new, self._filters, bank.taps, bank.bounds(), tables, *layout, features, winners)
            if fits:
                self._stored[missing[missing < STORED_WORDS]] = True
        features += self._bias
        return np.maximum(features, 0, out=features), winners

    def heads(self, features: np.ndarray) -> np.ndarray:
        logits = product(features, self._heads)[:, : len(self._head_bias)]
        logits += self._head_bias
        return logits

    def logits(self, batch: Tokens) -> np.ndarray:
        return self.heads(self.features(batch, with_winners=False)[0])
