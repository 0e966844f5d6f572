"""Confidence thresholds. A report is accepted when its score is at least the threshold; None accepts nothing."""

import math
from bisect import bisect_left
from dataclasses import dataclass, replace

import numpy as np

from ml_project.statistics.bounds import CONFIDENCE, by_patient, effective_size, fewest_flawless, lower_bound
from ml_project.statistics.reliability import CERTAIN

# Two guesses that choose where the search starts. If they are wrong it keeps fewer reports, but stays valid.
_LABEL_ERRORS = 1 / 6
"""The share of the allowed errors that are the labels' own."""
_OVERCONFIDENCE = 2
"""How many times more often a model errs than its confidence says."""
# In multiples of the reports that pass only without an error: at 97%, 300 reports bear 3 errors, and 500 bear 8.
_SCARCE = 3
_AMPLE = 5
_FAR_APART = 2
"""Two starts are far apart if one keeps this many times the reports of the other."""
_STEPS = 100
"""A step adds one point of retention."""
_GRID_POINTS = 1000
_LATEST_START = 0.75
"""A second descent starts with no more than this share of the reports, since the least sure are often wrong."""


@dataclass(frozen=True)
class Evidence:
    """Labelled reports that the scoring model did not learn from."""

    score: np.ndarray
    correct: np.ndarray
    patient: np.ndarray
    lab: np.ndarray | None
    """For a claim about other labs. It is None for a claim about these same labs, where patients are the unit."""
    eligible: np.ndarray
    """False where a check has sent the field to review, whatever its score. It still counts against retention."""
    settled: np.ndarray
    """Where the code follows by rule from another task's, and so says nothing of how well the model reads."""

    @classmethod
    def unchecked(cls, score: np.ndarray, correct: np.ndarray) -> Evidence:
        """Of a bare network, on reports of different patients."""
        reports = len(score)
        return cls(score, correct, np.arange(reports), None, np.ones(reports, bool), np.zeros(reports, bool))

    def kept(self, threshold: float) -> np.ndarray:
        return self.eligible & (self.score >= threshold)

    def only(self, rows: np.ndarray) -> Evidence:
        lab = None if self.lab is None else self.lab[rows]
        return Evidence(
            self.score[rows], self.correct[rows], self.patient[rows], lab, self.eligible[rows], self.settled[rows]
        )

    def worth(self, confidence: float = CONFIDENCE) -> tuple[float, float]:
        """The accuracy of all these reports, and how many independent ones they are worth."""
        right, patients = by_patient(self.correct, self.patient)
        size = patients if self.lab is None else effective_size(self.correct, self.lab, patients, confidence)
        return right / max(patients, 1), size

    def bound(self, confidence: float) -> float:
        accuracy, size = self.worth(confidence)
        return lower_bound(accuracy * size, size, confidence)

    def supports(self, threshold: float, target: float, confidence: float) -> bool:
        return self.only(self.kept(threshold)).bound(confidence) >= target


def grid_threshold(evidence: Evidence, target: float) -> float | None:
    """The first paper's rule: the smallest threshold on a 0.001 grid whose observed accuracy meets the target."""
    grid = np.arange(1, _GRID_POINTS) / _GRID_POINTS
    score = evidence.score[evidence.eligible]
    correct = evidence.correct[evidence.eligible]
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
    return best if steps[best] > _FAR_APART * steps[0] else 0


@dataclass(frozen=True)
class Descent:
    """Thresholds to try, falling a point of retention at a time."""

    thresholds: list[float]
    confidence: float
    """That the first must hold with."""
    onward_confidence: float
    """That the others must hold with. It is never lower."""


