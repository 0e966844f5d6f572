"""How a model's confidence relates to its being right."""

from dataclasses import dataclass

import numpy as np

CONFIDENT = 0.97
"""A wrong prediction above this confidence is a confident error."""
BINS = 10
CERTAIN = 1.0
"""The score of a code that is settled by rule. In a task that has any, every other score is lower."""


def confident_errors(confidence: np.ndarray, correct: np.ndarray) -> int:
    return int(((confidence > CONFIDENT) & ~correct).sum())


@dataclass(frozen=True)
class Reliability:
    """Sums over the predictions in each of BINS equal ranges of confidence."""

    predictions: np.ndarray
    right: np.ndarray
    confidence: np.ndarray

    @classmethod
    def of(cls, confidence: np.ndarray, correct: np.ndarray) -> Reliability:
        bins = np.clip((confidence * BINS).astype(int), 0, BINS - 1)
        return cls(*(np.bincount(bins, weights, BINS) for weights in (None, correct, confidence)))

    @property
    def wrong(self) -> np.ndarray:
        return self.predictions - self.right

    @property
    def calibration_error(self) -> float:
        """The expected calibration error (Naeini, Cooper and Hauskrecht, 2015).

        It is the mean gap between confidence and accuracy, with each bin weighted by its predictions.
        """
        total = self.predictions.sum()
        return float(np.abs(self.confidence - self.right).sum() / total) if total else float("nan")
