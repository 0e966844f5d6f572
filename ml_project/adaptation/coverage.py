"""Which labs some evidence covers."""

import numpy as np
import pandas as pd

from ml_project.data.witnesses import Witnesses


def covered_labs(index: pd.DataFrame, patient: np.ndarray, min_patients: int) -> list[str] | None:
    """Those that enough of these reports' patients share for a model to name them. None if there is no such lab."""
    common = Witnesses.of(index, patient, min_patients).common(index.facility)
    return [lab for lab in common if lab] or None


def lab_numbers(facility: pd.Series, labs: list[str] | None) -> np.ndarray:
    """Each report's place in `labs`, or NO_LAB. Where no labs are told apart, all reports are one lab's."""
    return np.zeros(len(facility), int) if labs is None else pd.Index(labs).get_indexer(facility)
