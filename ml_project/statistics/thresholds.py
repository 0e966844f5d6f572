"""Confidence thresholds. A report is accepted when its score is at least the threshold; None accepts nothing."""

import math
from dataclasses import dataclass

import numpy as np

from ml_project.statistics.bounds import ClusterBootstrap, fewest_flawless, patient_bound


@dataclass(frozen=True)
class Evidence:
    """Labelled reports that the scoring model did not learn from. A blocked one scores -inf."""

    score: np.ndarray
    correct: np.ndarray
    patient: np.ndarray
    facility: np.ndarray


def grid_threshold(evidence: Evidence, target: float) -> float | None:
    """The first paper's rule: the smallest threshold on a 0.001 grid whose observed accuracy meets the target."""
    grid, order = np.arange(1, 1000) / 1000, np.argsort(evidence.score)
    below = np.searchsorted(evidence.score[order], grid)
    kept, right = len(order) - below, np.append(np.cumsum(evidence.correct[order][::-1])[::-1], 0)[below]
    met = grid[right / np.maximum(kept, 1) >= target]
    return float(met[0]) if len(met) else None


def _most_promising(ranked: np.ndarray, steps: np.ndarray, target: float) -> int:
    """The index of the step whose bound is likeliest to pass, going by the scores alone.

    It supposes that a sixth of the allowed errors are in the labels, and that the model errs twice as often as it
    expects to. If that is wrong the search keeps fewer reports; it does not become invalid.
    """
    expected = np.cumsum(1 - np.minimum(ranked, 1))[steps - 1] / steps
    best = int(np.argmax((5 / 6 * (1 - target) - 2 * expected) * np.sqrt(steps)))
    # A slightly later start gains little power, and may already be past the last step that holds.
    return best if steps[best] > 2 * steps[0] else 0


def bounded_threshold(evidence: Evidence, target: float, floor: float, confidence: float = 0.95) -> float | None:
    """Lower the threshold a point of retention at a time, and stop when the bound first fails.

    The start and the steps are fixed without looking at the labels, so the whole search misses the target no more
    often than one bound does. It starts above the retention floor if the scores promise far more, since at the
    floor a few wrong labels would end it.
    """
    total = len(evidence.score)
    ranked = np.sort(evidence.score[evidence.score > -np.inf])[::-1]
    first = max(math.ceil(floor * total), fewest_flawless(target, confidence))
    if first > len(ranked):
        return None
    steps = np.append(np.arange(first, len(ranked), max(total / 100, 1)).astype(int), len(ranked))
    bootstrap, best = ClusterBootstrap(evidence.facility), None
    for count in steps[_most_promising(ranked, steps, target) :]:
        chosen = evidence.score >= ranked[count - 1]
        by_patient = patient_bound(evidence.correct[chosen], evidence.patient[chosen], confidence)
        if min(by_patient, bootstrap.bound(evidence.correct, chosen, confidence)) < target:
            break
        best = min(float(ranked[count - 1]), 1.0)
    return best


def retention_curve(score: np.ndarray, correct: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Retention and accuracy at every threshold."""
    order = np.argsort(-score, kind="stable")[: (score > -np.inf).sum()]
    last_of_tie = np.flatnonzero(np.append(score[order][1:] != score[order][:-1], len(order) > 0)[: len(order)])
    return (last_of_tie + 1) / max(len(score), 1), np.cumsum(correct[order])[last_of_tie] / (last_of_tie + 1)


def retention_in_hindsight(score: np.ndarray, correct: np.ndarray, target: float) -> float:
    """The most that any threshold keeps at the target accuracy on these same reports."""
    retention, accuracy = retention_curve(score, correct)
    return float(retention[accuracy >= target].max(initial=0))
