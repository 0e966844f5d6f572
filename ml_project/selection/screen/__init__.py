"""Stops text that is not a cancer report, by rules that need no training data (see docs/screen.md)."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from ml_project.kernels.language.layout import Verdict
from ml_project.selection.screen.one_pass import one_pass
from ml_project.text.tokeniser import plain

CANCER, NO_CANCER, NOT_PATHOLOGY = map(int, Verdict)


def screen(texts: Sequence[str] | pa.Array | pa.ChunkedArray) -> np.ndarray:
    """For each text, `CANCER`, `NO_CANCER` or `NOT_PATHOLOGY`, as int8. A missing text is not pathology."""
    array = texts if isinstance(texts, pa.Array | pa.ChunkedArray) else pa.array(texts, pa.large_string())
    summaries, _ = one_pass(plain(array.cast(pa.large_string()).fill_null("")))
    return summaries["verdict"].copy()


def states_no_cancer(texts: pa.Array) -> np.ndarray:
    return screen(texts) == NO_CANCER
