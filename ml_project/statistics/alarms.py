"""Tests that stay valid when they are looked at every night."""

import math

import numpy as np


def cusum(wrong: np.ndarray, allowed: float, feared: float) -> np.ndarray:
    """Page's CUSUM (1954) after each code, for an error rate that rises from `allowed` to `feared`.

    It is the log-likelihood ratio of the run of latest codes that speaks most for the rise.
    """
    walk = np.where(wrong, math.log(feared / allowed), math.log((1 - feared) / (1 - allowed))).cumsum()
    return walk - np.minimum.accumulate(np.minimum(walk, 0))


def cusum_limit(feared: float, codes: float, risk: float) -> float:
    """The height that, over this many codes in any number of streams, is reached by chance with at most this risk.

    A climb starts at an error. By Ville's inequality, one starts at a given code and reaches the height h with a
    chance of at most `feared` / exp(h), if the error rate is no more than is allowed.
    """
    return math.log(feared * codes / risk)


def shift_scores(values: np.ndarray, recent: np.ndarray) -> np.ndarray:
    """For each of some numbers of latest values, the z-score of their mean against that of all the earlier ones.

    The variance is that under shuffling, so it holds for any distribution. Given ranks, it is Mann and Whitney's test.
    """
    total = len(values)
    if not len(recent) or not np.ptp(values):
        return np.zeros(len(recent))
    centred = values - values.mean()
    variance = (centred**2).mean() * recent * (total - recent) / (total - 1)
    return centred[::-1].cumsum()[recent - 1] / np.sqrt(variance)


def chance_of_late_start(before: int, arrivals: np.ndarray, own: np.ndarray) -> float:
    """The chance that a lab which was always there would have none of the first `before` reports.

    Since then batches of `arrivals` reports have come, of which the lab had `own`. It is the least over the batches.
    """
    since = arrivals.cumsum()
    return float(((since / (before + since)) ** (own.cumsum() - 1)).min())
