"""Confidence thresholds. A report is accepted when its score is at least the threshold; None accepts nothing."""

import math
from dataclasses import dataclass

import numpy as np

from ml_project.selection.bounds import ClusterBootstrap, fewest_flawless, patient_bound

_WORTH_A_START = 2


@dataclass(frozen=True)
class Evidence:
    """Labelled reports that the scoring model did not learn from. A blocked one scores -inf."""

    score: np.ndarray
    correct: np.ndarray
    patient: np.ndarray
    facility: np.ndarray


def grid_threshold(evidence: Evidence, target: float) -> float | None:
    """The first paper's rule: the smallest threshold on a 0.001 grid whose observed accuracy meets the target."""
    for threshold in np.arange(1, 1000) / 1000:
        correct = evidence.correct[evidence.score >= threshold]
        if len(correct) and correct.mean() >= target:
            return float(threshold)
    return None


def _most_promising(ranked: np.ndarray, steps: np.ndarray, target: float) -> int:
    """The step whose bound is likeliest to pass, going by the scores alone.

    It supposes that a third of the allowed errors are in the labels, and that the model errs twice as often as it
    expects to. If that is wrong the search keeps fewer reports; it does not become invalid.
    """
    expected = np.cumsum(1 - np.minimum(ranked, 1))[steps - 1] / steps
    return int(steps[np.argmax((2 / 3 * (1 - target) - 2 * expected) * np.sqrt(steps))])


def bounded_threshold(
    evidence: Evidence, target: float, floor: float, confidence: float = 0.95
) -> float | None:
    """Start at the retention floor and lower the threshold, a point of retention at a time, until the bound fails.

    A few wrong labels among the first reports would end that search, so where the scores promise far more, half
    of the allowed risk is kept for a second start there. A search that gets that far regains all of it. Steps
    and starts are fixed without looking at the labels, so the whole search misses the target no more often
    than one bound does (the fallback procedure for ordered tests).
    """
    total = len(evidence.score)
    ranked = np.sort(evidence.score[evidence.score > -np.inf])[::-1]
    first = max(math.ceil(floor * total), fewest_flawless(target, confidence))
    if first > len(ranked):
        return None
    steps = np.append(np.arange(first, len(ranked), max(total / 100, 1)).astype(int), len(ranked))
    promising = _most_promising(ranked, steps, target)
    starts = (first, promising) if promising > _WORTH_A_START * first else (first,)
    bootstrap, best, risk = ClusterBootstrap(evidence.facility), None, 0.0
    for count in steps:
        risk += (1 - confidence) / len(starts) * (count in starts)
        chosen = evidence.score >= ranked[count - 1]
        if (
            risk
            and patient_bound(evidence.correct[chosen], evidence.patient[chosen], 1 - risk) >= target
            and bootstrap.bound(evidence.correct, chosen, 1 - risk) >= target
        ):
            best = min(float(ranked[count - 1]), 1.0)
        else:
            risk = 0
    return best


def retention_curve(score: np.ndarray, correct: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Retention and accuracy at every threshold."""
    order = np.argsort(-score, kind="stable")[: (score > -np.inf).sum()]
    last_of_tie = np.flatnonzero(
        np.append(score[order][1:] != score[order][:-1], len(order) > 0)[: len(order)]
    )
    return (last_of_tie + 1) / max(len(score), 1), np.cumsum(correct[order])[last_of_tie] / (last_of_tie + 1)


def retention_in_hindsight(score: np.ndarray, correct: np.ndarray, target: float) -> float:
    """The most that any threshold keeps at the target accuracy on these same reports."""
    retention, accuracy = retention_curve(score, correct)
    return float(retention[accuracy >= target].max(initial=0))
