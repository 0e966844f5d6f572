"""Signs that need no labels: a lab that is new, or whose reports have left its own past."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from ml_project.statistics.alarms import chance_of_late_start, shifts

NEW_LAB = "it is new to the casebook and to the model"
# Each sign, its name for people, and the least change in its mean that is worth an alarm.
SIGNS = {
    "retention": ("the share of fields accepted", 0.03),
    "confidence": ("the mean confidence", 0.02),
    "unknown_words": ("the share of unknown words", 0.005),
}
MOST_REPORTS = 5000
# A year has some 200,000 looks: 30 labs, three signs, seven windows, every night. docs/monitoring.md has the result.
_LEAST_Z = 5.2
_NEW_LAB_CHANCE = 1e-5


def departure(signs: Mapping[str, np.ndarray] | pd.DataFrame) -> str:
    """How a lab's latest reports differ from its earlier ones under the same model, or `""` if they do not."""
    found = []
    for sign, (name, least_change) in SIGNS.items():
        values = np.asarray(signs[sign])[-MOST_REPORTS:]
        recent, scores = shifts(values)
        if np.abs(scores).max(initial=0) >= _LEAST_Z:
            latest = recent[np.abs(scores).argmax()]
            before, since = values[:-latest].mean(), values[-latest:].mean()
            if abs(since - before) >= least_change:
                found.append(f"{name} went from {before:.1%} to {since:.1%} in its last {latest:,} reports")
    return "; ".join(found)


def started_late(arrivals: np.ndarray, own: np.ndarray) -> bool:
    """Given the number of reports in each ingest, and how many of them were the lab's."""
    first = int(np.flatnonzero(own)[0])
    return chance_of_late_start(int(arrivals[:first].sum()), arrivals[first:], own[first:]) < _NEW_LAB_CHANCE
