"""One-sided confidence bounds on accuracy."""

import math

import numpy as np
from scipy.special import betaincinv

_RESAMPLES, FEWEST_CLUSTERS = 2000, 8


def lower_bound(right: float, total: float, confidence: float = 0.95) -> float:
    """Clopper-Pearson."""
    return float(betaincinv(right, total - right + 1, 1 - confidence)) if right > 0 else 0.0


def upper_bound(right: float, total: float, confidence: float = 0.95) -> float:
    return 1 - lower_bound(total - right, total, confidence)


def by_patient(correct: np.ndarray, patient: np.ndarray) -> tuple[float, int]:
    """(right, total) with each patient counted once, at the lower of the accuracies by report and by patient."""
    if not len(correct):
        return 0.0, 0
    reports = np.bincount(patient)
    seen = reports > 0
    right = (np.bincount(patient, correct)[seen] / reports[seen]).sum()
    return float(min(right, correct.mean() * seen.sum())), int(seen.sum())


def patient_bound(correct: np.ndarray, patient: np.ndarray, confidence: float = 0.95) -> float:
    return lower_bound(*by_patient(correct, patient), confidence)


class ClusterBootstrap:
    """Resamples whole facilities, whose reports share a style and a way of coding."""

    def __init__(self, cluster: np.ndarray) -> None:
        names, self._cluster = np.unique(cluster, return_inverse=True)
        self._count = len(names)
        self._draws = np.random.default_rng(0).multinomial(self._count, [1 / self._count] * self._count, _RESAMPLES)

    def bound(self, correct: np.ndarray, chosen: np.ndarray, confidence: float) -> float:
        """For the chosen reports. With too few clusters to resample it says nothing, and returns 1."""
        if self._count < FEWEST_CLUSTERS:
            return 1.0
        cluster = self._cluster[chosen]
        total = self._draws @ np.bincount(cluster, minlength=self._count)
        right = self._draws @ np.bincount(cluster, correct[chosen], self._count)
        return float(np.quantile(right / np.maximum(total, 1), 1 - confidence))


def fewest_flawless(target: float, confidence: float = 0.95) -> int:
    """How many accepted reports, all correct, it takes for the bound to reach the target."""
    return math.ceil(math.log(1 - confidence) / math.log(target))


def reports_needed(accuracy: float, target: float) -> int | None:
    """How many accepted reports of this accuracy it takes for the bound to reach the target, if any number will do."""
    counts = (math.ceil(fewest_flawless(target) * 1.02**step) for step in range(400))
    return next((count for count in counts if lower_bound(accuracy * count, count) >= target), None)


def not_fewer_kept(kept: np.ndarray, rival_kept: np.ndarray, patient: np.ndarray, margin: float) -> bool:
    """False if retention is more than `margin` below the rival's on the same reports, one-sided at 5%."""
    shortfall = rival_kept.astype(float) - kept - margin
    if not len(shortfall):
        return True
    spread = np.sqrt((np.bincount(patient, shortfall - shortfall.mean()) ** 2).sum())
    return bool(shortfall.sum() <= 1.645 * spread)
