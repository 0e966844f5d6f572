import numpy as np
from threadpoolctl import threadpool_limits

from ml_project.text.embeddings import co_occurrence_vectors
from ml_project.text.tokens import FIRST_WORD, Tokens


def test_the_vectors_have_the_same_bits_on_any_number_of_threads():
    words, reports = 1500, 200
    ids = np.random.default_rng(0).integers(FIRST_WORD, words, 100 * reports, np.int32)
    tokens = Tokens(ids, np.arange(reports + 1) * 100)
    vectors = []
    for threads in (1, 2):
        with threadpool_limits(threads):
            vectors.append(co_occurrence_vectors(tokens, np.arange(reports), words, 300, 0))
    assert np.array_equal(*vectors)
