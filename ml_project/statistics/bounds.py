"""One-sided confidence bounds on accuracy."""

import math

import numpy as np
from scipy.special import betaincinv, ndtri, stdtrit

CONFIDENCE = 0.95
"""Of every one-sided bound, unless another is asked for."""
_NORMAL_QUANTILE = 1.645
"""Of the standard normal distribution, at CONFIDENCE."""
_COUNT_GROWTH = 1.02
_COUNTS_TRIED = 400
"""`reports_needed` tries counts that are 2% apart, up to about 2,700 times the fewest that could pass."""
_SKEW_ALLOWANCE = 0.8
"""Most labs are a little better than the mean and a few much worse, so a handful of labs tends to look too good and
too alike. The t quantile is taken at this share of the risk; at all of it, a 95% bound failed in 7.5% of trials."""


def lower_bound(right: float, total: float, confidence: float = CONFIDENCE) -> float:
    """The exact binomial bound of Clopper and Pearson (1934). As a beta quantile, it takes fractional counts too."""
    return float(betaincinv(right, total - right + 1, 1 - confidence)) if right > 0 else 0.0


def upper_bound(right: float, total: float, confidence: float = CONFIDENCE) -> float:
    return 1 - lower_bound(total - right, total, confidence)


def by_patient(correct: np.ndarray, patient: np.ndarray) -> tuple[float, int]:
    """(right, total) with each patient counted once, at the lower of the accuracies by report and by patient."""
    if not len(correct):
        return 0.0, 0
    reports = np.bincount(patient)
    seen = reports > 0
    right = (np.bincount(patient, correct)[seen] / reports[seen]).sum()
    return float(min(right, correct.mean() * seen.sum())), int(seen.sum())


def effective_size(correct: np.ndarray, lab: np.ndarray, patients: int, confidence: float = CONFIDENCE) -> float:
    """How many independent reports these are worth as evidence about other labs (Korn and Graubard, 1998).

    The variance is the jackknife's, leaving out a lab at a time. Labs of unequal size have the degrees of freedom
    of fewer equal ones. One lab says nothing of others.
    """
    reports = np.bincount(lab)
    right = np.bincount(lab, correct)[reports > 0]
    reports = reports[reports > 0]
    if len(reports) < 2:
        return 0.0
    accuracy = correct.mean()
    without_each = (right.sum() - right) / (len(correct) - reports)
    variance = (len(reports) - 1) * np.mean((without_each - accuracy) ** 2)
    size = min(accuracy * (1 - accuracy) / variance, patients) if variance else patients
    equal_labs = len(correct) ** 2 / (reports**2).sum()
    quantile = stdtrit(max(equal_labs - 1, 1), 1 - _SKEW_ALLOWANCE * (1 - confidence))
    return float(size * (ndtri(confidence) / quantile) ** 2)


def fewest_flawless(target: float, confidence: float = CONFIDENCE) -> int:
    """How many accepted reports, all correct, it takes for the bound to reach the target."""
    return math.ceil(math.log(1 - confidence) / math.log(target))


def reports_needed(accuracy: float, target: float, confidence: float = CONFIDENCE) -> int | None:
    """How many accepted reports of this accuracy it takes for the bound to reach the target, if any number will do."""
    counts = (math.ceil(fewest_flawless(target) * _COUNT_GROWTH**step) for step in range(_COUNTS_TRIED))
    return next((count for count in counts if lower_bound(accuracy * count, count, confidence) >= target), None)


def not_fewer_kept(kept: np.ndarray, rival_kept: np.ndarray, patient: np.ndarray, margin: float) -> bool:
    """False if retention is more than `margin` below the rival's on the same reports, one-sided at 5%.

    It is a paired z-test with a cluster-robust variance (Liang and Zeger, 1986), since a patient's reports are alike.
    """
    shortfall = rival_kept.astype(float) - kept - margin
    if not len(shortfall):
        return True
    spread = np.sqrt((np.bincount(patient, shortfall - shortfall.mean()) ** 2).sum())
    return bool(shortfall.sum() <= _NORMAL_QUANTILE * spread)
