"""Counts words, and the patients and facilities that each was seen for."""

import numpy as np

from ml_project.kernels import kernel

SEVERAL_FACILITIES = -1
"""In place of a word's facility, once it has been seen at a second one."""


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

    A patient takes as many of those places as the report's weight. Both count from 1 there, since 0 is an empty place.
    A word qualifies when it has been seen at several facilities and its row is full.
    """
    qualified = np.zeros(len(places), np.bool_)
    for report in range(len(patients)):
        patient = patients[report] + 1
        facility = facilities[report]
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
