"""For one task, the choice between the parent's threshold and a local one."""

from typing import Literal

import numpy as np

from ml_project.settings import Settings
from ml_project.statistics.bounds import lower_bound, upper_bound
from ml_project.statistics.thresholds import Evidence, bounded_threshold

MORE_LABELS = 4
"""The forecast is for this many times the labelled reports."""
_FORECAST_STEPS = 100


class Choice(Settings):
    """Shares are of the labelled reports that set the thresholds."""

    evidence: Literal["parent", "local"]
    threshold: float | None
    """The local one, whether it was taken or not."""
    parent_is_wrong: bool
    retention: float
    accuracy: float | None
    retention_with_more: float
    """The most that it could keep with MORE_LABELS times as many reports like these, and heads that were no better."""
    shortfall: str = ""
    """Why the local reports support no threshold."""


def _counts(accepted: Evidence) -> list[tuple[float, float]]:
    """(right, total) of all the codes, and of those that the model reads: settled ones must not hide their errors."""
    worths = (claim.worth() for claim in (accepted, accepted.only(~accepted.settled)))
    return [(accuracy * size, size) for accuracy, size in worths if size]


def _kept(evidence: Evidence, threshold: float | None) -> np.ndarray:
    return np.zeros(len(evidence.score), bool) if threshold is None else evidence.kept(threshold)


def _most_kept_with_more_labels(local: Evidence, target: float) -> int:
    """In hindsight, if further reports were as accurate as these at every threshold."""

    def would_hold(kept: Evidence) -> bool:
        bounds = (lower_bound(right * MORE_LABELS, total * MORE_LABELS) for right, total in _counts(kept))
        return all(bound >= target for bound in bounds)

    ranked = np.sort(local.score[local.eligible])
    candidates = (local.only(local.kept(threshold)) for threshold in ranked[:: len(ranked) // _FORECAST_STEPS + 1])
    return next((len(kept.score) for kept in candidates if would_hold(kept)), 0)


def choose(parent: Evidence, local: Evidence, target: float, floor: float) -> Choice:
    """Both are of the same reports. The parent's `eligible` is what it accepts.

    Only one local threshold is ever a candidate, so to choose it is no riskier than to set it. It is taken if it keeps
    more, or if the parent's falls under the target here. Without one, the parent's stays unless it is shown wrong.
    """
    threshold = bounded_threshold(local, target, floor)
    accepted = parent.only(parent.eligible)
    wrong = any(upper_bound(right, total) < target for right, total in _counts(accepted))
    under_target = len(accepted.score) > 0 and accepted.worth()[0] < target
    kept = _kept(local, threshold)
    is_local = wrong or bool(kept.any() and (under_target or kept.sum() > parent.eligible.sum()))
    correct = local.correct[kept] if is_local else accepted.correct
    reports = max(len(local.score), 1)
    return Choice(
        evidence="local" if is_local else "parent",
        threshold=threshold,
        parent_is_wrong=wrong,
        retention=len(correct) / reports,
        accuracy=correct.mean() if len(correct) else None,
        retention_with_more=max(_most_kept_with_more_labels(local, target), len(correct)) / reports,
    )
