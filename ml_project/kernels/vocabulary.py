"""Counts words, and the patients and facilities that each was seen for."""

import numpy as np

from ml_project.kernels import kernel

SEVERAL_FACILITIES = -1


@kernel
def count_words(
    places: np.ndarray,
    offsets: np.ndarray,
    patients: np.ndarray,
    weights: np.ndarray,
    facilities: np.ndarray,
    counts: np.ndarray,
    witnesses: np.ndarray,
) -> np.ndarray:
    """Positions at which a word first qualifies. A row of `witnesses` is its facility, then its patients.

    A patient takes as many of those places as the report's weight.
    """
    qualified = np.zeros(len(places), np.bool_)
    for report in range(len(patients)):
        patient, facility = patients[report] + 1, facilities[report]
        for i in range(offsets[report], offsets[report + 1]):
            place = places[i]
            counts[place] += 1
            if witnesses[place, 0] == SEVERAL_FACILITIES and witnesses[place, -1]:
                continue
            if facility:
                witnesses[place, 0] = facility if witnesses[place, 0] in (0, facility) else SEVERAL_FACILITIES
            for seen in range(1, witnesses.shape[1]):
                if witnesses[place, seen] == 0:
                    witnesses[place, seen : seen + weights[report]] = patient
                if witnesses[place, seen] == patient:
                    break
            qualified[i] = witnesses[place, 0] == SEVERAL_FACILITIES and witnesses[place, -1] != 0
    return np.flatnonzero(qualified)
