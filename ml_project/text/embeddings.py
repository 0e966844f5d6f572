"""Word vectors to start from: an SVD of the training text's own co-occurrences."""

import numpy as np
from scipy import sparse
from sklearn.utils.extmath import randomized_svd
from threadpoolctl import threadpool_limits

from ml_project.text.tokens import FIRST_WORD, Tokens, in_parts

WINDOW, LENGTH = 5, 1.5
# Past these sizes the vectors gain little, and time and memory would grow with the corpus.
MOST_TOKENS, MOST_WORDS = 5_000_000, 30_000


def co_occurrence_vectors(tokens: Tokens, rows: np.ndarray, words: int, size: int, seed: int) -> np.ndarray:
    """A vector for each of `words` ids, from the positive pointwise mutual information of nearby words."""
    random = np.random.default_rng(seed)
    rows = random.permutation(rows)
    rows = rows[: np.searchsorted(np.cumsum(tokens.lengths[rows]), MOST_TOKENS) + 1]
    common = min(words, MOST_WORDS)
    counts = sparse.csr_array((common, common), dtype=np.float32)
    for part in in_parts(rows, 1000):
        batch = tokens.take(part)
        report = np.repeat(np.arange(len(batch)), batch.lengths)
        known = (batch.ids >= FIRST_WORD) & (batch.ids < common)
        for gap in range(1, WINDOW + 1):
            near = known[gap:] & known[:-gap] & (report[gap:] == report[:-gap])
            pairs = (batch.ids[gap:][near], batch.ids[:-gap][near])
            counts += sparse.csr_array((np.ones(near.sum(), np.float32), pairs), shape=counts.shape)
    counts = (counts + counts.T).tocoo()
    totals = counts.sum(axis=1)
    context = totals**0.75  # Keeps rare contexts from dominating.
    counts.data = np.maximum(np.log(counts.data * context.sum() / (totals[counts.row] * context[counts.col])), 0)
    counts.eliminate_zeros()
    # More threads sum in another order, and training turns a last digit here into another student.
    with threadpool_limits(1):
        left, strengths, _ = randomized_svd(counts.tocsr(), min(size, common), n_iter=3, random_state=seed)
    found = left * np.sqrt(strengths)
    norms = np.linalg.norm(found, axis=1)
    placed = np.flatnonzero(norms > 1e-3)
    vectors = np.empty((words, size), np.float32)
    for part in in_parts(np.arange(words), 1000):  # They are drawn in double precision.
        vectors[part] = random.uniform(-0.05, 0.05, (len(part), size))
    vectors[placed, : found.shape[1]] = LENGTH * found[placed] / norms[placed, None]
    return vectors
