"""Which of a registry's reports an adaptation learns from, and which test it. No patient is on both sides."""

import numpy as np

from ml_project.data.splits import draw_by_patient

# Their features are held in memory. As many again are taken of the reports that may only train.
_MOST_LEARNED = 100_000


def learning_share(fitted: bool) -> float:
    """Of the patients. Reports that also fit corrections are worth more on that side."""
    return 2 / 3 if fitted else 1 / 2


def sides(
    patient: np.ndarray, fair: np.ndarray, train_only: np.ndarray, fitted: bool, seed: int = 0
) -> tuple[np.ndarray, np.ndarray]:
    """Masks of the reports to learn from and of those to test on, given masks of the two kinds that are usable."""
    draw = draw_by_patient(patient, seed)
    test = fair & (draw >= min(learning_share(fitted), _MOST_LEARNED / fair.sum()))
    others = train_only & ~np.isin(patient, patient[test]) & (draw * train_only.sum() < _MOST_LEARNED)
    return (fair & ~test) | (others & fitted), test
