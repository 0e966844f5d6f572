"""Word vectors to start from: an SVD of the training text's own co-occurrences.

The method is that of Levy, Goldberg and Dagan (2015): positive pointwise mutual information with smoothed contexts,
and singular vectors that are weighted by the roots of their values.
"""

import numpy as np
from scipy import sparse
from sklearn.utils.extmath import randomized_svd
from threadpoolctl import threadpool_limits

from ml_project.text.tokens import FIRST_WORD, Tokens, in_parts

_WINDOW = 5
"""Words that are at most this far apart occur together."""
_CONTEXT_SMOOTHING = 0.75
"""The power of a context's count, which keeps rare contexts from dominating."""
_VECTOR_LENGTH = 1.5
_SHORTEST_VECTOR = 1e-3
"""A word whose singular vector is no longer than this has no direction, and starts at random."""
_RANDOM_RANGE = 0.05
"""That of Keras's `RandomUniform`, which is how vectors start without co-occurrences."""
_ROWS_AT_ONCE = 1000
# Past these sizes the vectors gain little, and time and memory would grow with the corpus.
MOST_TOKENS, MOST_WORDS = 5_000_000, 30_000


def _co_occurrences(tokens: Tokens, rows: np.ndarray, common: int) -> sparse.coo_array:
    """How often each two of the first `common` ids are near one another in a report."""
    counts = sparse.csr_array((common, common), dtype=np.float32)
    for part in in_parts(rows, _ROWS_AT_ONCE):
        batch = tokens.take(part)
        report = np.repeat(np.arange(len(batch)), batch.lengths)
        known = (batch.ids >= FIRST_WORD) & (batch.ids < common)
        for gap in range(1, _WINDOW + 1):
            near = known[gap:] & known[:-gap] & (report[gap:] == report[:-gap])
            pairs = (batch.ids[gap:][near], batch.ids[:-gap][near])
            counts += sparse.csr_array((np.ones(near.sum(), np.float32), pairs), shape=counts.shape)
    return (counts + counts.T).tocoo()


def _positive_mutual_information(counts: sparse.coo_array) -> sparse.csr_array:
    totals = counts.sum(axis=1)
    context = totals**_CONTEXT_SMOOTHING
    information = np.log(counts.data * context.sum() / (totals[counts.row] * context[counts.col]))
    positive = sparse.coo_array((np.maximum(information, 0), counts.coords), counts.shape)
    positive.eliminate_zeros()
    return positive.tocsr()


def co_occurrence_vectors(tokens: Tokens, rows: np.ndarray, words: int, size: int, seed: int) -> np.ndarray:
    """A vector for each of `words` ids."""
    random = np.random.default_rng(seed)
    rows = random.permutation(rows)
    rows = rows[: np.searchsorted(np.cumsum(tokens.lengths[rows]), MOST_TOKENS) + 1]
    common = min(words, MOST_WORDS)
    information = _positive_mutual_information(_co_occurrences(tokens, rows, common))
    # More threads sum in another order, and training turns a last digit here into another student.
    with threadpool_limits(1):
        left, strengths, _ = randomized_svd(information, min(size, common), n_iter=3, random_state=seed)
    found = left * np.sqrt(strengths)
    norms = np.linalg.norm(found, axis=1)
    placed = np.flatnonzero(norms > _SHORTEST_VECTOR)
    vectors = np.empty((words, size), np.float32)
    for part in in_parts(np.arange(words), _ROWS_AT_ONCE):  # NumPy draws doubles, which take twice the memory.
        vectors[part] = random.uniform(-_RANDOM_RANGE, _RANDOM_RANGE, (len(part), size))
    vectors[placed, : found.shape[1]] = _VECTOR_LENGTH * found[placed] / norms[placed, None]
    return vectors
