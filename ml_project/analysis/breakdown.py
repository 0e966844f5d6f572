"""Retention and accuracy by facility, by class, and by how rare a class is."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from ml_project.statistics.bounds import by_patient, upper_bound
from ml_project.statistics.metrics import judged, kept

FEWEST_AT_FACILITY = 10
SMALL_FACILITIES = f"(each under {FEWEST_AT_FACILITY} reports)"
NO_FACILITY = "(not given)"
NO_CLASS = "(not a class of the model)"
RARITIES = ("never seen", "under 1%", "1% to 10%", "10% or more")


def facilities(truth: pd.DataFrame) -> pd.Series:
    """Each report's facility. Small ones are pooled: their figures say little, and might point to a patient."""
    named = truth.facility.where(truth.facility != "", NO_FACILITY)
    return named.where(named.map(named.value_counts()) >= FEWEST_AT_FACILITY, SMALL_FACILITIES)


def known_classes(labels: pd.Series, classes: Sequence[str]) -> pd.Series:
    """Each report's label, with those that the model cannot give under one name."""
    return labels.where(labels.isin([*classes, ""]), NO_CLASS)


def rarities(labels: pd.Series, counts: Mapping[str, int]) -> pd.Series:
    """Each report's place in RARITIES, by its label's share of `counts`."""
    share = labels.map(counts).astype(float).fillna(0).to_numpy() / max(sum(counts.values()), 1)
    place = (share > 0).astype(int) + (share >= 0.01) + (share >= 0.1)
    return pd.Series(np.array(RARITIES)[place], labels.index).where(labels != "", "")


class Breakdown:
    """One task's predictions, counted as `metrics.figures` counts them."""

    def __init__(self, predictions: pd.DataFrame, truth: pd.DataFrame, task: str) -> None:
        self._labelled, self._correct, spurious = judged(predictions, truth, [task])
        self._accepted = kept(predictions, task) & (self._labelled | spurious)
        self._patient = truth.patient.to_numpy()

    def _figures(self, rows: np.ndarray) -> dict[str, float]:
        labelled = rows[self._labelled[rows]]
        accepted = rows[self._accepted[rows]]
        correct = self._correct[accepted]
        right, patients = by_patient(correct, np.unique(self._patient[accepted], return_inverse=True)[1])
        return {
            "labelled": len(labelled),
            "accepted": len(accepted),
            "retention": self._accepted[labelled].mean() if len(labelled) else np.nan,
            "accuracy": correct.mean() if patients else np.nan,
            "accuracy_upper": upper_bound(right, patients) if patients else np.nan,
            "accuracy_of_all": self._correct[labelled].mean() if len(labelled) else np.nan,
        }

    def by(self, groups: pd.Series) -> pd.DataFrame:
        """A row for each group that has a labelled or accepted report. The group "" is left out."""
        found = {name: self._figures(rows) for name, rows in groups.groupby(groups).indices.items() if name}
        shown = [{"group": name, **row} for name, row in found.items() if row["labelled"] or row["accepted"]]
        columns = ["labelled", "accepted", "retention", "accuracy", "accuracy_upper", "accuracy_of_all"]
        table = pd.DataFrame(shown, columns=["group", *columns])
        return table.astype({"group": "str", **dict.fromkeys(columns, float), "labelled": int, "accepted": int})
