"""Help for a registrar: the likeliest codes, and the phrases that drove each."""

import numpy as np
import pandas as pd
import pyarrow as pa

from ml_project.models.mtcnn.network import Network
from ml_project.tasks.classes import Classes
from ml_project.text.tokeniser import Words, plain

CODES, PHRASES = 3, 3


def _phrases(push: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> list[range]:
    """The windows that add most to a logit, without overlaps. Filters that won at one window add up."""
    keys, window = np.unique(starts * 2**20 + ends, return_inverse=True)
    totals = np.bincount(window, push)
    chosen: list[range] = []
    for index in np.argsort(-totals, kind="stable"):
        start, end = divmod(int(keys[index]), 2**20)
        if totals[index] <= 0 or len(chosen) == PHRASES:
            break
        if all(end <= other.start or other.stop <= start for other in chosen):
            chosen.append(range(start, end))
    return chosen


def explain(
    texts: pa.Array,
    heads: dict[str, np.ma.MaskedArray],
    features: np.ndarray,
    winners: np.ndarray,
    network: Network,
    classes: Classes,
    max_tokens: int,
) -> pd.DataFrame:
    words = Words.of(plain(texts), max_tokens)
    widths = np.repeat(network.bank.widths, network.bank.filters)
    lengths = np.diff(words.offsets)
    starts = winners.astype(np.int64) - (widths - 1) // 2
    starts, ends = np.maximum(starts, 0), np.minimum(starts + widths, lengths[:, None])
    columns = {}
    for task, weights in classes.split(network.head_matrix).items():
        # A softmax ignores what a feature adds to every class alike.
        weights = (weights - weights.mean(axis=1, keepdims=True)).T.copy()
        tops, phrases = [], []
        impossible = np.ma.getmaskarray(heads[task])
        rankings = (-heads[task]).argsort(axis=1, kind="stable")[:, :CODES]
        for report, probabilities in enumerate(heads[task].data):
            ranked = rankings[report] if lengths[report] else []
            best = {classes.codes[task][index]: index for index in ranked if not impossible[report, index]}
            tops.append("; ".join(f"{code} {probabilities[index]:.3f}" for code, index in best.items()))
            quoted = []
            for code, index in best.items():
                windows = _phrases(features[report] * weights[index], starts[report], ends[report])
                spelled = (" ".join(words.spell(words.offsets[report] + at) for at in window) for window in windows)
                quoted.append(f"{code}: {' | '.join(spelled)}")
            phrases.append("; ".join(quoted))
        columns[f"{task}_top3"], columns[f"{task}_phrases"] = tops, phrases
    return pd.DataFrame(columns, dtype="str")
