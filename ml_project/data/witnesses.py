"""How many patients vouch for a word or a class name. What only a few share must not ship with a model."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from ml_project.reading.linking.identity import patient_keys

REPORTS_PER_PATIENT = 5
"""Reports that name no patient may be one person's, so it takes this many of them to count as one."""


@dataclass(frozen=True)
class Witnesses:
    patient: np.ndarray
    weight: np.ndarray
    """What each report's patient counts for."""
    least_weight: int

    @classmethod
    def of(cls, index: pd.DataFrame, patient: np.ndarray, min_patients: int) -> Witnesses:
        named = np.asarray(pc.not_equal(patient_keys(index), ""))
        one_patient = 1 if named.all() else REPORTS_PER_PATIENT
        return cls(patient, np.where(named, one_patient, 1), min_patients * one_patient)

    def common(self, labels: pd.Series) -> list[str]:
        """The labels that enough patients have."""
        table = pd.DataFrame({"label": labels, "patient": self.patient, "weight": self.weight})
        weight = table.drop_duplicates(["label", "patient"]).groupby("label").weight.sum()
        return list(weight.index[weight >= self.least_weight])
