"""The pass over the text that gives both the screen's verdict and the second reader's mentions."""

from functools import lru_cache

import numpy as np
import pyarrow as pa

from ml_project.kernels.language.layout import Automaton
from ml_project.kernels.language.reader import read
from ml_project.selection.screen.automaton import compile_phrases
from ml_project.selection.screen.lexicon import PHRASES
from ml_project.tasks.terms import Term, own_terms
from ml_project.text.tokeniser import buffers


@lru_cache(maxsize=8)
def automaton_for(users_terms: tuple[Term, ...]) -> Automaton:
    return compile_phrases(PHRASES, own_terms() + users_terms)


def one_pass(texts: pa.Array, users_terms: tuple[Term, ...] = ()) -> tuple[np.ndarray, np.ndarray]:
    """A summary of each text, and the mentions of them all. `texts` is from `plain`."""
    return read(*buffers(texts), automaton_for(users_terms))
