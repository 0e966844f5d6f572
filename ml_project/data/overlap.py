"""Which reports a model has learned from, told by hashes of their texts and patients."""

import numpy as np
import pandas as pd


def identities(index: pd.DataFrame) -> np.ndarray:
    """For each report, a hash of its text and one of its patient (the text's again, if it names none)."""
    text = index.fingerprint.to_numpy()
    patient = pd.util.hash_pandas_object(index[["registry", "patient_id"]], index=False).to_numpy()
    return np.stack([text, np.where(index.patient_id != "", patient, text)], axis=1)


def among(index: pd.DataFrame, known: np.ndarray) -> np.ndarray:
    """Which reports share a text or a patient with the `identities` that are known."""
    return np.asarray(np.isin(identities(index), known).any(axis=1))
