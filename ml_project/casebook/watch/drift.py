"""Signs that need no labels: a lab that is new, or whose reports have left its own past."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.stats import rankdata

from ml_project.statistics.alarms import chance_of_late_start, shift_scores

NEW_LAB = "it is new to the casebook and to the model"
MOST_REPORTS = 5000
"""Only this many of a lab's latest reports are looked at."""
_FEWEST_PAST = 200
_LATEST = np.array([100, 200, 350, 500, 1000, 2000, 4000])
"""The numbers of latest reports that are compared with all those before them."""
_NEW_LAB_CHANCE = 1e-5


class Sign(NamedTuple):
    name: str
    least_change: float
    """The least change in its mean that is worth an alarm."""
    least_z: float
    """High enough for a year of nightly looks at 30 labs. docs/monitoring.md has the rate of false alarms."""
    by_rank: bool
    """For a sign with a long tail."""
    fewest_latest: int
    """The fewest latest reports that are compared with the past."""


# Retention gets most of the risk. It is compared by its mean, which needs more reports to be near normal.
SIGNS = {
    "retention": Sign("the share of fields accepted", least_change=0.05, least_z=4.8, by_rank=False, fewest_latest=200),
    "confidence": Sign("the mean confidence", least_change=0.02, least_z=5.3, by_rank=True, fewest_latest=100),
    "unknown_words": Sign(
        "the share of unknown words", least_change=0.005, least_z=5.3, by_rank=True, fewest_latest=100
    ),
}


def departure(signs: Mapping[str, np.ndarray] | pd.DataFrame) -> str:
    """How a lab's latest reports differ from its earlier ones under the same model, or `""` if they do not."""
    changes = (_change(sign, np.asarray(signs[column])[-MOST_REPORTS:]) for column, sign in SIGNS.items())
    return "; ".join(filter(None, changes))


def _change(sign: Sign, values: np.ndarray) -> str:
    latest = _LATEST[(sign.fewest_latest <= _LATEST) & (len(values) - _LATEST >= _FEWEST_PAST)]
    # For each number of latest reports, their mean and that of the reports before them.
    since = values[::-1].cumsum()[latest - 1] / latest
    before = (values.sum() - since * latest) / (len(values) - latest)
    large = np.abs(since - before) >= sign.least_change
    if not large.any():
        return ""
    scores = np.abs(shift_scores(rankdata(values) if sign.by_rank else values, latest)) * large
    best = scores.argmax()
    if scores[best] < sign.least_z:
        return ""
    return f"{sign.name} went from {before[best]:.1%} to {since[best]:.1%} in its last {latest[best]:,} reports"


def started_late(arrivals: np.ndarray, own: np.ndarray) -> bool:
    """Given the number of reports in each ingest, and how many of them were the lab's."""
    first = int(np.flatnonzero(own)[0])
    return chance_of_late_start(int(arrivals[:first].sum()), arrivals[first:], own[first:]) < _NEW_LAB_CHANCE
