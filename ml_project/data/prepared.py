"""Prepared training data, opened for reading."""

from pathlib import Path

import numpy as np
import pandas as pd

from ml_project.data.splits import draw_by_patient
from ml_project.errors import InputError
from ml_project.storage import format_versions
from ml_project.tasks.catalogue import site_task
from ml_project.tasks.classes import MISSING, Classes
from ml_project.text.tokens import FIRST_WORD, Tokens


def open_tokens(folder: Path) -> Tokens:
    return Tokens(np.asarray(np.memmap(folder / "ids.int32", np.int32, "r")), np.load(folder / "offsets.npy"))


def identities(index: pd.DataFrame) -> np.ndarray:
    """For each report, a hash of its text and one of its patient (the text's again, if it names none)."""
    text = index.fingerprint.to_numpy()
    patient = pd.util.hash_pandas_object(index[["registry", "patient_id"]], index=False).to_numpy()
    return np.stack([text, np.where(index.patient_id != "", patient, text)], axis=1)


def among(index: pd.DataFrame, known: np.ndarray) -> np.ndarray:
    """Which reports share a text or a patient with the `identities` that are known."""
    return np.asarray(np.isin(identities(index), known).any(axis=1))


class Prepared:
    """Arrays with a row for each training report. `facility` counts from 1, with 0 for unknown."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        about = format_versions.read("prepared data", folder / "prepared.json")
        self.classes = Classes(about["classes"])
        self.vocabulary: list[str] = about["vocabulary"]
        self.max_tokens: int = about["max_tokens"]
        self.folds_by: str = about["folds_by"]
        self.registries: list[str] = about["registries"]
        self.validation_list: list | None = about["validation_list"]
        self.vocabulary_size = FIRST_WORD + len(self.vocabulary)
        self.tokens = open_tokens(folder)
        self.labels, self.patient, self.facility, self.fold, self.problem = map(
            self.array, ("labels", "patient", "facility", "fold", "problem")
        )
        self.labelled = (self.labels != MISSING).any(axis=1)
        self.fold_count = int(self.fold.max()) + 1

    def array(self, name: str) -> np.ndarray:
        return np.asarray(np.load(self.folder / f"{name}.npy", mmap_mode="r"))

    def validation(self, share: float) -> np.ndarray:
        """A mask of about this share of the patients, the same for every seed and member."""
        return draw_by_patient(self.patient, 0) < share

    def sites(self) -> np.ndarray:
        """Each report's site, numbered in the order of the codes, from the site task or else the subsite."""
        if not (task := site_task(self.classes.tasks)):
            raise InputError("Partitioning groups reports by site, so site or subsite must be among the tasks.")
        numbers, _ = pd.factorize(pd.Series(self.classes.codes[task]).str[:3], sort=True)
        return np.append(numbers, MISSING)[self.labels[:, self.classes.tasks.index(task)]]
