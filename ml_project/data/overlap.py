"""Which reports a model has learned from."""

from itertools import chain
from pathlib import Path

import numpy as np
import pandas as pd

from ml_project.data import text_file
from ml_project.data.corpus import INDEX_FILE
from ml_project.data.near_duplicates import Texts, copies
from ml_project.data.prepared import fingerprints_in
from ml_project.data.provenance import Places, Provenance, period_of
from ml_project.data.witnesses import Witnesses
from ml_project.reading.linking.identity import patient_keys


def provenance_of(index: pd.DataFrame, patient: np.ndarray, min_patients: int, shared_ids: bool) -> Provenance:
    witnesses = Witnesses.of(index, patient, min_patients)
    registries, labs = (Places.of(index[name], witnesses.common(index[name])) for name in ("registry", "facility"))
    return Provenance(registries=registries, labs=labs, period=period_of(index), shared_patient_ids=shared_ids)


def _same_patient(index: pd.DataFrame, known: pd.DataFrame, shared_ids: bool) -> np.ndarray:
    """An id whose registry is not given may be any registry's."""

    if "patient_scope" not in known:  # Format 1 did not tell a lab's numbers from a registry's.
        index = index.drop(columns="patient_scope", errors="ignore")

    def among(theirs: pd.DataFrame, shared: bool) -> np.ndarray:
        keys = patient_keys(index, shared).to_pandas()
        return (keys.isin(patient_keys(theirs, shared).to_pandas()) & (keys != "")).to_numpy()

    unplaced = (index.registry == "").to_numpy()
    return (
        among(known, shared=shared_ids)
        | among(known[known.registry == ""], shared=True)
        | (unplaced & among(known, shared=True))
    )


def learned_from(folder: Path, index: pd.DataFrame, texts: Texts, shared_ids: bool) -> np.ndarray:
    """A mask of the reports that share a patient or a text with the stored data in `folder`, or copy a text of it."""
    known = pd.read_parquet(folder / INDEX_FILE)
    seen = _same_patient(index, known, shared_ids) | np.isin(index.fingerprint, fingerprints_in(folder))
    if (folder / text_file.NAME).exists():  # Prepared data of format 1 has no text.
        numbers = copies(lambda: chain(text_file.read(folder), texts()), len(known) + len(index))
        seen |= np.isin(numbers[len(known) :], numbers[: len(known)])
    return np.asarray(seen)