def descents(evidence: Evidence, target: float, floor: float, confidence: float = CONFIDENCE) -> list[Descent]:
    """The sequences of thresholds to test. The labels have no part in choosing them.

    A descent ends at its first failure, so it must not start with so few reports that one or two wrong labels fail it.
    It starts at the retention floor, or at a far higher retention if the scores say that is likelier to pass.

    At a target of 97%, a start of 200 reports is moved to 300. A start of 100 is too far from 300 to be moved, so it
    stays, a second descent starts at 500, and each takes half of the risk.
    """
    total = len(evidence.score)
    ranked = np.sort(evidence.score[evidence.eligible])[::-1]
    flawless = replace(evidence, correct=np.ones(total, bool))
    fewest = fewest_flawless(target, confidence)

    def worth(step: int, confidence: float = confidence) -> float:
        """Few patients or labs make reports worth less than their number, even if all are right."""
        return flawless.only(flawless.kept(ranked[step - 1])).worth(confidence)[1]

    def thresholds_at(steps: np.ndarray) -> list[float]:
        return ranked[steps - 1].tolist()

    def from_worth(steps: np.ndarray, least: float, confidence: float = confidence) -> np.ndarray:
        """The steps from the first whose reports are worth at least this many independent ones."""
        steps = steps[steps >= least]
        if len(steps) and worth(steps[0], confidence) < least:
            return steps[bisect_left(steps.tolist(), least, key=lambda step: worth(step, confidence)) :]
        return steps

    first = max(math.ceil(floor * total), fewest)
    if first > len(ranked):
        return []
    # A step is the number of reports that its threshold keeps.
    steps = np.arange(first, len(ranked), max(total / _STEPS, 1)).astype(int)
    steps = from_worth(np.append(steps, len(ranked)), fewest)
    if not len(steps):
        return []
    steps = steps[_most_promising(ranked, steps, target) :]
    with_half_the_risk = 1 - (1 - confidence) / 2  # Bonferroni's correction for two descents.
    not_scarce = from_worth(steps, _SCARCE * fewest)
    if len(not_scarce) and not_scarce[0] <= _FAR_APART * steps[0]:
        # A task with so few labels has few in the hold-out too, where a threshold that only just holds would fail.
        onward = confidence if not_scarce[0] == steps[0] else with_half_the_risk
        return [Descent(thresholds_at(not_scarce), confidence, onward)]
    later = max(from_worth(steps, _AMPLE * fewest), steps[steps >= _LATEST_START * len(ranked)], key=len)
    if later[0] < _FAR_APART * steps[0]:
        return [Descent(thresholds_at(steps), confidence, confidence)]
    early = from_worth(steps, fewest_flawless(target, with_half_the_risk), with_half_the_risk)
    starts = [part for part in (early, later) if len(part)]
    return [Descent(thresholds_at(part), with_half_the_risk, with_half_the_risk) for part in starts]


def bounded_threshold(evidence: Evidence, target: float, floor: float, confidence: float = CONFIDENCE) -> float | None:
    """Lower the threshold, and stop when the bound first fails.

    This is fixed-sequence testing, as in Learn then Test (Angelopoulos and others, 2021), so a descent misses the
    target no more often than one bound does. The codes that the model read must hold without the settled ones, and
    with them. If they cannot, the settled ones may still hold alone.
    """
    read = evidence.only(~evidence.settled)
    claims = [read, evidence] if evidence.settled.any() else [read]
    held = []
    for descent in descents(read, target, floor, confidence):
        for step, threshold in enumerate(descent.thresholds):
            needed = descent.onward_confidence if step else descent.confidence
            if not all(claim.supports(threshold, target, needed) for claim in claims):
                break
            held.append(threshold)
    if not held and evidence.only(evidence.settled).supports(CERTAIN, target, confidence):
        return CERTAIN
    return min(held, default=None)


def retention_curve(evidence: Evidence) -> tuple[np.ndarray, np.ndarray]:
    """Retention and accuracy at every threshold."""
    score = evidence.score[evidence.eligible]
    correct = evidence.correct[evidence.eligible]
    order = np.argsort(-score, kind="stable")
    kept = np.cumsum(np.unique(-score, return_counts=True)[1])
    return kept / max(len(evidence.score), 1), np.cumsum(correct[order])[kept - 1] / kept


def retention_in_hindsight(evidence: Evidence, target: float) -> float:
    """The most that any threshold keeps at the target accuracy on these same reports."""
    retention, accuracy = retention_curve(evidence)
    return float(retention[accuracy >= target].max(initial=0))
