"""Confidence thresholds. A report is accepted when its score is at least the threshold; None accepts nothing."""

import math
from dataclasses import dataclass

import numpy as np

from ml_project.statistics.bounds import ClusterBootstrap, fewest_flawless, patient_bound

# Two guesses that choose where the search starts. If they are wrong it keeps fewer reports, but stays valid.
_LABEL_ERRORS = 1 / 6
"""The share of the allowed errors that are the labels' own."""
_OVERCONFIDENCE = 2
"""How many times more often a model errs than its confidence says."""


@dataclass(frozen=True)
class Evidence:
    """Labelled reports that the scoring model did not learn from."""

    score: np.ndarray
    correct: np.ndarray
    patient: np.ndarray
    facility: np.ndarray
    eligible: np.ndarray
    """False where a check has sent the field to review, whatever its score. It still counts against retention."""

    @classmethod
    def unchecked(cls, score: np.ndarray, correct: np.ndarray) -> "Evidence":
        """Of a bare network, on reports of different patients at one facility."""
        reports = len(score)
        return cls(score, correct, np.arange(reports), np.zeros(reports, int), np.ones(reports, bool))

    def kept(self, threshold: float) -> np.ndarray:
        return self.eligible & (self.score >= threshold)


def grid_threshold(evidence: Evidence, target: float) -> float | None:
    """The first paper's rule: the smallest threshold on a 0.001 grid whose observed accuracy meets the target."""
    grid = np.arange(1, 1000) / 1000
    score, correct = evidence.score[evidence.eligible], evidence.correct[evidence.eligible]
    order = np.argsort(score)
    below = np.searchsorted(score[order], grid)
    kept = len(order) - below
    right = np.append(np.cumsum(correct[order][::-1])[::-1], 0)[below]
    met = grid[right / np.maximum(kept, 1) >= target]
    return float(met[0]) if len(met) else None


def _most_promising(ranked: np.ndarray, steps: np.ndarray, target: float) -> int:
    """The index of the step whose bound is likeliest to pass, going by the scores alone."""
    expected_errors = _OVERCONFIDENCE * np.cumsum(1 - ranked)[steps - 1] / steps
    allowed_errors = (1 - _LABEL_ERRORS) * (1 - target)
    # A bound's power grows with the room below the allowed errors, times the root of the sample's size.
    best = int(np.argmax((allowed_errors - expected_errors) * np.sqrt(steps)))
    # A slightly later start gains little power, and may already be past the last step that holds.
    return best if steps[best] > 2 * steps[0] else 0


def bounded_threshold(evidence: Evidence, target: float, floor: float, confidence: float = 0.95) -> float | None:
    """Lower the threshold a point of retention at a time, and stop when the bound first fails.

    The start and the steps are fixed without looking at the labels, so the whole search misses the target no more
    often than one bound does. It starts above the retention floor if the scores promise far more, since at the
    floor a few wrong labels would end it.
    """
    total = len(evidence.score)
    ranked = np.sort(evidence.score[evidence.eligible])[::-1]
    first = max(math.ceil(floor * total), fewest_flawless(target, confidence))
    if first > len(ranked):
        return None
    steps = np.append(np.arange(first, len(ranked), max(total / 100, 1)).astype(int), len(ranked))
    bootstrap, best = ClusterBootstrap(evidence.facility), None
    for count in steps[_most_promising(ranked, steps, target) :]:
        chosen = evidence.kept(ranked[count - 1])
        by_patient = patient_bound(evidence.correct[chosen], evidence.patient[chosen], confidence)
        if min(by_patient, bootstrap.bound(evidence.correct, chosen, confidence)) < target:
            break
        best = float(ranked[count - 1])
    return best


def retention_curve(evidence: Evidence) -> tuple[np.ndarray, np.ndarray]:
    """Retention and accuracy at every threshold."""
    score, correct = evidence.score[evidence.eligible], evidence.correct[evidence.eligible]
    order = np.argsort(-score, kind="stable")
    kept = np.cumsum(np.unique(-score, return_counts=True)[1])
    return kept / max(len(evidence.score), 1), np.cumsum(correct[order])[kept - 1] / kept


def retention_in_hindsight(evidence: Evidence, target: float) -> float:
    """The most that any threshold keeps at the target accuracy on these same reports."""
    retention, accuracy = retention_curve(evidence)
    return float(retention[accuracy >= target].max(initial=0))
