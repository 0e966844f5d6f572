"""For one task, the choice between the parent's threshold and a local one."""

from dataclasses import replace
from typing import Literal

import numpy as np

from ml_project.settings import Settings
from ml_project.statistics.bounds import upper_bound
from ml_project.statistics.thresholds import Evidence, bounded_threshold

MORE_LABELS = 4
"""The forecast is for this many times the labelled reports."""


class Choice(Settings):
    """Shares are of the labelled reports that set the thresholds."""

    evidence: Literal["parent", "local"]
    threshold: float | None
    """The local one, whether it was taken or not."""
    parent_is_wrong: bool
    retention: float
    accuracy: float | None
    retention_with_more: float
    """What it would keep with MORE_LABELS times as many reports like these, and heads that were no better."""
    shortfall: str = ""
    """Why the local reports support no threshold."""


def is_shown_wrong(accepted: Evidence, target: float) -> bool:
    """Codes that follow from the site must not hide errors in those that the model reads."""
    worths = (claim.worth() for claim in (accepted, accepted.only(~accepted.settled)))
    return any(upper_bound(accuracy * size, size) < target for accuracy, size in worths if size)


def _kept(evidence: Evidence, threshold: float | None) -> np.ndarray:
    return np.zeros(len(evidence.score), bool) if threshold is None else evidence.kept(threshold)


def _repeated(evidence: Evidence, times: int) -> Evidence:
    """As if each copy were of other patients."""
    copies = evidence.only(np.tile(np.arange(len(evidence.score)), times))
    return replace(copies, patient=copies.patient * times + np.arange(times).repeat(len(evidence.score)))


def choose(parent: Evidence, local: Evidence, target: float, floor: float) -> Choice:
    """Both are of the same reports. The parent's `eligible` is what it accepts.

    Only one local threshold is ever a candidate, so to choose it is no riskier than to set it. It is taken if it keeps
    more, or if the parent's falls under the target here. Without one, the parent's stays unless it is shown wrong.
    """
    threshold = bounded_threshold(local, target, floor)
    accepted = parent.only(parent.eligible)
    wrong = is_shown_wrong(accepted, target)
    under_target = len(accepted.score) > 0 and accepted.worth()[0] < target
    kept = _kept(local, threshold)
    is_local = wrong or bool(kept.any() and (under_target or kept.sum() > parent.eligible.sum()))
    correct = local.correct[kept] if is_local else accepted.correct
    with_more = _kept(local, bounded_threshold(_repeated(local, MORE_LABELS), target, floor))
    reports = max(len(local.score), 1)
    return Choice(
        evidence="local" if is_local else "parent",
        threshold=threshold,
        parent_is_wrong=wrong,
        retention=len(correct) / reports,
        accuracy=correct.mean() if len(correct) else None,
        retention_with_more=max(with_more.sum(), len(correct)) / reports,
    )
